import Network
import Redis
import Synchronization

/// Carries hints between replicas. Pub/sub loses messages, so whoever watches must also look now and then.
package final class EventBus: Sendable {
    private struct State {
        var kinds: Set<Hint.Kind> = []
        var bells: [Hint: [Doorbell]] = [:]
    }

    private let server: RedisServer
    private let client: RedisClient
    private let log: Logger
    /// Behind a lock, since messages arrive in a synchronous callback.
    private let state = Mutex(State())

    init(server: RedisServer, client: RedisClient, log: Logger) {
        self.server = server
        self.client = client
        self.log = log
    }

    /// Call after the commit. It waits for nothing and cannot fail; without Redis, only this replica hears.
    package func publish(_ hint: Hint) {
        ring(for: hint)
        client.post(RedisCommand(["PUBLISH", hint.kind.channel, hint.id]))
    }

    /// Declares, while a service is being assembled, a kind of hint that it will watch.
    package func listen(to kind: Hint.Kind) {
        state.withLock { _ = $0.kinds.insert(kind) }
    }

    /// While `body` runs, its bell rings for each of these hints, and whenever some may have been missed. Bells
    /// ring in the order that their watches began.
    package func watching<Value>(_ hints: [Hint], _ body: (Doorbell) async throws -> Value) async rethrows -> Value {
        let bell = Doorbell()
        state.withLock { state in
            for hint in hints { state.bells[hint, default: []].append(bell) }
        }
        defer {
            state.withLock { state in
                for hint in hints {
                    let others = state.bells[hint]?.filter { $0 !== bell }
                    state.bells[hint] = others?.isEmpty == false ? others : nil
                }
            }
        }
        return try await body(bell)
    }

    /// Holds this replica's one subscription until cancelled.
    func run() async {
        let channels = state.withLock { $0.kinds.map(\.channel) }
        guard !channels.isEmpty else { return }
        let observer: RedisServer.Observer = { [log] failure in
            if let failure { log.warning("not subscribed to Redis, so polling", error: failure) }
        }
        await RedisSubscriber(server).run(channels: channels, observer: observer) { notice in
            switch notice {
            case .message(let id, let channel):
                ring(for: Hint(Hint.Kind(channel), id: id))
            case .subscribed(let channel):
                let watched = state.withLock { $0.bells.keys.filter { $0.kind.channel == channel } }
                for hint in watched { ring(for: hint) }
            }
        }
    }

    private func ring(for hint: Hint) {
        for bell in state.withLock({ $0.bells[hint] ?? [] }) { bell.ring() }
    }
}
