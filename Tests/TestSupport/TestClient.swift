import Network
import WireModels

/// HTTP/1.1 over TLS, with a connection for each request.
package struct TestClient: Sendable {
    package struct Answer: Sendable {
        package let status: HTTPStatus
        package let headers: HTTPHeaders
        package let body: [UInt8]

        package var text: String { String(utf8: body) }

        package func json<Value: Decodable>(_ type: Value.Type = Value.self) throws -> Value {
            try JSON.decode(from: body)
        }
    }

    private let port: UInt16

    package init(port: UInt16) { self.port = port }

    package func connect(protocols: [String] = []) async throws -> SocketStream {
        let tls = try TLSContext.client(caFile: TestStack.setting("INTERNAL_CA_FILE"), protocols: protocols)
        return try await SocketStream.connect(
            to: Endpoint(host: "127.0.0.1", port: port), tls: tls, until: .after(.seconds(10)))
    }

    @discardableResult
    package func send(_ method: HTTPMethod, _ path: String, headers: HTTPHeaders = [:], body: [UInt8] = []) async throws
        -> Answer
    {
        let fields =
            headers.fields + [("Host", "localhost"), ("Connection", "close"), ("Content-Length", "\(body.count)")]
        let stream = try await connect()
        try await stream.send(
            "\(method.rawValue) \(path) HTTP/1.1\r\n\(fields.map { "\($0): \($1)\r\n" }.joined())\r\n".bytes + body)
        let bytes = try await stream.readToEnd()
        let blank = bytes.firstRange(of: "\r\n\r\n".utf8) ?? 0..<0
        let lines = String(utf8: bytes[..<blank.lowerBound]).items(separatedBy: "\n")
        return Answer(
            status: HTTPStatus(Int(digits: bytes.dropFirst(9).prefix(3)) ?? 0),
            headers: HTTPHeaders(lines.compactMap { $0.cut(at: ":") }.map { ($0.head, $0.tail.trimmed) }),
            body: Array(bytes[blank.upperBound...]))
    }
}

extension SocketStream {
    package func send(_ bytes: [UInt8]) async throws { try await write(bytes, stallLimit: .seconds(10)) }

    /// All that comes until the peer closes. It throws if that takes 20 s.
    package func readToEnd() async throws -> [UInt8] {
        let deadline = Deadline.after(.seconds(20))
        var bytes: [UInt8] = []
        do {
            while true { bytes += try await read(until: deadline) }
        } catch NetworkError.closed {
            return bytes
        }
    }
}
