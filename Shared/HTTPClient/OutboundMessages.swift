import WireModels

package struct OutboundRequest: Sendable, CustomStringConvertible {
    package var method: HTTPMethod
    /// Credentials in it are sent as `Basic`.
    package var url: String
    package var headers: HTTPHeaders
    package var body: [UInt8]

    package init(_ method: HTTPMethod, _ url: String, headers: HTTPHeaders = [:], body: [UInt8] = []) {
        (self.method, self.url, self.headers, self.body) = (method, url, headers, body)
    }

    package init(_ method: HTTPMethod, _ url: String, headers: HTTPHeaders = [:], json value: some Encodable) throws {
        self.init(method, url, headers: headers, body: try JSON.encode(value))
        self.headers["Content-Type"] = "application/json"
    }

    package var description: String { "OutboundRequest(redacted)" }
}

package struct OutboundResponse: Sendable {
    package var status: HTTPStatus
    package var headers: HTTPHeaders
    package var body: [UInt8]

    package init(status: HTTPStatus, headers: HTTPHeaders, body: [UInt8]) {
        (self.status, self.headers, self.body) = (status, headers, body)
    }
}

/// Why no answer came. A reason is one of libcurl's fixed texts, so it holds no URL and no data.
package enum OutboundError: Error, Equatable {
    case timedOut
    /// The peer's certificate is not one that we trust for its name, or the handshake failed.
    case tls(reason: String)
    case answerTooLarge
    case failed(reason: String)
}
