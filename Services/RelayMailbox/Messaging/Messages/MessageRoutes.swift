import FoundationEssentials
import HTTPServer
import WireModels

struct MessageRoutes: Sendable {
    let gate: Gate
    let queue: MessageQueue
    let sorter: MessageSorter

    var all: [Route] {
        [
            gate.account(.post, "/messages", send),
            gate.account(.get, "/messages") { try await Response(json: queue.firstPage(for: $1)) },
            gate.account(.delete, "/messages/uuid/{guid}", acknowledge),
            gate.peer(.put, "/message", receive),
        ]
    }

    private func send(_ request: Request, _ account: Account) async throws -> Response {
        let body = try await request.messagingBody(SendMessagesRequest.self)
        return try await Response(json: sorter.send(body.messages, from: account))
    }

    private func acknowledge(_ request: Request, _ account: Account) async throws -> Response {
        guard let guid = UUID(canonical: request.parameters["guid"] ?? "") else { throw MessagingError.malformedGUID }
        try await queue.acknowledge(guid, by: account)
        return Response(.ok)
    }

    private func receive(_ request: Request, _ peer: Peer) async throws -> Response {
        try await sorter.receive(request.messagingBody(), from: peer)
        return Response(.ok)
    }
}
