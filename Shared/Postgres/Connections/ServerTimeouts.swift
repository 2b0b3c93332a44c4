import Primitives

/// The time limits that PostgreSQL itself enforces, so that they hold even when our process is frozen or gone.
struct ServerTimeouts: Equatable, Sendable {
    /// `statement_timeout`. Zero means no limit.
    var statement: Duration
    /// `lock_timeout`. Zero means no limit.
    var lock: Duration = .zero
    /// `idle_in_transaction_session_timeout`.
    var idleTransaction: Duration

    /// Sets the limits for the rest of the session.
    var sessionScript: String {
        """
        SET statement_timeout = \(Self.text(statement));
        SET lock_timeout = \(Self.text(lock));
        SET idle_in_transaction_session_timeout = \(Self.text(idleTransaction));
        """
    }

    /// Sets the limits until the transaction ends, which a transaction pooler allows. A pipeline with no `BEGIN` is
    /// one transaction.
    var localStatement: SQL {
        """
        SELECT set_config('statement_timeout', \(Self.text(statement)), true),
            set_config('lock_timeout', \(Self.text(lock)), true),
            set_config('idle_in_transaction_session_timeout', \(Self.text(idleTransaction)), true)
        """
    }

    /// Sets the wait for a lock for the rest of the session, provided that its transaction commits.
    var sessionLockStatement: SQL { "SELECT set_config('lock_timeout', \(Self.text(lock)), false)" }

    /// In milliseconds, rounded up so that a short limit does not become none.
    private static func text(_ limit: Duration) -> String { String(Int((limit.seconds * 1000).rounded(.up))) }
}
