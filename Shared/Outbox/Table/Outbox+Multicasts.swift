import FoundationEssentials
import Postgres
import Primitives

// What a service needs to send one thing to many, in transactions of its own, and to follow it by its label.

extension Outbox {
    /// The reason of a delivery that `withdraw` has stopped.
    package static let withdrawnReason = "Cancelled"

    /// Queues the multicasts in the caller's transaction. Those of a bulk lane go as batches, and all others as rows.
    /// Returns the id of each delivery, in the order of the multicasts and their recipients.
    package func enqueue(_ multicasts: [Multicast], by settings: OutboxSettings, in session: some DatabaseSession)
        async throws -> [UUID]
    {
        var packer = BatchPacker(batchSize: multicasts.allSatisfy(\.lane.isBulk) ? settings.batchSize : 1)
        let ids = packer.add(call: multicasts)
        try await enqueue(packer.batches.compactMap(\.loneDelivery), in: session)
        let batches = packer.batches.filter { $0.size > 1 }
        guard !batches.isEmpty else { return ids }
        try await session.queue(insertion(of: batches, leasing: [], for: .zero, where: "true"))
        session.afterCommit { announce(batches) }
        return ids
    }

    /// A query for one row: how many deliveries with that label are `pending`, `failed` and `withdrawn`.
    ///
    /// Like `withdraw`, it is for a label whose batches hold nothing else, as those of `enqueue` do.
    package static func progress(ofLabel label: String) -> SQL {
        """
        SELECT
            count(*) FILTER (WHERE state = 'pending')
                + (SELECT coalesce(sum(size), 0) FROM outbox.batches WHERE \(isPendingBatch(of: label))) AS pending,
            count(*) FILTER (WHERE state = 'dead' AND reason <> \(withdrawnReason)) AS failed,
            count(*) FILTER (WHERE state = 'dead' AND reason = \(withdrawnReason)) AS withdrawn
        FROM outbox.deliveries WHERE label = \(label.bytes)
        """
    }

    /// Makes the label's pending deliveries dead, and erases them. Those that a worker holds are left to their attempt.
    package func withdraw(label: String) async throws {
        let now = platform.clock.now
        let isFree: SQL = "NOT (is_leased AND due_at > now())"
        let batches: SQL = """
            WITH withdrawn AS (
                UPDATE outbox.batches SET
                    settled_at = \(now), content = NULL, exceptions = ARRAY(SELECT generate_series(0, size - 1))
                WHERE id = ANY (ARRAY(
                    SELECT id FROM outbox.batches WHERE \(Self.isPendingBatch(of: label)) AND \(isFree)
                    LIMIT \(Self.batchesInAClaim) FOR UPDATE SKIP LOCKED
                ))
                RETURNING id, lane, size, created_at
            )
            INSERT INTO outbox.deliveries (id, lane, state, reason, label, created_at, settled_at)
            SELECT encode(set_byte(uuid_send(id), 15, place), 'hex')::uuid, lane, 'dead', \(Self.withdrawnReason),
                \(label.bytes), created_at, \(now)
            FROM withdrawn, generate_series(0, size - 1) AS place
            """
        while try await platform.database.execute(batches).affectedRows > 0 { try Task.checkCancellation() }
        try await platform.database.sweep(
            "outbox.deliveries",
            setting: """
                state = 'dead', reason = \(Self.withdrawnReason), settled_at = \(now), recipient = NULL, request = NULL,
                owner_reference = NULL
                """,
            where: "label = \(label.bytes) AND state = 'pending' AND \(isFree)")
    }

    private static func isPendingBatch(of label: String) -> SQL {
        "labels @> \([label.bytes]) AND labels <@ \([label.bytes]) AND settled_at IS NULL"
    }
}
