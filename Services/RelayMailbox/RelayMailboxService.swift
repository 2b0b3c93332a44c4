import Outbox
import ServiceKit

package struct RelayMailboxService: Service {
    package static let identity = ServiceIdentity.relay

    private let outboxSettings: OutboxSettings
    private let mailboxes: MailboxFeature
    private let messaging: MessagingFeature

    package init(_ settings: SettingsReader) {
        outboxSettings = OutboxSettings(settings)
        mailboxes = MailboxFeature(settings)
        messaging = MessagingFeature(settings)
    }

    package func assemble(on platform: Platform) -> Assembly {
        Assembly(joining: [
            Assembly(migrations: [Outbox.migrations]),
            mailboxes.assemble(on: platform, outboxSettings: outboxSettings),
            messaging.assemble(on: platform, outboxSettings: outboxSettings),
        ])
    }
}
