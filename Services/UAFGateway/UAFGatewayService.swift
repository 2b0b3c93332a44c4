internal import CUAFGatewayOpenAPI
import Contracts
import Deliveries
import ServiceKit

/// A FIDO UAF server.
package struct UAFGatewayService: Service {
    /// What the gateway's features share. It is a class so that a call passes on one reference, and not every store.
    package final class Context: Sendable {
        let platform: Platform
        let party: RelyingParty
        let callers: UAFCallers
        let keys: KeyStore
        let metadata: MetadataStore
        let tokens: TokenIssuer

        fileprivate init(on platform: Platform, party: RelyingParty, portal: PortalIntrospector?) {
            self.platform = platform
            self.party = party
            callers = UAFCallers(platform: platform, portal: portal)
            keys = KeyStore(on: platform)
            metadata = MetadataStore(on: platform)
            tokens = TokenIssuer(on: platform, audience: party.appID)
        }
    }

    package static let identity = ServiceIdentity(
        name: "uaf-gateway", summary: "Serves FIDO UAF.", settingPrefix: "UAF", port: 8443,
        openAPI: String(cString: uaf_gateway_openapi))

    package static let features: [any Feature<Context>.Type] = [
        OutboxFeature<Context>.self, KeysFeature.self, MetadataFeature.self, FacetsFeature.self, TokensFeature.self,
        TransportFeature.self, RevocationsFeature.self,
    ]

    package static let settings = RelyingParty.settings + InternalAddress.portal.declarations

    private let portal: PortalIntrospector?
    private let party: RelyingParty

    package init(_ settings: SettingsReader) throws {
        portal = PortalIntrospector(settings)
        party = try RelyingParty(settings)
    }

    package func context(on platform: Platform) -> Context { Context(on: platform, party: party, portal: portal) }
}

typealias Gateway = UAFGatewayService.Context
