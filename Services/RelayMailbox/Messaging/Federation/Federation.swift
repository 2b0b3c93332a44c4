import ServiceKit

/// The servers whose accounts ours can reach.
struct Federation: Sendable {
    let peers: [Peer]
    private let ownName: String

    init(_ settings: FederationSettings, on platform: Platform) {
        ownName = settings.name
        peers = settings.peers.map { Peer($0, ownName: settings.name, log: platform.log) }
    }

    /// Nil for this server. A client's `relay` is only ever a key into the list, and never a host to call.
    func peer(forRelay relay: String?) throws(MessagingError) -> Peer? {
        guard let relay, !relay.isEmpty, relay != ownName else { return nil }
        guard let peer = peers.first(where: { $0.name == relay }) else { throw .unknownRelay }
        return peer
    }
}
