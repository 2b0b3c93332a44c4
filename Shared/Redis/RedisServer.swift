import Network

/// How to reach Redis, for the connections that keep coming back to it.
package struct RedisServer: Sendable {
    /// Told nil when a connection is made, and why when it is lost or the first attempt fails.
    package typealias Observer = @Sendable (_ failure: (any Error)?) -> Void

    private let address: RedisAddress
    private let tls: TLSContext?
    package var commandLimit: Duration = .milliseconds(100)
    /// A quiet connection gets a `PING` this often, and `pingLimit` to answer it.
    package var pingInterval: Duration = .seconds(15)
    package var pingLimit: Duration = .seconds(5)

    /// For `rediss://`, the roots in `caFile` are trusted, or else the system's.
    package init(_ address: RedisAddress, caFile: String? = nil) throws(NetworkError) {
        self.address = address
        tls = address.usesTLS ? try .client(caFile: caFile) : nil
    }

    /// Runs `session` on one connection after another until cancelled. Each has answered a `PING`, and counts
    /// as made once `session` says that it works.
    func stayConnected(
        observer: @escaping Observer, _ session: (RedisConnection, _ works: () -> Void) async throws -> Never
    ) async {
        var failures = 0
        while !Task.isCancelled {
            do {
                try await session(connect()) {
                    failures = 0
                    observer(nil)
                }
            } catch {
                if failures == 0, !Task.isCancelled { observer(error) }
            }
            failures += 1
            try? await pause(for: Backoff.reconnecting.delay(afterFailures: failures))
        }
    }

    private func connect() async throws -> RedisConnection {
        let deadline = Deadline.after(pingLimit)
        let connection = RedisConnection(
            try await SocketStream.connect(to: address.endpoint, tls: tls, until: deadline))
        try await connection.send(address.greeting, stallLimit: pingLimit)
        var replies: [RedisReply] = []
        while replies.count < address.greeting.count { replies += try await connection.receive(until: deadline) }
        for case .error(let message) in replies { throw RedisError(reply: message) }
        return connection
    }
}

/// One connection, which closes when it is released.
struct RedisConnection {
    let stream: SocketStream
    private let reader = ReplyReader()

    init(_ stream: SocketStream) { self.stream = stream }

    func send(_ commands: [RedisCommand], stallLimit: Duration) async throws {
        try await stream.write(commands.flatMap(\.bytes), stallLimit: stallLimit)
    }

    /// The replies that one read completes, which may be none.
    func receive(until deadline: Deadline) async throws -> [RedisReply] {
        try reader.replies(in: await stream.read(until: deadline))
    }
}
