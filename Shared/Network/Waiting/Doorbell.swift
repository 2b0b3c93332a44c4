import Synchronization

/// Lets tasks sleep until there may be something to do. A ring that finds nobody waiting is kept for the next.
///
/// It is what other libraries call an auto-reset event.
package actor Doorbell {
    package nonisolated var unownedExecutor: UnownedSerialExecutor { EventLoop.executor }

    private struct State {
        var isRung = false
        var sleepers: [Sleeper] = []
    }

    /// Behind a lock, since rings and cancellations come from any thread.
    private let state = Mutex(State())

    package init() {}

    /// Wakes all who wait, and says whether there were any.
    @discardableResult
    package nonisolated func ring() -> Bool {
        let sleepers = state.withLock { state in
            state.isRung = state.sleepers.isEmpty
            defer { state.sleepers = [] }
            return state.sleepers
        }
        for sleeper in sleepers { sleeper.wake(with: true) }
        return !sleepers.isEmpty
    }

    /// Takes a ring that was kept, without waiting, and says whether there was one.
    package nonisolated func takeRing() -> Bool {
        state.withLock { state in
            defer { state.isRung = false }
            return state.isRung
        }
    }

    /// True for a ring, and false for the deadline.
    @discardableResult
    package func wait(until deadline: Deadline) async throws(CancellationError) -> Bool {
        let sleeper = Sleeper()
        let wasRung = await withTaskCancellationHandler {
            await sleep(as: sleeper, until: deadline, unless: { Task.isCancelled })
        } onCancel: {
            dismiss(sleeper)
        }
        if Task.isCancelled { throw CancellationError() }
        return wasRung
    }

    /// For a short exchange that it would cost more to abandon than to finish.
    package func waitThroughCancellation(until deadline: Deadline) async -> Bool {
        await sleep(as: Sleeper(), until: deadline, unless: { false })
    }

    private func sleep(as sleeper: Sleeper, until deadline: Deadline, unless isCancelled: () -> Bool) async -> Bool {
        let answer: Bool? = state.withLock { state in
            if isCancelled() { return false }
            guard state.isRung else {
                state.sleepers.append(sleeper)
                return nil
            }
            state.isRung = false
            return true
        }
        if let answer { return answer }
        let timer = deadline < .never ? LoopEvent(after: deadline - .now) { _ in self.dismiss(sleeper) } : nil
        defer { withExtendedLifetime(timer) {} }
        return await sleeper.sleep()
    }

    private nonisolated func dismiss(_ sleeper: Sleeper) {
        let waiting = state.withLock { state in
            state.sleepers.firstIndex { $0 === sleeper }.map { state.sleepers.remove(at: $0) }
        }
        waiting?.wake(with: false)
    }
}
