import Deliveries
import Outbox
import Postgres
import ServiceKit
import WireModels

/// Finds whom notifications are for, and queues each push once. Concurrent requests share their statements.
struct NotificationStore: Sendable {
    struct Entry {
        let notification: StatusNotification
        /// A keyed hash of the message's id and the installation, so that a dump ties no message to a recipient.
        let fingerprint: [UInt8]
    }

    struct Push {
        let fingerprint: [UInt8]
        let delivery: Delivery
    }

    private static let duplicateWindow = Duration.hours(1)

    private let platform: Platform
    private let hasher: KeyedHasher
    private let lookups: Batcher<[Entry], [Row]>
    private let writes: Batcher<[Push], [Row]>

    init(on platform: Platform, outbox: Outbox) {
        self.platform = platform
        hasher = platform.hasher(for: "status pushes")
        lookups = Batcher(maximumSize: 64) { try await Self.select($0, on: platform).groupedByPlace(among: $0.count) }
        writes = Batcher(maximumSize: 64) {
            try await Self.insert($0, into: outbox, on: platform).groupedByPlace(among: $0.count)
        }
    }

    func entries(of request: StatusNotificationRequest) -> [Entry] {
        request.notifications.map { notification in
            let parts = [request.messageID, notification.installation.keyHash, notification.installation.id]
            return Entry(
                notification: notification, fingerprint: hasher.hash(parts.flatMap { $0.count.bigEndianBytes + $0 }))
        }
    }

    /// One for each entry, and nil where no such installation is live.
    func targets(of entries: [Entry]) async throws -> [NotificationTarget?] {
        try await lookups.submit(entries).map { row in
            guard let token = try row["device_token", as: String?.self] else { return nil }
            return try NotificationTarget(
                address: PushAddress(stored: token, on: row["channel"]), topic: row["apn_topic", as: String?.self],
                accessDigest: row["access_digest"], isEnabled: row["enabled"], blocksAuthorOrChat: row["blocks"],
                mutesChat: row["mutes"], wantsMentionsInChat: row["wants_mentions"], wasPushed: row["was_pushed"])
        }
    }

    /// Returns, after the commit, the fingerprints that this call was the first to spend.
    func enqueue(_ pushes: [Push]) async throws -> Set<[UInt8]> {
        pushes.isEmpty ? [] : try await Set(writes.submit(pushes).map { try $0["fingerprint"] })
    }

    func deleteExpired() async throws {
        try await platform.database.sweep("push.status_pushed", deletingWhere: "expires_at <= \(platform.clock.now)")
    }

    /// The lists are searched where they lie, since each may be as large as an envelope.
    private static func select(_ requests: [[Entry]], on platform: Platform) async throws -> Rows {
        let entries = Array(requests.joined())
        let places = zip(1..., requests).flatMap { place, request in request.map { _ in place } }
        let asked = entries.map(\.notification)
        return try await platform.database.execute(
            """
            SELECT place, target.*, (
                SELECT expires_at > \(platform.clock.now) FROM push.status_pushed WHERE fingerprint = entry.fingerprint
            ) IS TRUE AS was_pushed
            FROM unnest(
                \(asked.map(\.installation.keyHash)), \(asked.map(\.installation.id)), \(asked.map(\.chatID)),
                \(asked.map(\.author)), \(entries.map(\.fingerprint)), \(places)
            ) WITH ORDINALITY AS entry (key_hash, installation_id, chat, author, fingerprint, place, number)
            LEFT JOIN LATERAL (
                SELECT channel, device_token, apn_topic, access_digest, enabled,
                    author = ANY (blocked_chats) OR chat = ANY (blocked_chats) AS blocks,
                    chat = ANY (muted_chats) AS mutes, chat = ANY (mention_chats) AS wants_mentions
                FROM push.status_registrations
                WHERE key_hash = entry.key_hash AND installation_id = entry.installation_id LIMIT 1
            ) AS target ON true
            ORDER BY number
            """)
    }

    /// One statement spends the fingerprints and queues their pushes, in an order that keeps replicas from deadlock.
    private static func insert(_ requests: [[Push]], into outbox: Outbox, on platform: Platform) async throws -> Rows {
        var seen: Set<[UInt8]> = []
        let distinct = requests.map { $0.filter { seen.insert($0.fingerprint).inserted } }
        let pushes = Array(distinct.joined())
        let places = zip(1..., distinct).flatMap { place, request in request.map { _ in place } }
        let deliveries = pushes.map(\.delivery)
        let now = platform.clock.now
        let isFirst: SQL = "delivery.id IN (SELECT id FROM push JOIN spent USING (fingerprint))"
        let rows = try await platform.database.execute(
            """
            WITH push (fingerprint, id, place) AS (
                SELECT * FROM unnest(\(pushes.map(\.fingerprint)), \(deliveries.map(\.id)), \(places))
            ), spent AS (
                INSERT INTO push.status_pushed (fingerprint, expires_at)
                SELECT fingerprint, \(now + duplicateWindow) FROM push ORDER BY fingerprint
                ON CONFLICT (fingerprint) DO UPDATE SET expires_at = excluded.expires_at WHERE status_pushed.expires_at <= \(now)
                RETURNING fingerprint
            ), queued AS (
                \(outbox.insertion(of: deliveries, where: isFirst))
            )
            SELECT fingerprint, place FROM push JOIN spent USING (fingerprint)
            """)
        outbox.announce(deliveries)
        return rows
    }
}
