import Dispatch
import Network
import Primitives
import Synchronization
import TestSupport
import Testing

/// Stands where the global executor would, and counts the jobs that come to it.
private final class CountingExecutor: TaskExecutor {
    let jobs = Atomic(0)

    func enqueue(_ job: consuming ExecutorJob) {
        jobs.add(1, ordering: .relaxed)
        let job = UnownedJob(job)
        DispatchQueue.global().async { job.runSynchronously(on: self.asUnownedTaskExecutor()) }
    }
}

private actor OnTheLoop {
    nonisolated var unownedExecutor: UnownedSerialExecutor { EventLoop.executor }

    func jobsOfAWait(on executor: CountingExecutor) async -> Int {
        let before = executor.jobs.load(ordering: .relaxed)
        _ = await Doorbell().waitThroughCancellation(until: .after(.milliseconds(1)))
        return executor.jobs.load(ordering: .relaxed) - before
    }
}

struct WaitingTests {
    @Test func anActorOfTheLoopWakesWithoutLeavingIt() async {
        let executor = CountingExecutor()
        #expect(await Task(executorPreference: executor) { await OnTheLoop().jobsOfAWait(on: executor) }.value == 0)
    }

    @Test func noRingFromAnotherThreadIsLost() async throws {
        let (ping, pong) = (Doorbell(), Doorbell())
        async let _ = {
            while try await ping.wait(until: .never) { pong.ring() }
        }()
        for _ in 1...5000 {
            ping.ring()
            try #require(await pong.wait(until: .after(.seconds(30))))
        }
    }

    @Test func aWaitEndsOnceWhenItsRingItsDeadlineAndItsCancellationRace() async {
        let endings = Recorder<Int>()
        for round in 1...3000 {
            let bell = Doorbell()
            let waiter = Task {
                _ = try? await bell.wait(until: .after(.microseconds(round % 50)))
                endings.record(round)
            }
            DispatchQueue.global().asyncAfter(deadline: .now() + .microseconds(round % 40)) { bell.ring() }
            DispatchQueue.global().asyncAfter(deadline: .now() + .microseconds(round % 30)) { waiter.cancel() }
            await waiter.value
        }
        #expect(endings.values == Array(1...3000))
    }

    @Test func aKeptRingCanBeTakenWithoutWaiting() {
        let bell = Doorbell()
        bell.ring()
        #expect([bell.takeRing(), bell.takeRing()] == [true, false])
    }

    @Test func aRingIsKeptForOneWait() async throws {
        let bell = Doorbell()
        bell.ring()
        bell.ring()
        #expect(try await bell.wait(until: .never))
        #expect(try await !bell.wait(until: .after(.milliseconds(5))))
    }

    @Test func aLatchStaysOpen() async throws {
        let latch = Latch()
        async let early = latch.wait()
        latch.open()
        #expect(try await [early, latch.wait(), latch.wait()] == [true, true, true])
    }

    @Test func aDeadlineCancelsTheWork() async throws {
        await #expect(throws: NetworkError.timedOut) {
            try await withDeadline(.after(.milliseconds(5))) { try await Latch().wait() }
        }
        #expect(try await withDeadline(.never) { 7 } == 7)
    }

    @Test func backoffDoublesBetweenItsFloorAndCeiling() {
        let backoff = Backoff(from: .seconds(2), upTo: .seconds(900))
        #expect((Duration.seconds(8) ... .seconds(12)).contains(backoff.delay(afterFailures: 3)))
        #expect(
            (Duration.seconds(10) ... .seconds(15)).contains(backoff.delay(afterFailures: 1, atLeast: .seconds(10))))
        #expect((Duration.seconds(900) ... .seconds(1350)).contains(backoff.delay(afterFailures: .max)))
    }
}
