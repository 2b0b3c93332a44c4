import HTTPServer
import Postgres
import ServiceKit

/// What keeps strangers from filling the store. Funds may be behind any vault, so none is swept: new ones are refused.
struct VaultCapacity: Sendable {
    /// About what a row holds besides its word list, the one part whose size the client chooses.
    private static let rowOverhead = 1024

    private let database: Database
    private let limit: StoreLimit

    init(on platform: Platform, maximumBytes: Int) {
        database = platform.database
        limit = StoreLimit("portal", holding: "Accounts and previous vaults", upTo: maximumBytes, on: platform)
    }

    func checkRoom() throws(HTTPError) {
        guard limit.isReached else { return }
        throw HTTPError(.serviceUnavailable, "The portal has no room for another vault.", retryAfter: 60)
    }

    func measure() async throws {
        let rows = try await database.execute(
            """
            SELECT coalesce(sum(octet_length(wordlist)), 0) + count(*) * \(Self.rowOverhead) AS bytes
            FROM (SELECT wordlist FROM portal.users UNION ALL SELECT wordlist FROM portal.previous_vaults) AS vaults
            """)
        limit.record(try rows.first?["bytes"] ?? 0)
    }
}
