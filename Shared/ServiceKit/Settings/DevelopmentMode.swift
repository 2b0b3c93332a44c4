import Network

/// `SEALPOST_DEV` shows everybody's codes and links, and so must not be open to strangers.
package struct DevelopmentMode: Sendable {
    /// Where the local stack serves a network. Nil if the service is on localhost.
    private let networkEndpoint: Endpoint?

    init?(_ settings: SettingsReader, urlName: String, publicURL: BaseURL?, listening endpoint: Endpoint) {
        guard settings.flag("DEV") == true, let publicURL else { return nil }
        let servesNetwork = settings.text("HOST")?.lowercased() == publicURL.host
        if !servesNetwork, !publicURL.isOnLocalhost {
            settings.note("DEV", "shows everybody's codes and links, so SEALPOST_\(urlName) must be on localhost")
        }
        networkEndpoint = servesNetwork ? endpoint : nil
    }

    /// A connection to one of the machine's own addresses also passes over loopback, and comes from that address.
    package func admits(_ client: IPAddress) -> Bool {
        guard let networkEndpoint else { return true }
        return client.isLoopback || client == IPAddress(networkEndpoint.host)
    }
}
