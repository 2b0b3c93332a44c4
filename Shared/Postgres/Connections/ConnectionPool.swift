import Network
import Primitives

/// Lends connections in the order that they were asked for, and opens them, one at a time, as they are needed.
actor ConnectionPool {
    nonisolated var unownedExecutor: UnownedSerialExecutor { EventLoop.executor }

    /// How long a statement waits for a lock while the pool is congested.
    private static let congestedLockWait = Duration.milliseconds(500)

    private let configuration: Database.Configuration
    private let idle: Semaphore<PostgresConnection>
    /// Rung when another connection may be called for.
    private let demand = Doorbell()
    /// When each connection that is in use was lent.
    private var lentAt: [ObjectIdentifier: Deadline] = [:]
    private var hasEnded = false
    private var openCount = 0
    private var waitCount = 0

    init(_ configuration: Database.Configuration) {
        self.configuration = configuration
        idle = Semaphore([], maximumWaiters: configuration.maximumWaiters)
    }

    var statistics: Database.Statistics {
        .init(openConnections: openCount, waitingCallers: idle.waiterCount, waits: waitCount)
    }

    /// Opens connections as callers need them. Once it is cancelled it closes them, and the pool lends no more.
    func run() async {
        var failures = 0
        while (try? await demand.wait(until: .never)) != nil {
            while idle.waiterCount > 0, openCount < configuration.poolSize, !Task.isCancelled {
                if failures > 0 { try? await pause(for: Backoff.reconnecting.delay(afterFailures: failures)) }
                failures = await connect() ? 0 : failures + 1
            }
        }
        hasEnded = true
        idle.failWaiters(with: DatabaseError.connectionLost)
        while let connection = idle.tryAcquire() { await discard(connection) }
    }

    /// Borrows, runs and returns in one visit to the loop.
    func execute(_ query: PostgresConnection.Query, until deadline: Deadline) async throws(DatabaseError) -> Rows {
        let connection = try await acquire()
        var timeouts = currentTimeouts
        // After a long wait for the connection we give up sooner, and so must the server.
        let remaining = max(deadline - .now, .milliseconds(1))
        if remaining < timeouts.statement - .milliseconds(500) { timeouts.statement = remaining }
        do {
            let rows = try await connection.execute(query, under: timeouts, until: deadline)
            await release(connection)
            return rows
        } catch {
            await release(connection)
            throw error
        }
    }

    /// Lends a connection, with the statements that begin a transaction on it. The caller must release it.
    func lendForTransaction() async throws(DatabaseError) -> (PostgresConnection, opening: [SQL]) {
        let connection = try await acquire()
        return (connection, await ["BEGIN"] + connection.adopt(currentTimeouts))
    }

    private var currentTimeouts: ServerTimeouts {
        var timeouts = configuration.timeouts
        timeouts.lock = Database.lockWait ?? (isCongested ? Self.congestedLockWait : .zero)
        return timeouts
    }

    /// Whether a quarter of the pool has been out for over a second, as when requests queue behind one lock. Further
    /// statements then wait only briefly for a lock, which keeps connections free for those that need none.
    private var isCongested: Bool {
        let longAgo = Deadline.now - .seconds(1)
        return lentAt.values.count { $0 < longAgo } * 4 >= configuration.poolSize
    }

    private func acquire() async throws(DatabaseError) -> PostgresConnection {
        while !hasEnded {
            let connection = if let free = idle.tryAcquire() { free } else { try await waitForConnection() }
            if await connection.isReusable {
                lentAt[ObjectIdentifier(connection)] = .now
                return connection
            }
            await discard(connection)
        }
        throw .connectionLost
    }

    private func waitForConnection() async throws(DatabaseError) -> PostgresConnection {
        waitCount += 1
        do {
            return try await idle.acquire(until: .after(configuration.waitLimit), throughCancellation: true) {
                if openCount < configuration.poolSize { demand.ring() }
            }
        } catch {
            throw error as? DatabaseError ?? .busy
        }
    }

    func release(_ connection: PostgresConnection) async {
        lentAt[ObjectIdentifier(connection)] = nil
        if await connection.isReusable, !hasEnded { idle.release(connection) } else { await discard(connection) }
    }

    private func discard(_ connection: PostgresConnection) async {
        await connection.close()
        openCount -= 1
        demand.ring()
    }

    /// The new connection goes to whoever waits by then. Returns whether there is one.
    private func connect() async -> Bool {
        do {
            let connection = try await PostgresConnection(configuration)
            openCount += 1
            idle.release(connection)
            return true
        } catch {
            // While other connections work, as when the server has no more to give, waiting for them is better.
            if openCount == 0 { idle.failWaiters(with: error as? DatabaseError ?? .cannotConnect(reason: "\(error)")) }
            return false
        }
    }
}
