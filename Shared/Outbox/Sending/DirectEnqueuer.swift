import FoundationEssentials
import Postgres
import ServiceKit

/// Queues batches for the workers of this very process. Those that have room go in already leased, which saves the claim.
///
/// A worker gets them only after the commit. If the process dies in between, their leases lapse as any other does.
package struct DirectEnqueuer: Sendable {
    private struct Reservation {
        let worker: LaneWorker
        let leases: Leases

        func close(isCommitted: Bool) async { await worker.fill(leases.count, with: isCommitted ? leases : Leases()) }
    }

    private let outbox: Outbox
    private let settings: OutboxSettings
    private let workers: [Lane: LaneWorker]

    package init(to workers: [LaneWorker], outbox: Outbox, settings: OutboxSettings) {
        self.outbox = outbox
        self.settings = settings
        self.workers = workers.reduce(into: [:]) { all, worker in
            if let lane = worker.lanes.last { all[lane] = worker }
        }
    }

    /// Those that take batches.
    package var lanes: Set<Lane> { Set(workers.keys) }

    /// Queues all of the calls or none. Returns each call's ids, in the order of its multicasts and their recipients.
    package func queue(calls: [[Multicast]]) async throws -> [[UUID]] {
        var packer = BatchPacker(batchSize: settings.batchSize)
        let ids = calls.map { packer.add(call: $0) }
        guard !packer.batches.isEmpty else { return ids }
        try await queue(packer.batches, where: "true") { inserts in
            try await outbox.platform.database.execute("WITH \(inserts) SELECT")
            return true
        }
        return ids
    }

    /// `commit` puts its argument into the `WITH` of a statement of its own making, runs that, and says whether
    /// `condition` held. The result is nil if it did not.
    package func queue(call: [Multicast], where condition: SQL, commit: (SQL) async throws -> Bool) async throws
        -> [UUID]?
    {
        var packer = BatchPacker(batchSize: settings.batchSize)
        let ids = packer.add(call: call)
        return try await queue(packer.batches, where: condition, commit: commit) ? ids : nil
    }

    @discardableResult
    private func queue(_ batches: [Batch], where condition: SQL, commit: (SQL) async throws -> Bool) async throws
        -> Bool
    {
        let (reservations, waiting) = await reserveRoom(for: batches)
        do {
            let leased = Set(batches.map(\.id)).subtracting(waiting.map(\.id))
            let isQueued = try await commit(inserts(of: batches, leasing: leased, where: condition))
            for reservation in reservations { await reservation.close(isCommitted: isQueued) }
            if isQueued { outbox.announce(waiting) }
            return isQueued
        } catch {
            for reservation in reservations { await reservation.close(isCommitted: false) }
            throw error
        }
    }

    private func inserts(of batches: [Batch], leasing leased: Set<UUID>, where condition: SQL) throws -> SQL {
        let rows = batches.compactMap(\.loneDelivery)
        let full = batches.filter { $0.size > 1 }
        var newRows: SQL {
            get throws { try outbox.insertion(of: rows, leasing: leased, for: settings.lease, where: condition) }
        }
        var newBatches: SQL { outbox.insertion(of: full, leasing: leased, for: settings.lease, where: condition) }
        if full.isEmpty { return "new_rows AS (\(try newRows))" }
        if rows.isEmpty { return "new_batches AS (\(newBatches))" }
        return "new_rows AS (\(try newRows)), new_batches AS (\(newBatches))"
    }

    private func reserveRoom(for batches: [Batch]) async -> (reservations: [Reservation], waiting: [Batch]) {
        let now = outbox.platform.clock.now
        var reservations = [Reservation]()
        var waiting = [Batch]()
        for (lane, batches) in Dictionary(grouping: batches, by: \.lane) {
            let count = await workers[lane]?.reserve(forBatchesOf: batches.map(\.size)) ?? 0
            waiting += batches.dropFirst(count)
            guard count > 0, let worker = workers[lane] else { continue }
            var leases = Leases()
            for batch in batches.prefix(count) {
                if let delivery = batch.loneDelivery {
                    leases.rows.append(Outbox.Lease(of: delivery, attempt: 1, queuedAt: now))
                } else {
                    leases.batches.append(Outbox.BatchLease(batch: batch, attempt: 1, createdAt: now))
                }
            }
            reservations.append(Reservation(worker: worker, leases: leases))
        }
        return (reservations, waiting)
    }
}
