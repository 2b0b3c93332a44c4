import HTTPServer
import Protocols
import WireModels

/// What anybody may read: whom we trust, and the key that signs our tokens.
struct PublicRoutes: Sendable {
    let party: RelyingParty
    let tokens: TokenIssuer

    var all: [Route] {
        [
            Route(.get, "/uaf/facets") { _ in
                try Response(
                    type: UAF.TrustedFacetList.mediaType, bytes: JSON.encode(UAF.TrustedFacetList(ids: party.facetIDs)))
            },
            Route(.get, "/.well-known/jwks.json") { _ in
                try Response(json: await tokens.keySet).setting("Cache-Control", to: "max-age=300")
            },
        ]
    }
}
