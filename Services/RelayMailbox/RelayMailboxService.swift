import Branding
internal import CRelayMailboxOpenAPI
import Deliveries
import HTTPServer
import Outbox
import ServiceKit

package struct RelayMailboxService: Service {
    package static let identity = ServiceIdentity(
        name: "relay-mailbox", summary: "Passes encrypted keys between devices.", settingPrefix: "RELAY", port: 8441,
        openAPI: String(cString: relay_mailbox_openapi))

    package static let features: [any Feature<RelayContext>.Type] = [
        OutboxFeature<RelayContext>.self, MailboxFeature.self, AppLinksFeature.self, AccountsFeature.self,
        PreKeysFeature.self, DirectoryFeature.self, MessagesFeature.self, AttachmentsFeature.self,
    ]

    package static let settings: [any SettingDeclaration] =
        [origins, retentionDays] + FederationSettings.declarations + Brand.settings

    private static let origins = Setting.list(
        "RELAY_ORIGINS", of: "origins such as https://example.com",
        help: "Origins whose pages may call the relay, comma-separated. The portal's may always use mailboxes.",
        CORS.Origin.init)
    private static let retentionDays = Setting.integer(
        "MESSAGE_DAYS", default: 30, in: 1...3650, help: "How long unacknowledged messages and attachments are kept.")

    private let brand: Brand
    private let outboxSettings: OutboxSettings
    private let origins: [CORS.Origin]
    private let retention: Duration
    private let federation: FederationSettings

    package init(_ settings: SettingsReader) {
        brand = Brand(settings)
        outboxSettings = OutboxSettings(settings)
        origins = settings[Self.origins]
        retention = .days(settings[Self.retentionDays])
        federation = FederationSettings(settings)
    }

    package func context(on platform: Platform) -> RelayContext {
        let peers = federation.peers.map { Peer($0, ownName: federation.name, log: platform.log) }
        return RelayContext(
            on: platform, brand: brand, outboxSettings: outboxSettings, origins: origins, retention: retention,
            federation: Federation(peers: peers, ownName: federation.name))
    }
}
