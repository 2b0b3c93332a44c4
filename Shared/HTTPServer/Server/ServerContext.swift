import FoundationEssentials
import Network
import Synchronization
import WireModels

/// What all of a server's connections share, whichever version of HTTP they speak.
final class ServerContext: Sendable {
    let limits: ServerLimits
    let bodyMemory: BodyMemory
    let stopping: Latch
    private let trustedProxies: [IPNetwork]
    private let responder: Responder
    private let observer: Server.Observer
    private let date = Mutex((second: 0, text: ""))

    /// A response, and the memory that it holds until it has been sent.
    struct Answer {
        let response: Response
        let memory: BodyMemory.Share?
    }

    init(
        _ configuration: Server.Configuration, stopping: Latch, responder: @escaping Responder,
        observer: @escaping Server.Observer
    ) {
        (limits, trustedProxies) = (configuration.limits, configuration.trustedProxies)
        bodyMemory = BodyMemory(limit: limits.bodyMemory)
        (self.stopping, self.responder, self.observer) = (stopping, responder, observer)
    }

    /// Runs the handler off the loop, so that handlers use every core.
    @concurrent
    func answer(_ head: RequestHead, body: RequestBody, from peer: IPAddress, hangUp: Latch) async -> Answer {
        let start = Deadline.now
        let request = Request(head, body: body, client: client(of: head, from: peer), hangUp: hangUp)
        var response = await responder(request)
        var memory: BodyMemory.Share?
        // Small answers pass uncounted, so that the acknowledgement of a commit is never withheld.
        if case .bytes(let bytes) = response.body, bytes.count > 16_384 {
            memory = bodyMemory.share()
            do { try memory?.grow(by: bytes.count) } catch { response.replace(with: error) }
        }
        observer(head.method, response, .now - start)
        return Answer(response: framed(response), memory: memory)
    }

    /// For a request that never reached a route.
    func refuse(_ error: HTTPError) -> Answer {
        observer(nil, error.response, .zero)
        return Answer(response: framed(error.response), memory: nil)
    }

    private func framed(_ response: consuming Response) -> Response {
        if !response.forbidsBody { response.headers.add("Content-Length", String(response.body.length)) }
        let now = Date()
        let text = date.withLock { date in
            if date.second != now.unixSeconds { date = (now.unixSeconds, Timestamp.http(now)) }
            return date.text
        }
        response.headers.add("Date", text)
        return response
    }

    /// The rightmost forwarded address that is not a trusted proxy's: anything to its left may be made up.
    private func client(of head: RequestHead, from peer: IPAddress) -> IPAddress {
        func isProxy(_ address: IPAddress) -> Bool { trustedProxies.contains { $0.contains(address) } }
        guard isProxy(peer) else { return peer }
        var client = peer
        for hop in head.headers.list("X-Forwarded-For").reversed() {
            guard isProxy(client), let address = IPAddress(hop) ?? Endpoint(hop).flatMap({ IPAddress($0.host) }) else {
                break
            }
            client = address
        }
        return client
    }
}

extension Response {
    /// Keeps the headers that middleware added, such as an echoed request ID.
    fileprivate mutating func replace(with error: HTTPError) {
        let refusal = error.response
        (status, body, fault) = (refusal.status, refusal.body, error)
        headers["ETag"] = nil
        for field in refusal.headers.fields { headers[field.name] = field.value }
    }
}
