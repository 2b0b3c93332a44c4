import FoundationEssentials
import Network
import Postgres
import Primitives
import ServiceKit

/// Claims the deliveries of some lanes, hands them to a courier, and stores their outcomes.
package actor LaneWorker {
    /// A courier's connections may be on the loop, and then an attempt never changes threads.
    package nonisolated var unownedExecutor: UnownedSerialExecutor { EventLoop.executor }

    let lanes: [Lane]
    private let name: String
    private let sender: LaneSender
    private let outbox: Outbox
    private let settings: OutboxSettings
    private let outcomes: Series
    private let alerts: Series
    /// Leases that are committed, on their way to the courier.
    private let arrivals = AsyncStream<Leases>.makeStream()
    private var load: LaneLoad
    private var isClaiming = false
    private var alert: LaneAlert
    /// Whether the last claim was cut short by a lack of room, so that more may be due.
    private var isBehind = true
    /// Whether the last claim failed, so that an outage is logged once and not every second.
    private var isCutOff = false

    private nonisolated var platform: Platform { outbox.platform }

    /// An earlier lane goes first, and only the last may have batches. Behind them all come their bulk lanes. `name`
    /// labels the metrics, and is by default the first lane's name.
    package init(_ lanes: [Lane], name: String? = nil, courier: any Courier, outbox: Outbox, settings: OutboxSettings) {
        self.lanes = lanes
        self.outbox = outbox
        self.settings = settings
        self.name = name ?? lanes.first?.name ?? ""
        load = LaneLoad(limit: settings.inFlight, batchSize: settings.batchSize)
        alert = LaneAlert(timeScale: settings.backoffScale)
        sender = LaneSender(named: self.name, courier: courier, outbox: outbox, settings: settings)
        let metrics = outbox.platform.metrics
        outcomes = metrics.counter(
            "deliveries_total", "Attempts, by what came of them.", labels: ["lane", "outcome", "reason"])
        alerts = metrics.gauge("lane_alert", "Whether a provider refuses our configuration.", labels: ["lane"])
        alerts.set(0, for: self.name)
        outbox.platform.events.listen(to: .laneFilled)
        outbox.platform.events.listen(to: .laneBatched)
    }

    /// At shutdown it stops claiming, and gives the attempts under way 10 s.
    package nonisolated var job: Job {
        .draining { stopping in
            try? await stopping.cancelling(after: .seconds(10)) {
                let events = self.platform.events
                let lanes = self.lanes + self.lanes.map(\.bulk)
                // The outer watch hears first, so a worker that a batch wakes finds `batchBell` rung.
                await events.watching(lanes.map(\.batched)) { batchBell in
                    await events.watching(lanes.flatMap { [$0.filled, $0.batched] }) { bell in
                        await stopping.ringing(bell) {
                            await self.run(until: stopping, wokenBy: bell, batchBell: batchBell)
                        }
                    }
                }
            }
        }
    }

    /// Makes room for the first of some batches that are about to be inserted, unless they would pass anything that
    /// waits. Returns for how many. `fill` must follow.
    func reserve(forBatchesOf sizes: [Int]) async -> Int {
        load.capacity = await sender.courier.capacity
        guard isClaiming, !platform.stopping.isOpen, !isBehind, alert.nextProbe == nil else { return 0 }
        return load.reserve(whole: sizes)
    }

    /// Ends a reservation for so many deliveries, and sends what came of it.
    func fill(_ reserved: Int, with leases: Leases) {
        load.reserved -= reserved
        load.sending += leases.count
        if leases.count > 0 { arrivals.continuation.yield(leases) }
        finishArrivalsIfLast()
    }

    private func finishArrivalsIfLast() {
        if !isClaiming, load.reserved == 0 { arrivals.continuation.finish() }
    }

    private func run(until stopping: Latch, wokenBy bell: Doorbell, batchBell: Doorbell) async {
        // Leaving this scope, after the last attempt, cancels the courier.
        async let _ = sender.courier.run()
        await withDiscardingTaskGroup { tasks in
            tasks.addTask { await self.keepClaiming(until: stopping, wokenBy: bell, batchBell: batchBell) }
            for await leases in arrivals.stream {
                for row in leases.rows { tasks.addImmediateTask { await self.send(row, thenRinging: bell) } }
                for batch in leases.batches { tasks.addImmediateTask { await self.send(batch, thenRinging: bell) } }
            }
        }
    }

    private func keepClaiming(until stopping: Latch, wokenBy bell: Doorbell, batchBell: Doorbell) async {
        var claimer = LaneClaimer(lanes: lanes, outbox: outbox, settings: settings)
        // Redis is only a hint, and retries and lapsed leases fall due unannounced.
        var nextPoll = Deadline.after(settings.pollInterval)
        isClaiming = true
        while !stopping.isOpen, !Task.isCancelled {
            if batchBell.takeRing() { claimer.expectBatches() }
            if await claim(by: &claimer) { continue }
            if (try? await bell.wait(until: nextPoll)) == true, .now < nextPoll { continue }
            nextPoll = .after(settings.pollInterval)
            claimer.expectBatches()
        }
        isClaiming = false
        finishArrivalsIfLast()
    }

    /// No more than can be sent now, or their leases would run out in a queue of our own. Returns whether to claim again.
    private func claim(by claimer: inout LaneClaimer) async -> Bool {
        load.capacity = await sender.courier.capacity
        let wanted = alert.nextProbe.map { .now >= $0 && load.sending == 0 ? 1 : 0 } ?? 500
        let room = load.reserve(upTo: wanted)
        var claim = LaneClaimer.Claim()
        if room > 0 { await take(room, by: &claimer, into: &claim) }
        isBehind = claim.isBehind
        fill(room, with: claim.leases)
        // Room that fell free during the claim may have rung no bell.
        return claim.hasUnpacked || isBehind && !isCutOff && alert.nextProbe == nil && load.room > room
    }

    private func take(_ room: Int, by claimer: inout LaneClaimer, into claim: inout LaneClaimer.Claim) async {
        do {
            if alert.nextProbe == nil {
                try await claimer.claim(into: &claim, room: room, of: load)
            } else {
                try await claimer.probe(into: &claim)
            }
            if isCutOff { platform.log.info("deliveries can be claimed again", ["lane": name]) }
            isCutOff = false
        } catch {
            if !isCutOff, !Task.isCancelled {
                platform.log.warning("deliveries cannot be claimed", ["lane": name], error: error)
            }
            isCutOff = true
        }
    }

    private func send(_ row: Outbox.Lease, thenRinging bell: Doorbell) async {
        let start = platform.clock.now
        let leaseEnd = Deadline.after(settings.lease)
        let outcome = await sender.attempt(row)
        finishSending(1, as: outcome, of: row.id, ringing: bell)
        await settle(row, as: outcome, startedAt: start, until: leaseEnd, ringing: bell)
    }

    /// One write settles the members that are sent in time. It makes the others leased rows, each settled by itself.
    private func send(_ lease: Outbox.BatchLease, thenRinging bell: Doorbell) async {
        let start = platform.clock.now
        let leaseEnd = Deadline.after(settings.lease)
        let members = lease.batch.deliveries
        let queue = OutcomeQueue(expecting: members.count)
        var outcomes = [Outcome?](repeating: nil, count: members.count)
        var awaited = members.count
        func receive(until deadline: Deadline) async -> [OutcomeQueue.Report] {
            let reports = awaited > 0 ? await queue.next(until: deadline) : []
            awaited -= reports.count
            finishSending(reports, of: lease.batch, ringing: bell)
            return reports
        }

        await withDiscardingTaskGroup { tasks in
            tasks.addImmediateTask { await self.sender.attempt(members, of: lease, reportingTo: queue) }
            var cutoff = Deadline.never
            while case let reports = await receive(until: cutoff), !reports.isEmpty {
                for report in reports { outcomes[report.place] = report.outcome }
                cutoff = min(cutoff, .after(settings.stragglerWait))
            }
            let exceptions = members.indices.filter { outcomes[$0] != .sent }
            await sender.store(.init(lease, sentExcept: exceptions.map { members[$0] }), until: leaseEnd)
            finishSettling(members.count - exceptions.count, ringing: bell)

            var reports: [OutcomeQueue.Report] = exceptions.compactMap { place in outcomes[place].map { (place, $0) } }
            repeat {
                for (place, outcome) in reports {
                    let row = Outbox.Lease(of: members[place], attempt: lease.attempt, queuedAt: lease.createdAt)
                    tasks.addImmediateTask {
                        await self.settle(row, as: outcome, startedAt: start, until: leaseEnd, ringing: bell)
                    }
                }
                reports = await receive(until: .never)
            } while !reports.isEmpty
        }
    }

    private func settle(
        _ row: Outbox.Lease, as outcome: Outcome, startedAt start: Date, until leaseEnd: Deadline,
        ringing bell: Doorbell
    ) async {
        let settlement = Settlement(outcome, of: row, startedAt: start, backoffScale: settings.backoffScale)
        await sender.store(settlement, until: leaseEnd)
        finishSettling(1, ringing: bell)
        if settlement.state == .pending, settlement.delay == .zero { bell.ring() }
    }

    private func finishSending(_ reports: [OutcomeQueue.Report], of batch: Batch, ringing bell: Doorbell) {
        var rest = reports[...]
        while let first = rest.first {
            // The order counts, since the latest outcome decides the alert.
            let count = max(rest.prefix { $0.outcome == .sent }.count, 1)
            finishSending(count, as: first.outcome, of: batch.memberID(at: first.place), ringing: bell)
            rest = rest.dropFirst(count)
        }
    }

    private func finishSending(_ count: Int, as outcome: Outcome, of id: UUID, ringing bell: Doorbell) {
        load.sending -= count
        load.settling += count
        outcomes.add(Double(count), for: name, outcome.label.action, outcome.label.reason)
        updateAlert(after: outcome, of: id)
        if isBehind, load.isWorthAClaim { bell.ring() }
    }

    private func finishSettling(_ count: Int, ringing bell: Doorbell) {
        load.settling -= count
        if isBehind, load.isWorthAClaim { bell.ring() }
    }

    private func updateAlert(after outcome: Outcome, of id: UUID) {
        let wasRaised = alert.isRaised
        alert.record(outcome, of: id)
        guard alert.isRaised != wasRaised else { return }
        alerts.set(alert.isRaised ? 1 : 0, for: name)
        if alert.isRaised {
            platform.log.error(
                "the provider refuses our configuration", ["lane": name, "reason": outcome.label.reason])
        } else {
            platform.log.info("the provider accepts our configuration again", ["lane": name])
        }
    }
}
