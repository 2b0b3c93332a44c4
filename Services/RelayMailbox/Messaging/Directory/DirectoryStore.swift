import Postgres
import WireModels

/// Our own accounts, and the copies of our peers' directories.
struct DirectoryStore: Sendable {
    static let pageSize = 10_000

    let database: Database
    /// In order of precedence. The rows of any other peer are ignored.
    let peerNames: [String]

    /// Each match once. An account of ours wins over a peer's.
    func contacts(among tokens: [ContactToken]) async throws -> [DirectoryContact] {
        try await database.execute(
            """
            SELECT DISTINCT ON (token) token, supports_sms, relay FROM (
                SELECT token, supports_sms, NULL AS relay, 0 AS rank FROM relay.accounts WHERE token = ANY (\(tokens))
                UNION ALL
                SELECT token, supports_sms, name, rank
                FROM unnest(\(peerNames)) WITH ORDINALITY AS listed (name, rank)
                    JOIN relay.peers USING (name) JOIN relay.peer_contacts USING (pass)
                WHERE token = ANY (\(tokens))
            ) AS matches
            ORDER BY token, rank
            """
        ).map(DirectoryContact.init(row:))
    }

    func countAccounts() async throws -> Int {
        try await database.execute("SELECT count(*) FROM relay.accounts").first?["count"] ?? 0
    }

    /// Oldest first, so that a registration does not shift the pages under a peer that is reading them.
    func accounts(from offset: Int) async throws -> [DirectoryContact] {
        try await database.execute(
            """
            SELECT token, supports_sms, NULL::text AS relay FROM relay.accounts
            ORDER BY id OFFSET \(offset) LIMIT \(Self.pageSize)
            """
        ).map(DirectoryContact.init(row:))
    }

    /// A peer is a former one once no replica has tried to sync with it for 30 days.
    @Sendable func deleteFormerPeers() async throws {
        let isFormer: SQL = "leased_until < now() - interval '30 days'"
        try await database.sweep(
            "relay.peer_contacts", deletingWhere: "peer IN (SELECT name FROM relay.peers WHERE \(isFormer))")
        try await database.sweep("relay.peers", deletingWhere: isFormer)
    }
}

extension DirectoryContact {
    fileprivate init(row: Row) throws {
        try self.init(token: row["token"], relay: row["relay", as: String?.self], supportsSms: row["supports_sms"])
    }
}
