import Cryptography
import FoundationEssentials
import Postgres
import ServiceKit
import WireModels

struct SessionStore {
    static let migrations = Migrations(
        "session list", schema: "portal",
        steps: [
            """
            ALTER TABLE portal.users ADD known_clients text[] NOT NULL DEFAULT '{}';
            ALTER TABLE portal.sessions
                ADD method text NOT NULL DEFAULT 'unknown', ADD client text, ADD last_used_at timestamptz;
            ALTER TABLE portal.devices ADD session_id uuid;
            """
        ])

    /// How far behind a session's last use may be, so that few reads cost a write.
    private static let usePrecision = Duration.minutes(5)
    private static let longestList = 200

    private let platform: Platform
    private let challenges: ChallengeStore
    /// Every call with a token looks its session up, so concurrent calls share the statement.
    private let lookups: Batcher<UUID?, Row?>

    init(on platform: Platform, challenges: ChallengeStore) {
        self.platform = platform
        self.challenges = challenges
        lookups = .matchingRows { ids in
            try await platform.database.execute(
                """
                SELECT place, found.* FROM unnest(\(ids)) WITH ORDINALITY AS given (id, place), LATERAL (
                    SELECT \(Session.columns), \(Account.columns), (\(InboxStore.unreadCount(of: "users.id"))) AS unread
                    FROM \(Session.withAccounts)
                    WHERE sessions.id = given.id AND expires_at > \(platform.clock.now) LIMIT 1
                ) AS found
                """)
        }
    }

    func live(_ id: UUID?) async throws -> (session: Session, account: Account, unreadMessages: Int)? {
        try await lookups.submit(id).map { try (Session($0), Account($0), $0["unread", as: Int.self]) }
    }

    /// It passes over a row that another call holds, so that a read never waits.
    func noteUse(of session: Session) async throws {
        let now = platform.clock.now
        guard session.lastUsedAt + Self.usePrecision <= now else { return }
        try await platform.database.execute(
            """
            UPDATE portal.sessions SET last_used_at = \(now)
            WHERE id = (SELECT id FROM portal.sessions WHERE id = \(session.id) FOR NO KEY UPDATE SKIP LOCKED)
            """)
    }

    /// Nil unless it is a live one of that account's.
    func find(_ id: UUID?, of lock: AccountLock) async throws -> Session? {
        try await lock.execute(
            """
            SELECT \(Session.columns) FROM \(Session.withAccounts)
            WHERE sessions.id = \(id) AND user_id = \(lock.id) AND expires_at > \(lock.now)
            """
        ).first.map(Session.init)
    }

    /// `current` comes first, and then those that were used last, so that idle ones cannot hide an intruder's.
    func list(of lock: AccountLock, for current: Session?) async throws -> [ListedSession] {
        try await lock.execute(
            """
            SELECT \(Session.columns) FROM \(Session.withAccounts) WHERE user_id = \(lock.id) AND expires_at > \(lock.now)
            ORDER BY sessions.id <> \(current?.id), used_at DESC LIMIT \(Self.longestList)
            """
        ).map(Session.init).map { session in
            ListedSession(
                id: session.id.canonical, isCurrent: session.id == current?.id, isFull: session.isFull,
                method: session.method, client: (session.client ?? ClientLabel(userAgent: nil)).rawValue,
                openedAt: Timestamp.rfc3339(session.openedAt), lastUsedAt: Timestamp.rfc3339(session.lastUsedAt))
        }
    }

    func liveCount(of lock: AccountLock) async throws -> Int {
        try await lock.execute("SELECT FROM portal.sessions WHERE user_id = \(lock.id) AND expires_at > \(lock.now)")
            .count
    }

    /// A new session's partial token and its first challenge.
    func open(
        _ origin: Session.Origin, by method: Session.Method, from client: ClientLabel, hasCode: Bool = false,
        for lock: AccountLock
    ) async throws -> (SessionToken, IssuedChallenge) {
        let session = Session(
            id: .random(), origin: origin, method: method, client: client, openedAt: lock.now, lastUsedAt: lock.now,
            expiresAt: lock.now + Session.lifetime, hasKey: origin == .registration, hasCode: hasCode)
        try await lock.queue(
            """
            INSERT INTO portal.sessions (id, user_id, origin, method, client, has_key, has_code, opened_at, expires_at)
            VALUES (\(session.id), \(lock.id), \(origin), \(method), \(client), \(session.hasKey), \(hasCode),
                \(lock.now), \(session.expiresAt))
            """)
        let token = try lock.transaction.signer.token(.partial, for: session, of: lock.id)
        return (token, try await challenges.issue(to: session, for: lock))
    }

    /// False if that token of uaf-gateway's has opened a session before.
    func spend(uafToken claims: UAF.TokenClaims, for lock: AccountLock) async throws -> Bool {
        try await lock.execute(
            """
            INSERT INTO portal.spent_uaf_tokens (id, expires_at) VALUES (\(claims.jti), to_timestamp(\(claims.exp)))
            ON CONFLICT DO NOTHING
            """
        ).affectedRows == 1
    }

    func save(_ session: Session, of lock: AccountLock) async throws {
        try await lock.queue(
            """
            UPDATE portal.sessions SET has_key = \(session.hasKey), has_code = \(session.hasCode),
                pending_tfa_secret = \(session.sealedPendingSecret), expires_at = \(session.expiresAt)
            WHERE id = \(session.id)
            """)
    }

    /// Saves the session, and signs it a token.
    func grant(_ level: Session.Level, to session: inout Session, of lock: AccountLock) async throws -> SessionToken {
        if level == .full { session.expiresAt = session.openedAt + Session.lifetimeOnceFull }
        try await save(session, of: lock)
        return try lock.transaction.signer.token(level, for: session, of: lock.id)
    }

    func end(_ session: Session, of lock: AccountLock) async throws {
        try await lock.execute("DELETE FROM portal.sessions WHERE id = \(session.id)")
    }

    /// Their pending 2FA secrets go with them.
    func endAll(of lock: AccountLock, sparing spared: Session?) async throws {
        try await lock.execute(
            "DELETE FROM portal.sessions WHERE user_id = \(lock.id) AND id IS DISTINCT FROM \(spared?.id)")
    }
}

extension Session {
    static let withAccounts: SQL = "portal.sessions JOIN portal.users ON users.id = user_id"
    /// Of `withAccounts`.
    static let columns: SQL = """
        sessions.id AS session_id, origin, method, client, opened_at, expires_at, has_key, has_code, pending_tfa_secret,
        coalesce(last_used_at, opened_at) AS used_at, (client = ANY (known_clients)) IS TRUE AS is_client_known
        """

    init(_ row: Row) throws {
        try self.init(
            id: row["session_id"], origin: row["origin"], method: row["method"],
            client: row["client", as: ClientLabel?.self], isClientKnown: row["is_client_known"],
            openedAt: row["opened_at"], lastUsedAt: row["used_at"], expiresAt: row["expires_at"],
            hasKey: row["has_key"], hasCode: row["has_code"],
            sealedPendingSecret: row["pending_tfa_secret", as: [UInt8]?.self])
    }
}
