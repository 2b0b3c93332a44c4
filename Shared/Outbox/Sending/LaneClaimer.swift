/// What a worker has leased.
struct Leases: Sendable {
    var rows: [Outbox.Lease] = []
    var batches: [Outbox.BatchLease] = []

    /// In deliveries.
    var count: Int { batches.reduce(rows.count) { $0 + $1.batch.size } }
}

/// Decides what goes first when more is due than a worker has room for.
///
/// Rows go before batches, an earlier lane's before a later one's, and the bulk lanes' last. Only the last lane and the
/// bulk lanes have batches, which take turns with those lanes' rows, so that neither a campaign nor its retries hold up
/// the other. Claims take the newest and the oldest in turn: what is queued after an outage goes at once, and the
/// backlog still gets half of the room.
struct LaneClaimer: Sendable {
    struct Claim {
        var leases = Leases()
        /// Whether the claim was cut short by a lack of room, so that more may be due.
        var isBehind = true
        /// Whether it has turned a batch into rows, which are due at once.
        var hasUnpacked = false
    }

    let lanes: [Lane]
    private let batchLanes: [Lane]
    let outbox: Outbox
    let settings: OutboxSettings
    private var rowsEnd = Outbox.QueueEnd.newest
    private var batchesEnd = Outbox.QueueEnd.newest
    private var isBatchesTurn = false
    /// False once a claim has left no batch behind, which spares a stream of rows a second statement for each claim.
    private var mayHaveBatches = true

    init(lanes: [Lane], outbox: Outbox, settings: OutboxSettings) {
        self.lanes = lanes + lanes.map(\.bulk)
        batchLanes = (lanes.suffix(1) + lanes.map(\.bulk)).filter { !$0.policy.isSealed }
        self.outbox = outbox
        self.settings = settings
    }

    /// A batch has been announced, or one may have fallen due unannounced.
    mutating func expectBatches() { mayHaveBatches = true }

    /// One row, the one that has been due longest, to try whether a provider still refuses all.
    mutating func probe(into claim: inout Claim) async throws {
        rowsEnd = .oldest
        if try await claimRows(into: &claim, room: 1) { return }
        claim.isBehind = try await claimBatches(into: &claim, room: 1, withBulk: true)
    }

    /// What it has leased stays in `claim` even if it then throws.
    mutating func claim(into claim: inout Claim, room: Int, of load: LaneLoad) async throws {
        if isBatchesTurn {
            isBatchesTurn = false
            try await claimBatches(into: &claim, room: room, withBulk: room >= settings.batchSize)
            if claim.leases.count > 0 { return }
        }
        if try await claimRows(into: &claim, room: room) {
            isBatchesTurn = claim.leases.rows.contains { batchLanes.contains($0.lane) }
        } else if mayHaveBatches {
            let rest = room - claim.leases.count
            claim.isBehind = try await claimBatches(into: &claim, room: rest, withBulk: load.isWorthABatch(room: rest))
            mayHaveBatches = claim.isBehind
        } else {
            claim.isBehind = false
        }
    }

    /// Returns whether more may be due.
    private mutating func claimRows(into claim: inout Claim, room: Int) async throws -> Bool {
        claim.leases.rows = try await outbox.claim(from: lanes, limit: room, at: rowsEnd, for: settings.lease)
        let isCutShort = claim.leases.rows.count == room
        rowsEnd = isCutShort && rowsEnd == .newest ? .oldest : .newest
        return isCutShort
    }

    /// Returns whether more may be due.
    ///
    /// A batch that does not fit, as while a connection is new, becomes rows, which can go a few at a time. So does
    /// one in which anything has expired, since each row's expiry is judged alone.
    @discardableResult
    private mutating func claimBatches(into claim: inout Claim, room: Int, withBulk: Bool) async throws -> Bool {
        guard !batchLanes.isEmpty else { return false }
        let wanted = max(room - settings.batchSize + 1, 1)
        let leases = try await outbox.claimBatches(
            from: batchLanes, atLeast: wanted, withBulk: withBulk, at: batchesEnd, for: settings.lease)
        let isCutShort = Leases(batches: leases).count >= wanted || leases.count == Outbox.batchesInAClaim
        batchesEnd = isCutShort && batchesEnd == .newest ? .oldest : .newest

        let now = outbox.platform.clock.now
        var left = room
        var unpacked = [Outbox.BatchSettlement]()
        for lease in leases {
            if lease.batch.size <= left, now < lease.batch.earliestExpiry {
                claim.leases.batches.append(lease)
                left -= lease.batch.size
            } else {
                unpacked.append(.init(unpacking: lease))
            }
        }
        if !unpacked.isEmpty {
            try await outbox.settle(batches: unpacked)
            claim.hasUnpacked = true
        }
        return isCutShort || !withBulk
    }
}
