import FoundationEssentials
import ServiceKit
import WireModels

struct FederationSettings: Sendable {
    struct PeerEntry: Decodable, Sendable, CustomStringConvertible {
        let name: String
        let url: String
        /// The pair of servers shares it.
        let token: String
        let caFile: String?

        var description: String { "PeerEntry(redacted)" }
    }

    private static let nameRule = "1 to 255 characters from ! to ~, without a colon"

    /// Empty only where there are no peers.
    let name: String
    let peers: [PeerEntry]
    let syncInterval: Duration

    init(_ settings: SettingsReader) {
        name = settings.value("FEDERATION_NAME", expecting: Self.nameRule) { Self.isName($0) ? $0 : nil } ?? ""
        let shape = #"JSON such as [{"name": "...", "url": "https://...", "token": "..."}]"#
        peers =
            settings.value("FEDERATION_PEERS", expecting: shape) { try? JSON.decode([PeerEntry].self, from: $0.bytes) }
            ?? []
        syncInterval = settings.seconds("FEDERATION_SYNC_SECONDS", in: 1...604_800) ?? .minutes(10)
        if !peers.isEmpty { settings.require("FEDERATION_NAME") }
        for (index, peer) in peers.enumerated() {
            guard let problem = Self.problem(with: peer, taken: [name] + peers[..<index].map(\.name)) else { continue }
            settings.note("FEDERATION_PEERS", "must give peer \(index + 1) \(problem)")
        }
    }

    private static func problem(with peer: PeerEntry, taken: [String]) -> String? {
        guard isName(peer.name) else { return "a name of \(nameRule)" }
        guard !taken.contains(peer.name) else { return "a name that is neither ours nor another peer's" }
        guard peer.url.lowercased().hasPrefix("https://"), BaseURL(peer.url) != nil else {
            return "an https:// url with no credentials, query or fragment"
        }
        guard !peer.token.isEmpty else { return "a token" }
        return peer.caFile.map(FileManager.default.isReadableFile) == false ? "a caFile that can be read" : nil
    }

    /// It is sent as the user of `Basic`, which ends at the first colon.
    private static func isName(_ text: String) -> Bool {
        1...255 ~= text.utf8.count && text.utf8.allSatisfy { $0.isVisible && $0 != UInt8(ascii: ":") }
    }
}
