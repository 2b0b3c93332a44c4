import FoundationEssentials
import Postgres
import WireModels

extension Outbox {
    /// A claimed row, which is ours until its lease ends.
    struct Lease {
        let id: UUID
        let lane: Lane
        let attempt: Int
        let wasResent: Bool
        /// Nil if it was sealed under a key that this replica lacks.
        let delivery: Delivery?

        func isLive(at time: Date) -> Bool { delivery.map { time < $0.expiresAt ?? .distantFuture } ?? false }
    }

    /// Takes up to `limit` due rows, emptying each lane before the next. The claim is committed before any is sent.
    func claim(from lanes: [Lane], limit: Int, for lease: Duration) async throws -> [Lease] {
        try await platform.database.execute(
            """
            UPDATE outbox.deliveries SET attempts = attempts + 1, due_at = now() + \(lease)
            WHERE id = ANY (ARRAY(
                SELECT due.id FROM unnest(\(lanes)) AS wanted (lane), LATERAL (
                    SELECT id FROM outbox.deliveries
                    WHERE lane = wanted.lane AND state = 'pending' AND due_at <= now()
                    ORDER BY due_at LIMIT \(limit) FOR UPDATE SKIP LOCKED
                ) AS due LIMIT \(limit)
            ))
            RETURNING id, lane, recipient, request, expires_at, owner_lane, owner_reference, attempts, was_resent
            """
        ).map { row in
            try Lease(
                id: row["id"], lane: row["lane"], attempt: row["attempts"], wasResent: row["was_resent"],
                delivery: try? delivery(in: row))
        }
    }

    /// Each applies only if nobody has claimed its row since, and only then is its follow-up queued.
    func settle(_ settlements: [Settlement]) async throws {
        let followUps = settlements.compactMap(\.followUp)
        let queueFollowUps = try insertion(of: followUps, where: "delivery.id IN (SELECT follow_up FROM settled)")
        try await platform.database.execute(
            """
            WITH settled AS (
                UPDATE outbox.deliveries AS old SET
                    state = new.state, reason = coalesce(new.reason, old.reason), due_at = now() + new.delay,
                    attempts = old.attempts - new.is_uncounted::int, was_resent = old.was_resent OR new.is_resend,
                    settled_at = CASE WHEN new.state <> 'pending' THEN \(platform.clock.now) END,
                    recipient = CASE WHEN NOT new.erases THEN old.recipient END,
                    request = CASE WHEN NOT new.erases THEN old.request END,
                    owner_reference = CASE WHEN NOT new.erases THEN old.owner_reference END
                FROM unnest(
                    \(settlements.map(\.id)), \(settlements.map(\.attempt)), \(settlements.map(\.state)),
                    \(settlements.map(\.reason)), \(settlements.map(\.delay)), \(settlements.map(\.isUncounted)),
                    \(settlements.map(\.isResend)), \(settlements.map(\.erases)), \(settlements.map(\.followUp?.id))
                ) AS new (id, attempt, state, reason, delay, is_uncounted, is_resend, erases, follow_up)
                WHERE old.id = ANY (\(settlements.map(\.id))) AND old.id = new.id
                    AND old.attempts = new.attempt AND old.settled_at IS NULL
                RETURNING new.follow_up
            )
            \(queueFollowUps)
            """)
        announce(followUps)
    }
}
