import FoundationEssentials
import Network
import Primitives
import Synchronization
import WireModels

/// What all of a server's connections share, whichever version of HTTP they speak.
final class ServerContext: Sendable {
    let limits: ServerLimits
    let shares: ClientShares
    let stopping: Latch
    private let trustedProxies: [IPNetwork]
    private let responder: Responder
    private let observer: Server.Observer
    private let date = Mutex((second: 0, text: ""))

    /// A response, and the share that it holds until it has been sent.
    struct Answer {
        let response: Response
        let admission: ClientShares.Admission?
    }

    init(
        _ configuration: Server.Configuration, stopping: Latch, responder: @escaping Responder,
        observer: @escaping Server.Observer
    ) {
        limits = configuration.limits
        trustedProxies = configuration.trustedProxies
        shares = ClientShares(limits)
        self.stopping = stopping
        self.responder = responder
        self.observer = observer
    }

    /// Nil if the request's client has its share of requests under way.
    func admit(_ head: RequestHead?, from peer: IPAddress) -> ClientShares.Admission? {
        shares.admitRequest(from: head.map { client(of: $0, from: peer) } ?? peer)
    }

    func isProxy(_ address: IPAddress) -> Bool { trustedProxies.contains { $0.contains(address) } }

    /// Runs the handler off the loop, so that handlers use every core.
    @concurrent
    func answer(_ head: RequestHead, body: RequestBody, hangUp: Latch) async -> Answer {
        let start = Deadline.now
        let response = await responder(Request(head, body: body, client: body.admission.client, hangUp: hangUp))
        return answer(response, to: head.method, under: body.admission, begunAt: start)
    }

    /// Out of line, or its values would enlarge the frame of each waiting request.
    @inline(never)
    private func answer(
        _ response: consuming Response, to method: HTTPMethod, under admission: ClientShares.Admission,
        begunAt start: Deadline
    ) -> Answer {
        let held = if case .bytes(let bytes) = response.body { bytes.count } else { limits.streamedPiece }
        // Small answers pass uncounted, so that the acknowledgement of a commit is never withheld.
        if response.body.length > 16_384 {
            do { try admission.grow(by: held) } catch {
                // The handler's work is done, and only a 503 tells a client that the outcome is unknown.
                response.replace(with: .unavailable(error.message))
            }
        }
        observer(method, response, .now - start)
        return Answer(response: framed(response), admission: admission)
    }

    /// For a request that never reached a route.
    func refuse(_ error: HTTPError) -> Answer {
        observer(nil, error.response, .zero)
        return Answer(response: framed(error.response), admission: nil)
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
        status = refusal.status
        body = refusal.body
        fault = error
        headers["ETag"] = nil
        for field in refusal.headers.fields { headers[field.name] = field.value }
    }
}
