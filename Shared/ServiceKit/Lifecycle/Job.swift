import Network

/// Work that goes on beside the requests for as long as the service runs.
package struct Job: Sendable {
    let run: @Sendable (Platform) async -> Void

    /// `body` must return soon after `stopping` opens. It is cancelled only if it outlasts the shutdown's grace.
    package static func draining(_ body: @escaping @Sendable (_ stopping: Latch) async -> Void) -> Job {
        Job { await body($0.stopping) }
    }

    /// Runs at the start and then after each pause. A failure is logged, and the next run goes ahead.
    package static func every(_ interval: Duration, _ name: String, _ body: @escaping @Sendable () async throws -> Void)
        -> Job
    {
        Job { platform in
            try? await platform.stopping.cancelling {
                while true {
                    do {
                        try await body()
                    } catch {
                        if !Task.isCancelled { platform.log.warning("a job failed", ["job": name], error: error) }
                    }
                    try await pause(for: interval)
                }
            }
        }
    }
}
