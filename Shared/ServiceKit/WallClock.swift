import FoundationEssentials

/// The time that every expiry is measured by. It is bound into SQL, so that a test can move it.
package struct WallClock: Sendable {
    private let read: @Sendable () -> Date

    package init(_ read: @escaping @Sendable () -> Date) { self.read = read }

    package static let system = WallClock { Date() }

    package var now: Date { read() }
}
