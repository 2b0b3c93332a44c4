import Protocols
import ServiceKit
import WireModels

struct UAFSettings: Sendable {
    /// Both default to what the public URL gives.
    let appID: String?
    let facets: [String]?
    let version: UAF.Version
    let requestLifetime: Duration
    let policy: UAF.Policy
    let channelBinding: ChannelBindingMode
    let certificates: CertificateSource?
    let portal: PortalClient?

    init(_ settings: SettingsReader) {
        appID = settings.value("UAF_APP_ID", expecting: "a URL or a facet, of at most 512 characters") {
            Self.isURI($0) && $0.utf8.count <= 512 ? $0 : nil
        }
        facets = settings.list("UAF_FACETS", of: "https:// origins, ios:bundle-id:ID and android:apk-key-hash:HASH") {
            Self.isURI($0) ? $0 : nil
        }
        version = settings.value("UAF_VERSION", expecting: "1.0, 1.1 or 1.2") { UAF.Version($0) } ?? .v11
        requestLifetime = settings.seconds("UAF_REQUEST_TTL", in: 1...86400) ?? .seconds(300)
        policy = UAF.Policy(settings) ?? .standard
        channelBinding = settings.choice("UAF_CHANNEL_BINDING") ?? .verify
        certificates = CertificateSource(settings)
        portal = PortalClient(settings)
        if channelBinding == .require, certificates == nil {
            settings.note("UAF_CHANNEL_BINDING", "is require, which needs TLS or SEALPOST_UAF_PUBLIC_CERTS")
        }
    }

    private static func isURI(_ text: String) -> Bool {
        text.utf8.allSatisfy(\.isVisible) && text.cut(at: ":").map { !$0.head.isEmpty && !$0.tail.isEmpty } == true
    }
}
