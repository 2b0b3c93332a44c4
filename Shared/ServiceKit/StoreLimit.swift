import Synchronization

/// Whether a store that strangers can write to has passed its size, as its last sweep measured it.
package final class StoreLimit: Sendable {
    private let name: String
    private let maximumBytes: Int
    private let storedBytes: Series
    private let log: Logger
    private let hasPassed = Atomic(false)

    /// `contents` is the help of the metric `<name>_stored_bytes`.
    package init(_ name: String, holding contents: String, upTo maximumBytes: Int, on platform: Platform) {
        (self.name, self.maximumBytes, log) = (name, maximumBytes, platform.log)
        storedBytes = platform.metrics.gauge("\(name)_stored_bytes", "\(contents), at the last sweep.")
    }

    package var isReached: Bool { hasPassed.load(ordering: .relaxed) }

    package func record(_ bytes: Int) {
        hasPassed.store(bytes > maximumBytes, ordering: .relaxed)
        storedBytes.set(Double(bytes))
        if isReached { log.warning("a store is full, so it takes nothing new", ["store": name]) }
    }
}
