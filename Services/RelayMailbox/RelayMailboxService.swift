import Outbox
import ServiceKit

package struct RelayMailboxService: Service {
    package static let identity = ServiceIdentity.relay

    private let outboxSettings: OutboxSettings
    private let mailboxes: MailboxFeature

    package init(_ settings: SettingsReader) {
        outboxSettings = OutboxSettings(settings)
        mailboxes = MailboxFeature(settings)
    }

    package func assemble(on platform: Platform) -> Assembly {
        Assembly(joining: [
            Assembly(migrations: [Outbox.migrations]),
            mailboxes.assemble(on: platform, outboxSettings: outboxSettings),
        ])
    }
}
