import Postgres
import Primitives
import ServiceKit

/// A queue within the outbox, so that one stalled consumer delays no other.
package struct Lane: Hashable, Sendable {
    /// How the outbox treats the rows of a lane.
    package struct Policy: Hashable, Sendable {
        /// Whether a row may hold a live code or an address. If so it is stored sealed, since backups outlast an erase,
        /// and is erased when it dies. A row that is not sealed keeps its request, so that it can be replayed.
        package let isSealed: Bool
        /// How long one attempt may take.
        package let attemptLimit: Duration

        package init(isSealed: Bool = true, attemptLimit: Duration = .seconds(20)) {
            self.isSealed = isSealed
            self.attemptLimit = attemptLimit
        }
    }

    /// No app or host can have this name.
    private static let bulkSuffix = "/~bulk"

    /// Stored with each row: a family, and then any qualifiers, joined by slashes.
    package let name: String
    /// A channel, or the service that consumes the lane's facts.
    package let family: String
    package let policy: Policy

    package init(named name: String, policy: Policy = Policy()) {
        self.name = name
        self.policy = policy
        family = name.cut(at: "/")?.head ?? name
    }

    /// Where what is sent to many waits. The lane's own worker takes from it when it has nothing else.
    package var bulk: Lane { Lane(named: name + Self.bulkSuffix, policy: policy) }
    var isBulk: Bool { name.hasSuffix(Self.bulkSuffix) }

    /// Says that the lane has new rows.
    var filled: Hint { Hint(.laneFilled, id: name) }
    /// Says that the lane has new batches.
    var batched: Hint { Hint(.laneBatched, id: name) }
}

extension Lane: PostgresEncodable {
    package static var postgresType: PostgresType { .text }
    package var postgresBytes: [UInt8]? { name.bytes }
}

extension Hint.Kind {
    static let laneFilled = Hint.Kind("outbox-filled")
    static let laneBatched = Hint.Kind("outbox-batched")
}
