internal import CLibpq
import Network
import Primitives

/// One connection, which suspends instead of blocking.
///
/// The pool lends it to one task at a time: isolation alone would let two queries interleave at an `await`.
actor PostgresConnection {
    nonisolated var unownedExecutor: UnownedSerialExecutor { EventLoop.executor }

    fileprivate struct Statement: Hashable {
        let text: String
        let types: [UInt32]
    }

    /// SQL as libpq takes it. The caller's thread puts it together, to spare the loop.
    struct Query {
        fileprivate let statement: Statement
        fileprivate let values: [[UInt8]?]

        init(_ sql: SQL) {
            statement = Statement(text: sql.text, types: sql.parameters.map(\.type.oid))
            values = sql.parameters.map(\.bytes)
        }
    }

    /// A plan is made once and kept, so one made while a table is empty must still suit it at a million rows. Ruling
    /// out a scan inflates the cost of those that remain, which would set off the JIT compiler.
    private static let planning = "SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET jit = off"

    private var handle: PostgresHandle?
    private var watch: Readiness.Watch?
    private let bells = Readiness()
    private let retirement: Deadline
    /// The names of prepared statements; nil where a pooler in front forbids them.
    private var prepared: [Statement: String]?
    /// The limits that the session has; nil where a pooler in front forbids session state.
    private var sessionTimeouts: ServerTimeouts?
    /// How long the borrower's statements wait for a lock.
    private var lockWait = Duration.zero
    /// Whether the exchange under way has read from the socket yet.
    private var hasRead = false

    init(_ configuration: Database.Configuration) async throws {
        let handle = try await DedicatedThread.run(named: "postgres", until: .never) {
            try PostgresHandle(url: configuration.url, applicationName: configuration.applicationName)
        }
        self.handle = handle
        retirement = .after(configuration.connectionLifetime)
        prepared = configuration.preparesStatements ? [:] : nil
        sessionTimeouts = configuration.preparesStatements ? configuration.timeouts : nil
        watch = Readiness.Watch(PQsocket(handle.pointer), ringing: bells)
        guard let sessionTimeouts else { return }
        try await run(script: sessionTimeouts.sessionScript + Self.planning, until: .after(configuration.queryLimit))
    }

    isolated deinit { close() }

    /// Not broken, hung up on, too old, or left inside a transaction.
    var isReusable: Bool {
        handle.map { PQtransactionStatus($0.pointer) == PQTRANS_IDLE } == true && !bells.hangUp.isOpen
            && .now < retirement
    }

    var isInTransaction: Bool { handle.map { PQtransactionStatus($0.pointer) != PQTRANS_IDLE } ?? false }

    func close() {
        watch = nil
        handle = nil
    }

    /// Several statements without parameters.
    func run(script: String, until deadline: Deadline) async throws(DatabaseError) {
        _ = try await exchange(until: deadline) { PQsendQuery($0, script) }
    }

    /// Takes note of a borrower's limits. Returns what must go ahead of its statements, in their transaction.
    func adopt(_ timeouts: ServerTimeouts) -> [SQL] {
        lockWait = timeouts.lock
        return timeouts == sessionTimeouts ? [] : [timeouts.localStatement]
    }

    /// Runs a statement in a transaction of its own. Its wait for a lock stays with the session, so that batch after
    /// batch need not set it again.
    func execute(_ query: Query, under timeouts: ServerTimeouts, until deadline: Deadline) async throws(DatabaseError)
        -> Rows
    {
        var kept = sessionTimeouts
        kept?.lock = timeouts.lock
        let local = adopt(timeouts)
        guard !local.isEmpty, kept == timeouts else {
            return try await execute(local.map(Query.init) + [query], until: deadline)
        }
        let rows = try await execute([Query(timeouts.sessionLockStatement), query], until: deadline)
        sessionTimeouts = kept
        return rows
    }

    /// Runs statements in order and in one round trip, up to the first that fails. Returns the rows of the last.
    func execute(_ queries: [Query], until deadline: Deadline) async throws(DatabaseError) -> Rows {
        var names: [String?] = []
        for query in queries { names.append(try await prepare(query.statement, until: deadline)) }
        return try await exchange(until: deadline) { connection in
            if queries.count == 1 { return Self.send(queries[0], preparedAs: names[0], on: connection) }
            let isSent =
                PQenterPipelineMode(connection) == 1
                && zip(queries, names).allSatisfy { Self.send($0, preparedAs: $1, on: connection) == 1 }
            return isSent ? PQpipelineSync(connection) : 0
        }
    }

    private static func send(_ query: Query, preparedAs name: String?, on connection: OpaquePointer) -> Int32 {
        let count = Int32(clamping: query.values.count)
        let lengths = query.values.map { Int32(clamping: $0?.count ?? 0) }
        let binary = [Int32](repeating: 1, count: query.values.count)
        return withCStrings(query.values) { values in
            if let name { return PQsendQueryPrepared(connection, name, count, values, lengths, binary, 1) }
            let statement = query.statement
            return PQsendQueryParams(connection, statement.text, count, statement.types, values, lengths, binary, 1)
        }
    }

    private func prepare(_ statement: Statement, until deadline: Deadline) async throws(DatabaseError) -> String? {
        if let name = prepared?[statement] { return name }
        guard let count = prepared?.count, count < 512 else { return nil }
        // Preparing takes locks too, and must not give up as soon as an earlier borrower's statement would have.
        if var timeouts = sessionTimeouts, timeouts.lock != lockWait, !isInTransaction {
            timeouts.lock = lockWait
            try await run(script: timeouts.sessionScript, until: deadline)
            sessionTimeouts = timeouts
        }
        let name = "s\(count)"
        _ = try await exchange(until: deadline) {
            PQsendPrepare($0, name, statement.text, Int32(clamping: statement.types.count), statement.types)
        }
        prepared?[statement] = name
        return name
    }

    /// Reads until the server is ready again: a result that comes before that may not have been committed.
    private func exchange(until deadline: Deadline, send: (OpaquePointer) -> Int32) async throws(DatabaseError) -> Rows
    {
        guard let handle else { throw .connectionLost }
        var last: QueryResult?
        var failure: DatabaseError?
        do throws(DatabaseError) {
            guard send(handle.pointer) == 1 else { throw .connectionLost }
            try await flush(handle, until: deadline)
            hasRead = false
            while let result = try await nextResult(handle, until: deadline) {
                last = result
                failure = failure ?? result.error
            }
        } catch {
            close()
            throw error
        }
        if failure?.spoilsConnection == true { close() }
        guard let last, failure == nil else { throw failure ?? .connectionLost }
        return Rows(last)
    }

    private func flush(_ handle: PostgresHandle, until deadline: Deadline) async throws(DatabaseError) {
        while case let status = PQflush(handle.pointer), status != 0 {
            guard status == 1 else { throw .connectionLost }
            try await wait(for: bells.writable, until: deadline)
        }
    }

    /// Nil once the server is ready again. A pipeline has a nil after each statement, and ends with a result of its own.
    private func nextResult(_ handle: PostgresHandle, until deadline: Deadline) async throws(DatabaseError)
        -> QueryResult?
    {
        let result = try await read(handle, until: deadline)
        guard PQpipelineStatus(handle.pointer) != PQ_PIPELINE_OFF else { return result }
        guard let result = result == nil ? try await read(handle, until: deadline) : result else {
            throw .connectionLost
        }
        guard result.endsPipeline else { return result }
        guard PQexitPipelineMode(handle.pointer) == 1 else { throw .connectionLost }
        return nil
    }

    private func read(_ handle: PostgresHandle, until deadline: Deadline) async throws(DatabaseError) -> QueryResult? {
        while PQisBusy(handle.pointer) == 1 {
            // One read may leave bytes behind, in TLS or in the socket, for which no bell will ring.
            let hasMore = hasRead && (shim_pq_has_pending_tls(handle.pointer) || watch?.hasInput == true)
            if !hasMore { try await wait(for: bells.readable, until: deadline) }
            guard PQconsumeInput(handle.pointer) == 1 else { throw .connectionLost }
            hasRead = true
        }
        return PQgetResult(handle.pointer).map(QueryResult.init)
    }

    /// A cancelled caller waits its query out, or clients that hang up could make us drop connections at will.
    /// A migration has no deadline, so only cancellation can end its wait.
    private func wait(for bell: Doorbell, until deadline: Deadline) async throws(DatabaseError) {
        let wasRung =
            deadline < .never
            ? await bell.waitThroughCancellation(until: deadline) : (try? await bell.wait(until: deadline))
        guard wasRung == true else { throw .timedOut }
    }
}
