import Synchronization

/// Something that happens once, such as a shutdown or a client's leaving.
package final class Latch: Sendable {
    /// The bells to ring; nil once it is open.
    private let bells = Mutex<[ObjectIdentifier: Doorbell]?>([:])

    package init() {}

    package var isOpen: Bool { bells.withLock { $0 == nil } }

    package func open() {
        guard let waiting = bells.withLock({ $0.take() }) else { return }
        for bell in waiting.values { bell.ring() }
    }

    /// Rings `bell` if the latch is open, or opens while `body` runs.
    package func ringing<Value, Failure>(_ bell: Doorbell, _ body: () async throws(Failure) -> Value)
        async throws(Failure) -> Value
    {
        bells.withLock { $0?[ObjectIdentifier(bell)] = bell }
        defer { bells.withLock { $0?[ObjectIdentifier(bell)] = nil } }
        if isOpen { bell.ring() }
        return try await body()
    }

    /// True once it is open, and false for the deadline.
    @discardableResult
    package func wait(until deadline: Deadline = .never) async throws(CancellationError) -> Bool {
        let bell = Doorbell()
        return try await ringing(bell) { () throws(CancellationError) in try await bell.wait(until: deadline) }
    }

    /// Runs `body`, and cancels it `grace` after the latch opens.
    package func cancelling<Value: Sendable>(
        after grace: Duration = .zero, orAt deadline: Deadline = .never,
        _ body: @escaping @Sendable () async throws -> Value
    ) async throws -> Value {
        try await withThrowingTaskGroup(of: Value?.self) { group in
            group.addTask { try await body() }
            group.addTask {
                if (try? await self.wait(until: deadline)) == true, grace > .zero { try? await pause(for: grace) }
                return nil
            }
            for try await value in group {
                group.cancelAll()
                if let value { return value }
            }
            throw CancellationError()
        }
    }
}
