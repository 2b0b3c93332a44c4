/// A failure of PostgreSQL. It holds no value from a statement, so it is safe to log.
package enum DatabaseError: Error, Equatable {
    case cannotConnect(reason: String)
    /// Whether a statement that was under way took effect is unknown, as with `timedOut`.
    case connectionLost
    case timedOut
    /// Every connection stayed in use for too long, or too many callers are waiting.
    case busy
    case refused(ServerError)
    case undecodable(column: String)

    /// Whether the server is to blame rather than the statement, so that a later try may work.
    package var isOutage: Bool {
        switch self {
        case .cannotConnect, .connectionLost, .timedOut, .busy: true
        case .refused(let error): error.endsConnection || error.isTransient
        case .undecodable: false
        }
    }

    /// The name of the unique constraint that the statement broke.
    package var brokenUniqueConstraint: String? {
        if case .refused(let error) = self, error.code == "23505" { error.constraint } else { nil }
    }
}

/// The server's refusal, without its message, which can quote data.
package struct ServerError: Equatable, Sendable {
    /// The SQLSTATE.
    package let code: String
    package let constraint: String?
    /// The server's function that refused, which tells most errors of one code apart.
    package let routine: String?

    /// A broken connection, a shutdown, or a primary that has been demoted.
    var endsConnection: Bool { code.hasPrefix("08") || code.hasPrefix("57P") || code == "25006" }

    /// A deadlock, a lack of resources, a cancelled statement or an I/O error.
    var isTransient: Bool { ["40", "53", "57", "58"].contains(where: code.hasPrefix) }
}
