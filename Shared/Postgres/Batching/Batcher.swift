import Network
import Synchronization

/// Turns many callers' rows into one statement. There is no timer: what has queued goes when a turn falls free.
///
/// One member's fault fails no other. A batch that the server refuses, or that meets a held lock, is tried again in
/// halves, within its turn. A single member that is still blocked moves to a queue with a turn of its own, where it is
/// tried until the lock is free or its time is up. So a batcher never uses more than `turns + 1` connections.
///
/// It has a lock and is no actor, since every caller that a batch resumes would first have to queue for the actor.
package final class Batcher<Input: Sendable, Output: Sendable>: Sendable {
    /// Runs one batch atomically, and returns an output for each input, in order.
    package typealias Operation = @Sendable ([Input]) async throws -> [Output]

    /// A class, since generic code looks up a struct's layout each time that it copies one.
    private final class Entry: Sendable {
        let input: Input
        let submittedAt = Deadline.now
        let caller: CheckedContinuation<Output, any Error>

        init(input: Input, caller: CheckedContinuation<Output, any Error>) {
            self.input = input
            self.caller = caller
        }
    }

    /// Entries that wait, and how many more tasks may start to work them off.
    private struct Queue {
        var entries: ArraySlice<Entry> = []
        var freeTurns: Int

        /// Returns whether the caller now has a turn, and so must start a task.
        mutating func add(_ entry: Entry) -> Bool {
            guard entries.count < 20_000 else {
                entry.caller.resume(throwing: DatabaseError.busy)
                return false
            }
            entries.append(entry)
            guard freeTurns > 0 else { return false }
            freeTurns -= 1
            return true
        }

        /// The next entries. Nil ends the turn.
        mutating func next(_ count: Int) -> [Entry]? {
            guard entries.isEmpty else { return take(count) }
            freeTurns += 1
            return nil
        }

        mutating func take(_ count: Int) -> [Entry] {
            defer { entries = count < entries.count ? entries.dropFirst(count) : [] }
            return Array(entries.prefix(count))
        }
    }

    /// How long a whole batch waits for a lock: enough for another batch's commit.
    private static var batchLockWait: Duration { .milliseconds(100) }
    /// How long a part of a batch waits, which only has to tell blocked members from the others.
    private static var probeLockWait: Duration { .milliseconds(2) }
    /// How long the blocked members wait in one round, all together.
    private static var roundLockWait: Duration { .milliseconds(250) }

    private let operation: Operation
    private let maximumSize: Int
    private let waiting: Mutex<Queue>
    private let blocked = Mutex(Queue(freeTurns: 1))

    /// `turns` batches run at once, each on a connection of its own.
    package init(maximumSize: Int = 128, turns: Int = 2, _ operation: @escaping Operation) {
        self.maximumSize = maximumSize
        self.operation = operation
        waiting = Mutex(Queue(freeTurns: turns))
    }

    /// Returns after the commit.
    package func submit(_ input: Input) async throws -> Output {
        try await withCheckedThrowingContinuation { caller in
            let entry = Entry(input: input, caller: caller)
            // The batch is no one caller's, so no caller's cancellation may end it. The query's limit bounds it.
            if waiting.withLock({ $0.add(entry) }) { Task.detached { await self.runWaiting() } }
        }
    }

    private func runWaiting() async {
        while let next = waiting.withLock({ $0.next(maximumSize) }) {
            let batch = failOverdue(next, after: .seconds(5), with: .busy)
            guard let outage = await run(batch, lockWait: Self.batchLockWait), outage == .timedOut || outage == .busy
            else { continue }
            // Those behind would only wait out the same outage in their turn.
            fail(waiting.withLock { $0.take(.max) }, with: outage)
        }
    }

    private func runBlocked() async {
        while let round = blocked.withLock({ $0.next(.max) }) {
            let lockWait = max(Self.roundLockWait / round.count, Self.probeLockWait)
            for entry in round {
                await run(failOverdue([entry], after: .seconds(8), with: .blocked), lockWait: lockWait)
            }
        }
    }

    /// Answers each member, or moves it to the blocked queue. Returns the outage, if one failed them.
    @discardableResult
    private func run(_ batch: [Entry], lockWait: Duration) async -> DatabaseError? {
        guard !batch.isEmpty else { return nil }
        do {
            let inputs = batch.map { $0.input }
            let outputs = try await Database.$lockWait.withValue(lockWait) { try await operation(inputs) }
            guard outputs.count == batch.count else { throw DatabaseError.undecodable(column: "one for each input") }
            for index in batch.indices { batch[index].caller.resume(returning: outputs[index]) }
            return nil
        } catch let error as DatabaseError where error.mayBeOneRowsFault && batch.count > 1 {
            return await runHalves(of: batch)
        } catch DatabaseError.blocked {
            if blocked.withLock({ $0.add(batch[0]) }) { Task.detached { await self.runBlocked() } }
            return nil
        } catch {
            fail(batch, with: error)
            return (error as? DatabaseError).flatMap { $0.isOutage && !$0.mayBeOneRowsFault ? $0 : nil }
        }
    }

    private func runHalves(of batch: [Entry]) async -> DatabaseError? {
        let firstHalf = Array(batch.prefix(batch.count / 2))
        let secondHalf = Array(batch.dropFirst(firstHalf.count))
        guard let outage = await run(firstHalf, lockWait: Self.probeLockWait) else {
            return await run(secondHalf, lockWait: Self.probeLockWait)
        }
        fail(secondHalf, with: outage)
        return outage
    }

    /// Returns the entries that are still in time.
    private func failOverdue(_ entries: [Entry], after limit: Duration, with error: DatabaseError) -> [Entry] {
        let cutoff = Deadline.now - limit
        guard entries.contains(where: { $0.submittedAt < cutoff }) else { return entries }
        fail(entries.filter { $0.submittedAt < cutoff }, with: error)
        return entries.filter { $0.submittedAt >= cutoff }
    }

    private func fail(_ entries: [Entry], with error: any Error) {
        for entry in entries { entry.caller.resume(throwing: error) }
    }
}

extension Batcher where Output == Row? {
    /// For a statement that returns at most one row for each member, with the member's `place`.
    package static func matchingRows(
        maximumSize: Int = 128, turns: Int = 2, _ rows: @escaping @Sendable ([Input]) async throws -> Rows
    ) -> Batcher {
        Batcher(maximumSize: maximumSize, turns: turns) {
            try await rows($0).groupedByPlace(among: $0.count).map { $0.last }
        }
    }
}

extension Batcher where Output == Void {
    /// For a statement that has nothing to tell its members.
    package static func writing(
        maximumSize: Int = 128, turns: Int = 2, _ write: @escaping @Sendable ([Input]) async throws -> Void
    ) -> Batcher {
        Batcher(maximumSize: maximumSize, turns: turns) { batch -> [Void] in
            try await write(batch)
            return batch.map { _ in }
        }
    }
}
