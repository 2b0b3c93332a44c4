import Synchronization

/// One task's wait, which ends on the loop. It is used once.
///
/// A continuation resumes on the global executor, whatever actor waits for it, so each event of a socket would go to
/// another thread and straight back. A sleeper is an executor instead: a task suspends by calling it, and it holds
/// that task's job until `wake` passes the job to the loop.
actor Sleeper: SerialExecutor {
    nonisolated var unownedExecutor: UnownedSerialExecutor { asUnownedSerialExecutor() }

    /// The job and the answer may come in either order.
    private let state = Mutex<(job: UnownedJob?, answer: Bool?)>((nil, nil))

    /// Returns what `wake` was given. The hop to this actor is the wait, so the body runs only after that.
    func sleep() -> Bool {
        guard let answer = state.withLock({ $0.answer }) else { preconditionFailure("A sleeper ran before its waking") }
        return answer
    }

    nonisolated func wake(with answer: Bool) {
        let job = state.withLock { state in
            state.answer = answer
            return state.job.take()
        }
        if let job { EventLoop.shared.enqueue(ExecutorJob(job)) }
    }

    nonisolated func checkIsolated() { EventLoop.shared.checkIsolated() }

    nonisolated func enqueue(_ job: consuming ExecutorJob) {
        let job = UnownedJob(job)
        let isWoken = state.withLock { state in
            if state.answer == nil { state.job = job }
            return state.answer != nil
        }
        if isWoken { EventLoop.shared.enqueue(ExecutorJob(job)) }
    }
}
