import FoundationEssentials
import Outbox
import Postgres
import ServiceKit
import WireModels

/// Follows the portal's recoveries and deletions, and removes the keys that they void.
///
/// A request may be answered after the recovery that came between, so the lowest live epoch is remembered.
struct PortalEpochs: Sendable {
    static let migrations = Migrations(
        "portal epochs", schema: "uaf",
        steps: ["CREATE TABLE uaf.epochs (sub text PRIMARY KEY, lowest bigint NOT NULL, noted_at timestamptz NOT NULL)"]
    )

    /// Longer than any request lives.
    private static let memory = Duration.days(2)

    let platform: Platform

    func assembly(_ settings: OutboxSettings) -> Assembly {
        let worker = LaneWorker(
            [UserFact.lane], courier: FactCourier(consume), outbox: Outbox(on: platform), settings: settings)
        let sweep = Job.every(.hours(1), "sweep the epochs") {
            try await platform.database.sweep(
                "uaf.epochs", deletingWhere: "noted_at <= \(platform.clock.now - Self.memory)")
        }
        return Assembly(migrations: [Outbox.migrations, Self.migrations], jobs: [worker.job, sweep])
    }

    /// Refuses an epoch that has ended, and keeps one from ending until `transaction` has stored its keys.
    static func hold(_ account: UAF.PortalAccount, in transaction: Transaction) async throws {
        try await lock(account.sub, in: transaction)
        let ended = try await transaction.execute(
            "SELECT FROM uaf.epochs WHERE sub = \(account.sub) AND lowest > \(account.epoch)")
        guard ended.count == 0 else { throw UAFError.unauthorized }
    }

    @Sendable private func consume(_ fact: UserFact) async throws {
        try await platform.database.transaction { transaction in
            switch fact {
            case .recovered(let sub, let epoch):
                try await voidEpochs(of: sub, below: epoch, in: transaction)
            case .deleted(let sub, let email, let time):
                try await voidEpochs(of: sub, below: .max, in: transaction)
                try await transaction.execute(
                    "DELETE FROM uaf.requests WHERE portal_sub = \(sub) OR username = \(email) AND portal_sub IS NULL")
                // Those enrolled with an API key. The address may have a new owner by now.
                try await transaction.execute(
                    "DELETE FROM uaf.keys WHERE owner = \(email) AND owner_sub IS NULL AND created_at <= \(time)")
            }
        }
    }

    private func voidEpochs(of sub: String, below epoch: Int, in transaction: Transaction) async throws {
        try await Self.lock(sub, in: transaction)
        try await transaction.execute(
            """
            WITH noted AS (
                INSERT INTO uaf.epochs VALUES (\(sub), \(epoch), \(platform.clock.now)) ON CONFLICT (sub) DO UPDATE
                SET lowest = greatest(epochs.lowest, excluded.lowest), noted_at = excluded.noted_at)
            DELETE FROM uaf.keys WHERE owner_sub = \(sub) AND owner_epoch < \(epoch)
            """)
    }

    private static func lock(_ sub: String, in transaction: Transaction) async throws {
        try await transaction.execute("SELECT pg_advisory_xact_lock(hashtext('uaf.epochs'), hashtext(\(sub)))")
    }
}
