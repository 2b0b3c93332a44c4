import Deliveries
import FoundationEssentials
import Network
import Postgres
import Primitives
import TestSupport
import Testing

@testable import Outbox

struct BatchTests {
    private typealias Scripted = OutboxBench.ScriptedCourier

    private func claim(in bench: OutboxBench, for lease: Duration) async throws -> [Outbox.BatchLease] {
        try await bench.outbox.claimBatches(from: [Lane(.fcm)], atLeast: 1, withBulk: true, at: .oldest, for: lease)
    }

    @Test func callsShareABatchUnlessTheyDifferInLaneOrInKind() {
        func call(_ count: Int, in lane: Lane = Lane(.fcm)) -> [Multicast] {
            let recipients = (0..<count).map(String.init)
            return [
                Multicast(lane: lane, recipients: recipients, template: RequestTemplate([]), expiresAt: .distantFuture)
            ]
        }
        var packer = BatchPacker(batchSize: 100)
        let calls = [
            call(1), call(130), call(10), call(2, in: Lane(.apns)), call(11), call(0), call(2, in: Lane(.sms)),
        ]
        let ids = calls.map { packer.add(call: $0) }
        #expect(packer.batches.map(\.size) == [11, 100, 41, 2, 1, 1])
        #expect(packer.batches.map(\.isBulk) == [false, true, true, false, false, false])
        let recipients = Dictionary(
            uniqueKeysWithValues: packer.batches.flatMap(\.deliveries).map { ($0.id, $0.recipient) })
        #expect(ids.map { $0.compactMap { recipients[$0] } } == calls.map { $0[0].recipients })
    }

    @Test func aLapsedBatchIsClaimedAgainAndIsTalliedOnce() async throws {
        try await OutboxBench.running { bench in
            let ids = try await bench.call(bench.multicast(to: 5))
            let first = try #require(try await claim(in: bench, for: .zero).first)
            let second = try #require(try await claim(in: bench, for: .minutes(1)).first)
            #expect(try await claim(in: bench, for: .minutes(1)).isEmpty)
            #expect(second.batch.deliveries.map(\.id) == ids)
            try await bench.outbox.settle(batches: [.init(first, sentExcept: [])])
            #expect(try await bench.countMembers(where: "state = 'pending' AND attempts = 2") == 5)
            for _ in 1...2 {
                try await bench.outbox.settle(batches: [.init(second, sentExcept: [second.batch.deliveries[3]])])
            }
            let tally = try await bench.outbox.tally(ofFamily: "fcm")
            #expect([tally.sent, tally.pending, tally.inFlight] == [4, 1, 1])
            #expect(try await bench.count(where: "id = \(ids[3]) AND recipient = '3' AND attempts = 2") == 1)
        }
    }

    @Test func aBatchThatIsTooLargeForItsCourierGoesAFewAtATime() async throws {
        try await OutboxBench.running { bench in
            try await bench.call(bench.multicast(to: 200))
            let gate = Latch()
            let courier = Scripted(capacity: 16) { _ in try await gate.wait() ? .sent : .unsent }
            try await bench.working(with: courier) {
                try await eventually { courier.attempts.values.count == 16 }
                #expect(
                    try await [bench.count(where: "is_leased"), bench.count(), bench.countMembers()] == [16, 100, 100])
                gate.open()
                try await bench.waitFor(200, where: "state = 'sent' AND attempts = 1")
            }
        }
    }

    @Test func aSmallCallWaitsNeitherForABacklogOfRowsNorForRoomForALargeBatch() async throws {
        try await OutboxBench.running { bench in
            try await bench.enqueue(400)
            try await bench.call(bench.multicast(to: 200))
            let ids = try await bench.call(bench.multicast(to: 2))
            let courier = Scripted(capacity: 16) { _ in .sent }
            try await bench.working(with: courier) { try await eventually { courier.attempts.values.count == 602 } }
            #expect(Set(courier.attempts.values.prefix(100).map(\.delivery.id)).isSuperset(of: ids))
        }
    }

    @Test func oneAttemptsErrorFailsNoOtherOfItsBatch() async throws {
        try await OutboxBench.running { bench in
            try await bench.call(bench.multicast(to: 5))
            let courier = Scripted { attempt in
                if attempt.delivery.recipient == "0", attempt.number == 1 { throw NetworkError.closed }
                try await pause(for: .milliseconds(10))
                return .sent
            }
            try await bench.working(with: courier) {
                try await eventually { try await bench.outbox.tally(ofFamily: "fcm").sent == 5 }
            }
            #expect(courier.attempts.values.map(\.earlierReason) == [nil, nil, nil, nil, nil, "InternalError"])
        }
    }

    @Test(arguments: [true, false])
    func eachMemberExpiresByItself(hasWorker: Bool) async throws {
        try await OutboxBench.running { bench in
            try await bench.call(bench.multicast(to: 2, lifetime: .minutes(1)), bench.multicast(to: 3))
            bench.service.clock.advance(by: .minutes(3))
            if !hasWorker { try await OutboxUpkeep(of: bench.outbox).sweep() }
            let expired: SQL = "state = 'dead' AND reason = 'Expired' AND request IS NOT NULL"
            #expect(try await bench.count(where: expired) == (hasWorker ? 0 : 2))
            let courier = Scripted { _ in .sent }
            try await bench.working(with: courier) { try await bench.waitFor(5, where: "state <> 'pending'") }
            #expect(try await [bench.count(where: expired), courier.attempts.values.count] == [2, 3])
        }
    }

    @Test func aDamagedBatchStopsNoOther() async throws {
        try await OutboxBench.running { bench in
            try await bench.call(bench.multicast(to: 2))
            try await bench.database.execute("UPDATE outbox.batches SET content = 'damaged'")
            try await bench.call(bench.multicast(to: 3))
            try await bench.working(with: Scripted { _ in .sent }) {
                try await eventually { try await bench.outbox.tally(ofFamily: "fcm").sent == 3 }
            }
            #expect(bench.service.log.values.contains { $0.contains("a batch is damaged") })
        }
    }

    @Test func theSweepBoundsSentBatchesByTheirDeliveriesAndByAge() async throws {
        try await OutboxBench.running { bench in
            let upkeep = OutboxUpkeep(of: bench.outbox, keptSentRows: 7)
            for _ in 1...3 {
                try await bench.call(bench.multicast(to: 3))
                try await bench.outbox.settle(batches: claim(in: bench, for: .zero).map { .init($0, sentExcept: []) })
                bench.service.clock.advance(by: .seconds(1))
            }
            try await bench.call(bench.multicast(to: 4, lifetime: .days(2)))
            var remaining = [Int]()
            for hours in [0, 23, 2] {
                bench.service.clock.advance(by: .hours(hours))
                try await upkeep.sweep()
                remaining.append(try await bench.countMembers())
            }
            try await upkeep.measure()
            #expect(remaining == [10, 10, 4] && upkeep.backlog[Lane(.fcm)] == 4)
        }
    }
}
