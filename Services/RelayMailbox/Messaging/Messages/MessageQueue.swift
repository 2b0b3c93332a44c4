import Cryptography
import FoundationEssentials
import Outbox
import Postgres
import ServiceKit
import WireModels

/// Each account's messages, from their commit until it acknowledges them. This is the delivery; a push is a fast copy.
struct MessageQueue: Sendable {
    private static let pageCount = 100
    private static let pageLength = 1 << 20

    private let platform: Platform
    private let hasher: Sealer
    private let writes: Batcher<[Letter], QueueWriter.Receipt>

    init(on platform: Platform, accounts: AccountStore, outbox: Outbox, retention: Duration) {
        self.platform = platform
        hasher = platform.sealingKeys.sealer(for: "conversations")
        let writer = QueueWriter(platform: platform, accounts: accounts, outbox: outbox, retention: retention)
        // One request can hold 2 MiB, so a batch is kept small.
        writes = Batcher(maximumSize: 32, writer.write)
    }

    func letter(_ signal: MessageSignal, from sender: Requester, to recipient: PhoneNumber) -> Letter {
        Letter(recipient: recipient, conversation: hasher.hash(sender.subject(towards: recipient)), signal: signal)
    }

    /// Queues all of the letters that have a recipient, or none, and returns those recipients.
    ///
    /// `admit` runs once there is room, so that a request which a full queue refuses has spent nothing.
    func add(_ letters: [Letter], after admit: () async throws -> Void) async throws -> Set<PhoneNumber> {
        if platform.limiter.isEnabled, !letters.isEmpty {
            var backlog = try await Backlog(of: letters, at: platform.clock.now, in: platform.database)
            try backlog.add(letters)
        }
        try await admit()
        return letters.isEmpty ? [] : try await writes.submit(letters).get()
    }

    /// A row past the page's end comes without its envelope, and so only says that there are more.
    func firstPage(for account: Account) async throws -> QueuedMessages {
        let rows = try await platform.database.execute(
            """
            SELECT guid, CASE
                WHEN count(*) OVER earlier < \(Self.pageCount)
                    AND coalesce(sum((size * 4 + 2) / 3) OVER earlier, 0) <= \(Self.pageLength) THEN envelope
                END AS envelope
            FROM (
                SELECT * FROM relay.messages WHERE \(isQueued(for: account)) AND expires_at > \(platform.clock.now)
                ORDER BY position LIMIT \(Self.pageCount + 1)
            ) AS oldest
            WINDOW earlier AS (ORDER BY position ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
            ORDER BY position
            """)
        let messages = try rows.compactMap { row in
            try row["envelope", as: [UInt8]?.self].map { try QueuedMessage(row["guid"], envelope: $0) }
        }
        return QueuedMessages(messages: messages, more: messages.count < rows.count)
    }

    func acknowledge(_ guid: UUID, by account: Account) async throws {
        try await platform.database.execute(
            "DELETE FROM relay.messages WHERE guid = \(guid) AND \(isQueued(for: account))")
    }

    @Sendable func deleteExpired() async throws {
        try await platform.database.sweep("relay.messages", deletingWhere: "expires_at <= \(platform.clock.now)")
    }

    private func isQueued(for account: Account) -> SQL {
        "recipient = \(account.number) AND EXISTS (SELECT FROM relay.accounts WHERE \(account.isCurrent))"
    }
}
