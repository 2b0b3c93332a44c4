import HTTPServer
import Postgres
import ServiceKit
import Synchronization

/// What keeps strangers from filling the store. Funds may be behind any vault, so none is swept: new ones are refused.
final class VaultCapacity: Sendable {
    /// About what a row holds besides its word list, the one part whose size the client chooses.
    private static let rowOverhead = 1024

    private let database: Database
    private let log: Logger
    private let maximumBytes: Int
    private let storedBytes: Series
    private let isFull = Atomic(false)

    init(on platform: Platform, maximumBytes: Int) {
        (database, log, self.maximumBytes) = (platform.database, platform.log, maximumBytes)
        storedBytes = platform.metrics.gauge("portal_stored_bytes", "Accounts and previous vaults, at the last sweep.")
    }

    func checkRoom() throws(HTTPError) {
        guard isFull.load(ordering: .relaxed) else { return }
        throw HTTPError(.serviceUnavailable, "The portal has no room for another vault.", retryAfter: 60)
    }

    func measure() async throws {
        let rows = try await database.execute(
            """
            SELECT coalesce(sum(octet_length(wordlist)), 0) + count(*) * \(Self.rowOverhead) AS bytes
            FROM (SELECT wordlist FROM portal.users UNION ALL SELECT wordlist FROM portal.previous_vaults) AS vaults
            """)
        let bytes: Int = try rows.first?["bytes"] ?? 0
        isFull.store(bytes > maximumBytes, ordering: .relaxed)
        storedBytes.set(Double(bytes))
        if bytes > maximumBytes { log.warning("the portal's store is full, so it takes no new vault") }
    }
}
