import Network
import Postgres
import ServiceKit
import WireModels

/// Claims the rows of some lanes, hands each to a courier, and settles them in batches.
package actor LaneWorker {
    private let lanes: [Lane]
    private let name: String
    private let courier: any Courier
    private let outbox: Outbox
    private let settings: OutboxSettings
    private let settler: Batcher<Settlement, Void>
    private let outcomes: Series
    private let alerts: Series
    /// Rows with the courier, and rows that it is done with but whose outcome is not yet stored.
    private var sending = 0
    private var settling = 0
    /// While the lane is in alert, when it may try its next row.
    private var nextProbe: Deadline?
    /// Whether the last claim was cut short by a lack of room, so that more rows may be due.
    private var isBehind = false
    /// Whether the last claim failed, so that an outage is logged once and not every second.
    private var isCutOff = false

    private nonisolated var platform: Platform { outbox.platform }

    /// Rows of an earlier lane go first. `name` labels the metrics, and is by default that of the first lane.
    package init(_ lanes: [Lane], name: String? = nil, courier: any Courier, outbox: Outbox, settings: OutboxSettings) {
        (self.lanes, self.courier, self.outbox, self.settings) = (lanes, courier, outbox, settings)
        self.name = name ?? lanes.first?.rawValue ?? ""
        settler = Batcher(maximumSize: 500, turns: 1) { settlements in
            try await outbox.settle(settlements)
            return settlements.map { _ in }
        }
        let metrics = outbox.platform.metrics
        outcomes = metrics.counter(
            "deliveries_total", "Attempts, by what came of them.", labels: ["lane", "outcome", "reason"])
        alerts = metrics.gauge("lane_alert", "Whether a provider refuses our configuration.", labels: ["lane"])
        alerts.set(0, for: self.name)
        outbox.platform.events.listen(to: .outboxFilled)
    }

    /// At shutdown it stops claiming, and gives the attempts under way 10 s.
    package nonisolated var job: Job {
        .draining { stopping in
            try? await stopping.cancelling(after: .seconds(10)) {
                await self.platform.events.watching(self.lanes.map(\.filled)) { bell in
                    await stopping.ringing(bell) { await self.run(until: stopping, wokenBy: bell) }
                }
            }
        }
    }

    private func run(until stopping: Latch, wokenBy bell: Doorbell) async {
        await withDiscardingTaskGroup { attempts in
            while !stopping.isOpen, !Task.isCancelled {
                for lease in await claim() { attempts.addTask { await self.send(lease, thenRinging: bell) } }
                // Redis is only a hint, and retries and lapsed leases fall due unannounced.
                _ = try? await bell.wait(until: .after(.seconds(1) * min(max(settings.backoffScale, 0.1), 1)))
            }
        }
    }

    /// No more than can be sent now, or their leases would run out in a queue of our own.
    private func claim() async -> [Outbox.Lease] {
        let capacity = await courier.capacity
        var room = min(capacity - sending, settings.inFlight - sending - settling, 500)
        if let nextProbe { room = min(room, .now >= nextProbe && sending == 0 ? 1 : 0) }
        isBehind = true
        guard room > 0 else { return [] }
        let leases = await leases(upTo: room)
        isBehind = leases.count == room
        sending += leases.count
        return leases
    }

    private func leases(upTo limit: Int) async -> [Outbox.Lease] {
        do {
            let leases = try await outbox.claim(from: lanes, limit: limit, for: settings.lease)
            if isCutOff { platform.log.info("deliveries can be claimed again", ["lane": name]) }
            isCutOff = false
            return leases
        } catch {
            if !isCutOff, !Task.isCancelled {
                platform.log.warning("deliveries cannot be claimed", ["lane": name], error: error)
            }
            isCutOff = true
            return []
        }
    }

    @concurrent
    private nonisolated func send(_ lease: Outbox.Lease, thenRinging bell: Doorbell) async {
        let start = platform.clock.now
        let outcome = await attempt(lease)
        if await finishSending(outcome, wasAttempted: lease.isLive(at: start)) { bell.ring() }
        let settlement = Settlement(outcome, of: lease, startedAt: start, backoffScale: settings.backoffScale)
        do {
            try await settler.submit(settlement)
        } catch {
            platform.log.warning(
                "an outcome was not stored, so its row will be sent again", ["lane": name], error: error)
        }
        if await finishSettling() || settlement.state == .pending && settlement.delay == .zero { bell.ring() }
    }

    private nonisolated func attempt(_ lease: Outbox.Lease) async -> Outcome {
        guard let delivery = lease.delivery else { return .retry("UnknownSealingKey") }
        guard lease.isLive(at: platform.clock.now) else { return .drop(Outcome.expiredReason) }
        do {
            return try await courier.deliver(
                Attempt(delivery: delivery, number: lease.attempt, earlierReason: lease.reason, lease: settings.lease))
        } catch is CancellationError {
            return .retry("Shutdown")
        } catch {
            platform.log.warning("an attempt failed", ["lane": name], error: error)
            return .retry("InternalError")
        }
    }

    // Both say whether to claim again.

    private func finishSending(_ outcome: Outcome, wasAttempted: Bool) -> Bool {
        (sending, settling) = (sending - 1, settling + 1)
        outcomes.add(for: name, outcome.label.action, outcome.label.reason)
        if wasAttempted { updateAlert(after: outcome) }
        return isBehind
    }

    private func finishSettling() -> Bool {
        settling -= 1
        return isBehind
    }

    private func updateAlert(after outcome: Outcome) {
        let probe = Deadline.after(.minutes(1) * settings.backoffScale)
        switch (outcome, nextProbe) {
        case (.alert(let reason), nil):
            platform.log.error("the provider refuses our configuration", ["lane": name, "reason": reason])
            alerts.set(1, for: name)
            nextProbe = probe
        case (.alert, _?), (.retry, _?), (.resend, _?):
            nextProbe = probe
        case (.sent, _?), (.drop, _?), (.retire, _?):
            platform.log.info("the provider accepts our configuration again", ["lane": name])
            alerts.set(0, for: name)
            nextProbe = nil
        default:
            break
        }
    }
}
