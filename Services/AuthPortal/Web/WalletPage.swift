import Branding
import Contracts
import FoundationEssentials
import HTTPServer
import ServiceKit
import WireModels

/// The one document of the portal in a browser. Its scripts, in `Pages/site`, draw every screen.
struct WalletPage {
    /// What `configuration.js` reads.
    private struct Configuration: Encodable {
        let name: String
        let issuer: String
        let homeDomain: String
        let requiredFields: [String]
        let optionalFields: [String]
        let hasWebPush: Bool
        let relay: String?
        let outbox: String?
        /// Absent where passkeys are off.
        let relyingPartyID: String?
        /// On the page of a confirmation link: when its account was made, in RFC 3339.
        var registeredAt: String?
    }

    /// By Trusted Types no script can turn a string into markup, whatever a message holds. The one policy is made by
    /// `subscription.js`, and gives only the service worker's address.
    private static func policy(relay: BaseURL?) -> String {
        let peers = ["'self'", relay?.origin].compactMap(\.self).joined(separator: " ")
        return """
            default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src data:; \
            connect-src \(peers); \
            base-uri 'none'; form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'; \
            trusted-types service-worker
            """
    }

    let portal: Portal
    private let configuration: Configuration
    private let page: ScriptedPage
    private let files: [PageFile]

    init(_ settings: WebFeature, on portal: Portal) {
        self.portal = portal
        files = PageFile.all(of: portal.brand)
        page = ScriptedPage(policy: Self.policy(relay: settings.relayURL), on: portal)
        configuration = Configuration(
            name: portal.settings.name, issuer: portal.settings.issuer, homeDomain: portal.platform.publicURL.authority,
            requiredFields: settings.requiredFields.map(\.rawValue).sorted(),
            optionalFields: settings.optionalFields.map(\.rawValue).sorted(),
            hasWebPush: portal.settings.webPush.contact != nil || portal.platform.development != nil,
            relay: settings.relayURL?.description, outbox: settings.pushURL.map { "\($0)/dev/outbox" },
            relyingPartyID: portal.relyingParty?.id)
    }

    var routes: [Route] {
        let home = [HTTPMethod.get, .head].map { Route($0, "/") { try response(to: $0) } }
        let receiving = Route(.get, PortalPages.receivingPath) { try response(to: $0) }
        let pages = files.filter { !$0.isOfClient }.map(\.route)
        // A browser loads another origin's modules only under CORS.
        let client = files.filter(\.isOfClient).map(\.route).allowing(CORS(origins: portal.settings.origins))
        return home + [receiving] + LinkPage(wallet: self, frame: PlainPage(portal.brand)).routes + pages + client
    }

    func response(to request: Request, withoutScripts fallback: HTML? = nil, registeredAt: Date? = nil) throws
        -> Response
    {
        var configuration = configuration
        configuration.registeredAt = registeredAt.map { Timestamp.rfc3339($0) }
        let texts = portal.brand.texts(for: request.headers)
        let advice = texts["withoutScripts.wallet"]
        return try page.response(
            in: texts, configuration: configuration, head: scripts, withoutScripts: fallback ?? "<p>\(advice)</p>")
    }

    private var scripts: HTML {
        let preloads: [HTML] = files.filter(\.isPreloaded).map {
            "<link rel=\"modulepreload\" href=\"\(page.root + $0.path)\">\n"
        }
        return "\(preloads)<script type=\"module\" src=\"\(page.folder)main.js\"></script>"
    }
}
