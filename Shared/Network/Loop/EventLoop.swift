internal import CLibevent
internal import CLinux
import Glibc
import Synchronization

/// The process's one loop thread, and the executor of every actor that owns a socket.
///
/// `@unchecked`: `base` is used on the loop thread alone, and the rest is atomic or behind a lock.
package final class EventLoop: SerialExecutor, @unchecked Sendable {
    package static let shared = EventLoop()
    /// What an actor returns as its `unownedExecutor` to run on the loop.
    package static var executor: UnownedSerialExecutor { shared.asUnownedSerialExecutor() }

    private struct Queue {
        var jobs: [UnownedJob] = []
        var isLoopAsleep = false
    }

    let base = event_base_new()
    private let queue = Mutex(Queue())
    private let alarm = eventfd(0, Int32(EFD_NONBLOCK | EFD_CLOEXEC))
    private let thread = Atomic<pthread_t>(0)

    private init() {
        // A peer that closes while we write must cost one connection, not the process.
        signal(SIGPIPE, SIG_IGN)
        precondition(DedicatedThread.start(named: "event-loop", run), "The event loop's thread did not start")
    }

    package func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        let wasAsleep = queue.withLock { queue in
            queue.jobs.append(job)
            defer { queue.isLoopAsleep = false }
            return queue.isLoopAsleep
        }
        if wasAsleep, !isCurrentThread { eventfd_write(alarm, 1) }
    }

    package func checkIsolated() { precondition(isCurrentThread, "Expected to run on the event loop") }
    package func isIsolatingCurrentContext() -> Bool? { isCurrentThread }

    private var isCurrentThread: Bool { thread.load(ordering: .relaxed) == pthread_self() }

    @Sendable private func run() {
        thread.store(pthread_self(), ordering: .relaxed)
        // Each write to an eventfd is a new edge, so its counter never needs reading.
        let alarmEvent = LoopEvent(on: self, source: alarm, flags: EV_READ | EV_ET | EV_PERSIST) { _ in }
        defer { withExtendedLifetime(alarmEvent) {} }
        var batch: [UnownedJob] = []
        while true {
            let isIdle = queue.withLock { queue in
                queue.isLoopAsleep = queue.jobs.isEmpty
                return queue.isLoopAsleep
            }
            event_base_loop(base, isIdle ? EVLOOP_ONCE : EVLOOP_ONCE | EVLOOP_NONBLOCK)
            queue.withLock { queue in
                queue.isLoopAsleep = false
                swap(&queue.jobs, &batch)
            }
            for job in batch { job.runSynchronously(on: asUnownedSerialExecutor()) }
            batch.removeAll(keepingCapacity: true)
        }
    }
}
