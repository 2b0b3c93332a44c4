import FoundationEssentials
import Outbox
import Postgres
import WireModels

extension LockedAccount {
    /// Queued with the change: the event for the operator's webhook, and the fact for uaf-gateway.
    func announce(_ kind: UserEvent.Kind, _ fact: UserFact? = nil) async throws {
        let event = UserEvent(kind, timestamp: Timestamp.rfc3339(now), data: account.identity)
        var deliveries = [
            Delivery(lane: .webhooks, recipient: "", request: try JSON.encode(event), expiresAt: now + .hours(72))
        ]
        if let fact, try await hasGateway() { deliveries.append(try .fact(fact, for: UserFact.lane)) }
        try await portal.outbox.enqueue(deliveries, in: change.transaction)
    }

    /// Shuts out the phones of before: their UAF keys no longer log in, and they are pushed nothing more.
    func beginEpoch() async throws {
        let epoch = account.epoch + 1
        try await update("epoch = \(epoch)")
        try await execute("DELETE FROM portal.devices WHERE user_id = \(id)")
        try await announce(.recovered, .recovered(sub: id.canonical, epoch: epoch))
    }

    /// All that is the account's own goes with its row.
    func erase() async throws {
        let email = status.mailConfirmed ? account.email : nil
        try await announce(.deleted, .deleted(sub: id.canonical, confirmedEmail: email, at: now))
        try await execute("DELETE FROM portal.users WHERE id = \(id)")
    }

    /// A fact is kept until it is consumed, so with no gateway it would stay for ever, and a deleted address in it.
    /// One that our settings do not name may still hold keys, and is known by its schema.
    private func hasGateway() async throws -> Bool {
        if portal.settings.gateway != nil { return true }
        return try await execute("SELECT FROM pg_namespace WHERE nspname = 'uaf'").count == 1
    }
}
