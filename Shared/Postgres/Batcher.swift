import Network
import Synchronization

/// Turns many callers' rows into one statement. There is no timer: what has queued goes when a turn falls free.
///
/// It has a lock and is no actor, since every caller that a batch resumes would first have to queue for the actor.
package final class Batcher<Input: Sendable, Output: Sendable>: Sendable {
    /// Runs one batch atomically, and returns an output for each input, in order.
    package typealias Operation = @Sendable ([Input]) async throws -> [Output]

    private struct Entry {
        let input: Input
        let deadline: Deadline
        let caller: CheckedContinuation<Output, any Error>
    }

    private struct State {
        var queue: ArraySlice<Entry> = []
        var freeTurns: Int

        mutating func take(_ count: Int) -> [Entry] {
            defer { queue = count < queue.count ? queue.dropFirst(count) : [] }
            return Array(queue.prefix(count))
        }
    }

    private let operation: Operation
    private let maximumSize: Int
    private let state: Mutex<State>

    /// `turns` batches run at once, each on a connection of its own.
    package init(maximumSize: Int = 128, turns: Int = 2, _ operation: @escaping Operation) {
        (self.maximumSize, self.operation) = (maximumSize, operation)
        state = Mutex(State(freeTurns: turns))
    }

    /// Returns after the commit.
    package func submit(_ input: Input) async throws -> Output {
        try await withCheckedThrowingContinuation { caller in
            let entry = Entry(input: input, deadline: .after(.seconds(5)), caller: caller)
            let takesTurn = state.withLock { state in
                guard state.queue.count < 20_000 else {
                    caller.resume(throwing: DatabaseError.busy)
                    return false
                }
                state.queue.append(entry)
                guard state.freeTurns > 0 else { return false }
                state.freeTurns -= 1
                return true
            }
            // The batch is no one caller's, so no caller's cancellation may end it. The query's limit bounds it.
            if takesTurn { Task.detached { await self.drain() } }
        }
    }

    private func drain() async {
        while let batch = nextBatch() {
            guard let outage = await run(batch) else { continue }
            // Those behind would only wait out the same outage in their turn.
            for entry in state.withLock({ $0.take(.max) }) { entry.caller.resume(throwing: outage) }
        }
    }

    /// Nil ends the turn.
    private func nextBatch() -> [Entry]? {
        let now = Deadline.now
        let (overdue, batch) = state.withLock { state in
            let overdue = state.take(state.queue.prefix { $0.deadline < now }.count)
            let batch = state.take(maximumSize)
            if batch.isEmpty { state.freeTurns += 1 }
            return (overdue, batch)
        }
        for entry in overdue { entry.caller.resume(throwing: DatabaseError.busy) }
        return batch.isEmpty ? nil : batch
    }

    /// A batch that the server refused is tried row by row, so that one bad row fails alone. Returns an outage.
    private func run(_ batch: [Entry]) async -> DatabaseError? {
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
