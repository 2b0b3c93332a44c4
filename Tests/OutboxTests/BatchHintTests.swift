import Deliveries
import Network
import Postgres
import Primitives
import Redis
import TestSupport
import Testing

@testable import Outbox
@testable import ServiceKit

struct BatchHintTests {
    /// Its worker does not poll while a test lasts.
    private struct HintsOnly: Service {
        static let identity = ServiceIdentity(
            name: "hints", summary: "Only listens.", settingPrefix: "PUSH", port: 8444)
        static let features: [any Feature<Platform>.Type] = [OutboxFeature<Platform>.self, Sending.self]

        init(_ settings: SettingsReader) {}
    }

    private struct Sending: Feature {
        init(_ settings: SettingsReader) {}

        func assemble(in platform: Platform) -> Assembly {
            var settings = OutboxBench.settings(scale: 1)
            settings.pollInterval = .hours(1)
            let courier = OutboxBench.ScriptedCourier { _ in .sent }
            let worker = LaneWorker([Lane(.fcm)], courier: courier, outbox: Outbox(on: platform), settings: settings)
            return Assembly(jobs: [worker.job])
        }
    }

    /// Announces rows before each claim, so that its worker never waits.
    private struct RestlessCourier: Courier {
        let events: EventBus

        var capacity: Int {
            events.publish(Lane(.fcm).filled)
            return .max
        }

        func deliver(_ attempt: Attempt) -> Outcome { .sent }
    }

    @Test func onlyABatchIsAnnouncedAsOne() async throws {
        try await OutboxBench.running { bench in
            try await bench.service.platform.events.watching([Lane(.fcm).batched]) { bell in
                try await bench.enqueue()
                try await bench.call(bench.multicast(to: 1))
                #expect(!bell.takeRing())
                try await bench.call(bench.multicast(to: 2))
                #expect(bell.takeRing())
            }
        }
    }

    @Test func afterFindingNoBatchAClaimerLooksForRowsAloneUntilOneIsExpected() async throws {
        try await OutboxBench.running { bench in
            var claimer = LaneClaimer(
                lanes: [Lane(.fcm)], outbox: bench.outbox, settings: OutboxBench.settings(scale: 1))
            func claimed() async throws -> Int {
                var claim = LaneClaimer.Claim()
                try await claimer.claim(into: &claim, room: 500, of: LaneLoad(limit: 1000, batchSize: 100))
                #expect(!claim.isBehind)
                return claim.leases.count
            }
            #expect(try await claimed() == 0)
            try await bench.enqueue()
            try await bench.call(bench.multicast(to: 5))
            #expect(try await claimed() == 1)
            claimer.expectBatches()
            #expect(try await claimed() == 5)
        }
    }

    @Test func anotherReplicasHintWakesAnIdleWorker() async throws {
        try await HintsOnly.running { service in
            let bench = OutboxBench(service: service, outbox: Outbox(on: service.platform))
            let hint = Lane(.fcm).batched
            // The worker's start and its subscription can each find one batch. Only a hint finds the third.
            for round in 1...3 {
                var packer = BatchPacker(batchSize: 100)
                _ = packer.add(call: [bench.multicast(to: 5)])
                try await bench.database.execute(
                    bench.outbox.insertion(of: packer.batches, leasing: [], for: .zero, where: "true"))
                try await eventually {
                    service.platform.redis.post(RedisCommand(["PUBLISH", hint.kind.channel, hint.id]))
                    return try await bench.countMembers(where: "state = 'sent'") == 5 * round
                }
            }
        }
    }

    @Test func aBatchThatFallsDueUnannouncedIsSentAmidAStreamOfHints() async throws {
        try await OutboxBench.running { bench in
            try await bench.call(bench.multicast(to: 5))
            try await bench.database.execute("UPDATE outbox.batches SET due_at = 'infinity'")
            try await bench.working(with: RestlessCourier(events: bench.service.platform.events)) {
                try await bench.enqueue()
                try await bench.waitFor(where: "state = 'sent'")
                try await bench.database.execute("UPDATE outbox.batches SET due_at = now()")
                try await eventually { try await bench.countMembers(where: "state = 'sent'") == 5 }
            }
        }
    }
}
