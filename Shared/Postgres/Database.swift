import Network
import WireModels

/// Somewhere to run a statement: the pool, or one transaction.
package protocol DatabaseSession: Sendable {
    @discardableResult
    func execute(_ sql: SQL) async throws(DatabaseError) -> Rows
    /// Runs `action` once what has been executed is committed: at once, outside a transaction.
    func afterCommit(_ action: @escaping @Sendable () -> Void)
}

/// A pool of connections to PostgreSQL. Without prepared statements it uses no session state, so that a
/// transaction pooler may stand in front.
package struct Database: DatabaseSession {
    package struct Configuration: Sendable {
        let url: String
        package var applicationName = "sealpost"
        package var poolSize = 16
        package var preparesStatements = true
        package var maximumWaiters = 20_000
        package var waitLimit: Duration = .seconds(5)
        /// Timed by us, since a frozen server times nothing. The wait for a connection counts towards it.
        package var queryLimit: Duration = .seconds(8)
        package var connectionLifetime: Duration = .minutes(30)

        /// Nil unless libpq can parse `url`.
        package init?(url: String) {
            guard PostgresHandle.isWellFormed(url) else { return nil }
            self.url = url
        }
    }

    package struct Statistics: Sendable {
        package let openConnections: Int
        package let waitingCallers: Int
        /// How often a caller has found no connection free.
        package let waits: Int
    }

    private let pool: ConnectionPool
    private let queryLimit: Duration

    /// Nothing connects until the first statement.
    package init(_ configuration: Configuration) {
        pool = ConnectionPool(configuration)
        queryLimit = configuration.queryLimit
    }

    package var statistics: Statistics {
        get async { await pool.statistics }
    }

    @discardableResult
    package func execute(_ sql: SQL) async throws(DatabaseError) -> Rows {
        try await pool.execute(PostgresConnection.Query(sql), until: .after(queryLimit))
    }

    package func afterCommit(_ action: @escaping @Sendable () -> Void) { action() }

    /// Commits if `body` returns, and rolls back if it throws. `body` must run one statement at a time.
    package func transaction<Value>(_ body: (Transaction) async throws -> Value) async throws -> Value {
        let deadline = Deadline.after(queryLimit)
        let connection = try await pool.acquire()
        let transaction = Transaction(on: connection, queryLimit: queryLimit)
        do {
            _ = try await connection.execute(.init("BEGIN"), until: deadline)
            let value = try await body(transaction)
            try await transaction.commit()
            await pool.release(connection)
            return value
        } catch {
            await transaction.rollBack()
            await pool.release(connection)
            throw error
        }
    }
}
