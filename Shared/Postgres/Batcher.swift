import Network

/// Turns many callers' rows into one statement. There is no timer: what has queued goes when a turn falls free.
package actor Batcher<Input: Sendable, Output: Sendable> {
    /// Runs one batch atomically, and returns an output for each input, in order.
    package typealias Operation = @Sendable ([Input]) async throws -> [Output]

    private struct Entry {
        let input: Input
        let deadline: Deadline
        let caller: CheckedContinuation<Output, any Error>
    }

    private let operation: Operation
    private let maximumSize: Int
    private var queue: ArraySlice<Entry> = []
    private var freeTurns: Int

    /// `turns` batches run at once, each on a connection of its own.
    package init(maximumSize: Int = 128, turns: Int = 2, _ operation: @escaping Operation) {
        (self.maximumSize, freeTurns, self.operation) = (maximumSize, turns, operation)
    }

    /// Returns after the commit.
    package func submit(_ input: Input) async throws -> Output {
        guard queue.count < 20_000 else { throw DatabaseError.busy }
        return try await withCheckedThrowingContinuation { caller in
            queue.append(Entry(input: input, deadline: .after(.seconds(5)), caller: caller))
            guard freeTurns > 0 else { return }
            freeTurns -= 1
            // The batch is no one caller's, so no caller's cancellation may end it. The query's limit bounds it.
            Task { await drain() }
        }
    }

    private func drain() async {
        while !queue.isEmpty {
            let now = Deadline.now
            while queue.first?.deadline ?? now < now { queue.popFirst()?.caller.resume(throwing: DatabaseError.busy) }
            let batch = Array(queue.prefix(maximumSize))
            queue = batch.count == queue.count ? [] : queue.dropFirst(batch.count)
            guard !batch.isEmpty, let outage = await run(batch) else { continue }
            // Those behind would only wait out the same outage in their turn.
            for entry in queue { entry.caller.resume(throwing: outage) }
            queue = []
        }
        freeTurns += 1
    }

    /// A batch that the server refused is tried row by row, so that one bad row fails alone. Returns an outage.
    @concurrent
    private nonisolated func run(_ batch: [Entry]) async -> DatabaseError? {
        do {
            let outputs = try await operation(batch.map(\.input))
            guard outputs.count == batch.count else { throw DatabaseError.undecodable(column: "one for each input") }
            for (entry, output) in zip(batch, outputs) { entry.caller.resume(returning: output) }
        } catch DatabaseError.refused where batch.count > 1 {
            await withDiscardingTaskGroup { rows in
                for entry in batch { rows.addTask { _ = await self.run([entry]) } }
            }
        } catch {
            for entry in batch { entry.caller.resume(throwing: error) }
            if let error = error as? DatabaseError, error == .timedOut || error == .busy { return error }
        }
        return nil
    }
}
