import Cryptography
import Deliveries
import FoundationEssentials
import Outbox
import Postgres
import Protocols
import ServiceKit
import WireModels

/// Each account's messages, from their commit until it acknowledges them. This is the delivery; a push is a fast copy.
struct MessageStore: Sendable {
    /// Which of a request's recipients have an account, or why none of its messages was queued.
    typealias Receipt = Result<Set<PhoneNumber>, any Error>

    private struct Sealed {
        let message: PendingMessage
        let recipientID: Int
        let guid: UUID
        let envelope: [UInt8]
        let push: Delivery?
    }

    private static let pageCount = 100
    private static let pageLength = 1 << 20

    let platform: Platform
    let accounts: AccountStore
    let outbox: Outbox
    let retention: Duration
    let quota: StorageQuota

    /// Seals and queues the messages of many requests, with their pushes, in one transaction.
    @Sendable func write(_ requests: [[PendingMessage]]) async throws -> [Receipt] {
        let messages = requests.flatMap(\.self)
        let now = platform.clock.now
        return try await platform.database.transaction { transaction in
            // The keys are read under the lock, so no message is sealed for a number's former owner.
            let recipients = try await accounts.lockRecipients(messages.map(\.recipient), in: transaction)
            var usage = try await conversations(of: messages, in: transaction)
            var accepted: [Sealed] = []
            let receipts = requests.map { request in
                Receipt {
                    let sealed = try request.compactMap { message in
                        try recipients[message.recipient].map { try seal(message, for: $0, at: now) }
                    }
                    try usage?.add(sealed.map(\.message))
                    accepted += sealed
                    return Set(sealed.map(\.message.recipient))
                }
            }
            if !accepted.isEmpty { try await insert(accepted, until: now + retention, in: transaction) }
            return receipts
        }
    }

    /// What the messages' conversations already hold. Nil where rate limits are off.
    func conversations(of messages: [PendingMessage], in session: some DatabaseSession) async throws
        -> ConversationQuota?
    {
        guard platform.limiter.isEnabled, !messages.isEmpty else { return nil }
        let rows = try await session.execute(
            """
            SELECT conversation, count(*), sum(size) AS bytes FROM relay.messages
            WHERE conversation = ANY (\(messages.map(\.conversation))) AND expires_at > \(platform.clock.now)
            GROUP BY conversation
            """)
        return try rows.reduce(into: ConversationQuota(storeBytes: quota.maximumBytes)) { usage, row in
            usage.totals[try row["conversation", as: [UInt8].self]] = try (row["count"], row["bytes"])
        }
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

    @Sendable func storedBytes() async throws -> Int {
        let bytes: SQL = "sum(size) + count(*) * \(PendingMessage.overhead)"
        return try await platform.database.number(
            from: "SELECT \(bytes) FROM relay.messages WHERE expires_at > \(platform.clock.now)")
    }

    private func isQueued(for account: Account) -> SQL {
        "recipient = \(account.number) AND EXISTS (SELECT FROM relay.accounts WHERE \(account.isCurrent))"
    }

    private func seal(_ message: PendingMessage, for recipient: AccountStore.Recipient, at now: Date) throws -> Sealed {
        let guid = UUID.timeOrdered(at: now)
        let envelope = try accounts.signalingKey(of: recipient, number: message.recipient).seal(message.signal)
        let push = recipient.pushAddress.map { address in
            let owner = Delivery.Owner(lane: AccountStore.retirementLane, reference: String(recipient.id))
            let copy = QueuedMessage(guid, envelope: envelope).push(on: address.channel)
            return copy.delivery(to: address, at: now, owner: owner)
        }
        return Sealed(message: message, recipientID: recipient.id, guid: guid, envelope: envelope, push: push)
    }

    private func insert(_ messages: [Sealed], until expiry: Date, in transaction: Transaction) async throws {
        let pushes = messages.compactMap(\.push)
        try await transaction.queue(
            """
            WITH pushed AS (\(outbox.insertion(of: pushes)))
            INSERT INTO relay.messages (recipient, conversation, guid, envelope, expires_at)
            SELECT *, \(expiry) FROM unnest(
                \(messages.map(\.message.recipient)), \(messages.map(\.message.conversation)), \(messages.map(\.guid)),
                \(messages.map(\.envelope)))
            """)
        let bytes = messages.reduce(0) { $0 + $1.envelope.count + PendingMessage.overhead }
        let recipients = Set(messages.map(\.recipientID))
        transaction.afterCommit {
            for id in recipients { platform.events.publish(.messageQueued(for: id)) }
            outbox.announce(pushes)
            quota.noteAdded(bytes)
        }
    }
}
