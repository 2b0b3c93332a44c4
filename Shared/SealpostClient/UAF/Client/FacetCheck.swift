internal import Protocols

/// Whether a caller may use the keys of an appID: what keeps one app or site from logging in as another.
struct FacetCheck {
    let facetID: String
    let transport: any Transport

    /// The appID that the keys belong to.
    func appID(for header: UAF.OperationHeader) async throws -> String {
        guard !facetID.lowercased().hasPrefix("http://") else {
            throw UAFClientError(.insecureTransport, "The caller's origin is not an HTTPS one.")
        }
        guard let appID = header.appID, !appID.isEmpty else { return facetID }
        guard let origin = Origin(of: appID) else {
            guard appID == facetID else { throw untrusted("The appID is neither an HTTPS URL nor the facet itself.") }
            return appID
        }
        if Origin(of: facetID)?.host == origin.host { return appID }
        let lists = try await trustedFacets(at: appID).filter {
            $0.version.major == header.upv.major && $0.version.minor <= header.upv.minor
        }
        let ids = lists.max { $0.version.minor < $1.version.minor }?.ids ?? []
        guard ids.map(UAF.Facet.init).contains(UAF.Facet(facetID)) else {
            throw untrusted("\(facetID) is not among the appID's trusted facets.")
        }
        return appID
    }

    private func trustedFacets(at appID: String) async throws -> [UAF.TrustedFacets] {
        let response: OutboundResponse
        do {
            response = try await transport.send(OutboundRequest(.get, appID), timeLimit: .seconds(30))
        } catch let error where !Task.isCancelled {
            throw untrusted("The trusted facets could not be fetched: \(BackendError(transport: error)).")
        }
        let mediaType = response.headers["Content-Type"]?.items(separatedBy: ";").first
        guard response.status == .ok, mediaType?.equalsIgnoringASCIICase(UAF.TrustedFacetList.mediaType) == true,
            let list = try? JSON.decode(UAF.TrustedFacetList.self, from: response.body)
        else { throw untrusted("The appID does not serve a list of trusted facets.") }
        return list.trustedFacets
    }

    private func untrusted(_ reason: String) -> UAFClientError { UAFClientError(.untrustedFacetID, reason) }
}
