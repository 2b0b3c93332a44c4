import Network

/// Lends connections in the order that they were asked for, and opens them, one at a time, as they are needed.
actor ConnectionPool {
    nonisolated var unownedExecutor: UnownedSerialExecutor { EventLoop.executor }

    private final class Waiter {
        let bell = Doorbell()
        var outcome: Result<PostgresConnection, DatabaseError>?
    }

    private let configuration: Database.Configuration
    private var idle: [PostgresConnection] = []
    private var waiters: ArraySlice<Waiter> = []
    private var isConnecting = false
    private var failedAttempts = 0
    private var openCount = 0
    private var waitCount = 0

    init(_ configuration: Database.Configuration) { self.configuration = configuration }

    var statistics: Database.Statistics {
        .init(openConnections: openCount, waitingCallers: waiters.count, waits: waitCount)
    }

    /// Borrows, runs and returns in one visit to the loop.
    func execute(_ query: PostgresConnection.Query, until deadline: Deadline) async throws(DatabaseError) -> Rows {
        let connection = try await acquire()
        do {
            let rows = try await connection.execute(query, until: deadline)
            await release(connection)
            return rows
        } catch {
            await release(connection)
            throw error
        }
    }

    func acquire() async throws(DatabaseError) -> PostgresConnection {
        while let connection = idle.popLast() {
            if await connection.isReusable { return connection }
            openCount -= 1
        }
        guard waiters.count < configuration.maximumWaiters else { throw .busy }
        let waiter = Waiter()
        waiters.append(waiter)
        waitCount += 1
        growIfNeeded()
        _ = await waiter.bell.waitThroughCancellation(until: .after(configuration.waitLimit))
        if let outcome = waiter.outcome { return try outcome.get() }
        if let index = waiters.firstIndex(where: { $0 === waiter }) {
            waiters = index == waiters.startIndex ? waiters.dropFirst() : waiters[..<index] + waiters[(index + 1)...]
        }
        throw .busy
    }

    func release(_ connection: PostgresConnection) async {
        if await connection.isReusable { return offer(connection) }
        await connection.close()
        openCount -= 1
        growIfNeeded()
    }

    private func offer(_ connection: PostgresConnection) {
        guard let waiter = waiters.popFirst() else { return idle.append(connection) }
        waiter.outcome = .success(connection)
        waiter.bell.ring()
    }

    private func growIfNeeded() {
        guard !isConnecting, !waiters.isEmpty, openCount < configuration.poolSize else { return }
        isConnecting = true
        // The attempt is the pool's own: it serves whoever waits when it ends, and libpq's time-out bounds it.
        Task { await connect() }
    }

    private func connect() async {
        if failedAttempts > 0 { try? await pause(for: Backoff.reconnecting.delay(afterFailures: failedAttempts)) }
        do {
            let connection = try await PostgresConnection(configuration)
            (openCount, failedAttempts) = (openCount + 1, 0)
            offer(connection)
        } catch {
            failedAttempts += 1
            // While other connections work, as when the server has no more to give, waiting for them is better.
            if openCount == 0 { failWaiters(with: error as? DatabaseError ?? .cannotConnect(reason: "\(error)")) }
        }
        isConnecting = false
        growIfNeeded()
    }

    private func failWaiters(with error: DatabaseError) {
        while let waiter = waiters.popFirst() {
            waiter.outcome = .failure(error)
            waiter.bell.ring()
        }
    }
}
