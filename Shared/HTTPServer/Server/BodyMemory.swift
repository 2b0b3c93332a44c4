import Synchronization

/// The process's budget for bodies held in memory.
final class BodyMemory: Sendable {
    private let available: Atomic<Int>

    init(limit: Int) { available = Atomic(limit) }

    func share() -> Share { Share(of: self) }

    /// One body's part, which goes back when this is released.
    final class Share: Sendable {
        private let memory: BodyMemory
        private let held = Atomic(0)

        fileprivate init(of memory: BodyMemory) { self.memory = memory }

        deinit { shrink(by: held.load(ordering: .relaxed)) }

        func grow(by count: Int) throws(HTTPError) {
            held.add(count, ordering: .relaxed)
            guard memory.available.subtract(count, ordering: .relaxed).newValue >= 0 else {
                shrink(by: count)
                throw .unavailable("The server holds too many bodies in memory.")
            }
        }

        func shrink(by count: Int) {
            held.subtract(count, ordering: .relaxed)
            memory.available.add(count, ordering: .relaxed)
        }
    }
}
