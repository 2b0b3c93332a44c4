import Cryptography
import FoundationEssentials
import Postgres
import Primitives
import ServiceKit

/// The one store that all services share. A delivery is written with the change that causes it, and sent at least once.
package struct Outbox: Sendable {
    let platform: Platform
    private let sealer: Sealer
    private let policies: [String: Lane.Policy]

    /// `policies` has the policy of each family of lanes that lacks the default one.
    package init(on platform: Platform, policies: [String: Lane.Policy]) {
        self.platform = platform
        self.policies = policies
        sealer = platform.sealer(for: Self.sealedColumns(under: policies)[0])
    }

    /// Queues the deliveries in the caller's transaction, and wakes their lanes once that commits.
    package func enqueue(_ deliveries: [Delivery], in session: some DatabaseSession) async throws {
        guard !deliveries.isEmpty else { return }
        try await session.queue(insertion(of: deliveries))
        session.afterCommit { announce(deliveries) }
    }

    /// The `INSERT` alone, for a CTE beside the change itself; `condition` may use `delivery.id`. Then `announce`.
    package func insertion(of deliveries: [Delivery], where condition: SQL = "true") throws -> SQL {
        try insertion(of: deliveries, leasing: [], for: .zero, where: condition)
    }

    /// The rows among `leased` go in as a claim would leave them.
    func insertion(of deliveries: [Delivery], leasing leased: Set<UUID>, for lease: Duration, where condition: SQL)
        throws -> SQL
    {
        """
        INSERT INTO outbox.deliveries (is_leased, \(Self.arrayColumns), attempts, due_at, created_at)
        SELECT *, is_leased::int, CASE WHEN is_leased THEN now() + \(lease) ELSE now() END, \(platform.clock.now)
        FROM unnest(\(deliveries.map { leased.contains($0.id) }), \(try arrays(of: deliveries))) AS delivery (is_leased, id)
        WHERE \(condition)
        """
    }

    /// The columns of a new row that its delivery decides.
    static let arrayColumns: SQL =
        "id, lane, recipient, request, expires_at, owner_lane, owner_reference, owner_hears_all, label"

    /// Arguments for `unnest`: an array for each of `arrayColumns`.
    func arrays(of deliveries: [Delivery]) throws -> SQL {
        let recipients = try deliveries.map { try stored($0.recipient.bytes, of: $0) }
        let requests = try deliveries.map { try stored($0.request, of: $0) }
        return """
            \(deliveries.map(\.id)), \(deliveries.map(\.lane)), \(recipients), \(requests), \(deliveries.map(\.expiresAt)),
            \(deliveries.map(\.owner?.lane)), \(deliveries.map(\.owner?.reference)),
            \(deliveries.map(\.owner?.reportsAllFailures)), \(deliveries.map(\.label?.bytes))
            """
    }

    /// Wakes the lanes of deliveries that have been committed.
    package func announce(_ deliveries: [Delivery]) {
        for lane in Set(deliveries.map(\.lane)) { platform.events.publish(lane.filled) }
    }

    /// A batch of one is stored as a row.
    func announce(_ batches: [Batch]) {
        for hint in Set(batches.map { $0.size > 1 ? $0.lane.batched : $0.lane.filled }) {
            platform.events.publish(hint)
        }
    }

    func lane(named name: String) -> Lane {
        Lane(named: name, policy: policies[name.cut(at: "/")?.head ?? name] ?? Lane.Policy())
    }

    func delivery(in row: Row, of lane: Lane) throws -> Delivery {
        let id: UUID = try row["id"]
        func opened(_ bytes: [UInt8]) throws -> [UInt8] {
            lane.policy.isSealed ? try sealer.open(bytes, context: id.bytes) : bytes
        }
        let owner = try row["owner_lane", as: String?.self].map {
            try Delivery.Owner(
                lane: self.lane(named: $0), reference: row["owner_reference"],
                reportsAllFailures: row["owner_hears_all"]
            )
        }
        return try Delivery(
            id: id, lane: lane, recipient: String(utf8: opened(row["recipient"])), request: opened(row["request"]),
            expiresAt: row["expires_at"], owner: owner)
    }

    private func stored(_ bytes: [UInt8], of delivery: Delivery) throws -> [UInt8] {
        delivery.lane.policy.isSealed ? try sealer.seal(bytes, context: delivery.id.bytes) : bytes
    }
}
