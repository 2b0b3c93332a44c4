internal import CCurl
import FoundationEssentials
import Network
import WireModels

/// Hands mail to one server, over at most four connections.
package struct SMTPClient: Sendable {
    package static let connections = 4

    package struct Server: Sendable, CustomStringConvertible {
        fileprivate let url: String
        fileprivate let requiresTLS: Bool
        fileprivate let login: (user: String, password: String)?

        package var description: String { "SMTPClient.Server(redacted)" }

        /// `smtps://`, `smtp://` which requires STARTTLS, or `smtp+plain://` which refuses credentials.
        package init?(_ text: String) {
            let ports = ["smtps": 465, "smtp": 587, "smtp+plain": 25]
            guard let parts = URLComponents(string: text), let scheme = parts.scheme?.lowercased(),
                let port = ports[scheme].flatMap({ UInt16(exactly: parts.port ?? $0) }),
                let host = parts.host, !host.isEmpty, parts.path.utf8.count <= 1, parts.query == nil,
                parts.fragment == nil
            else { return nil }
            requiresTLS = scheme != "smtp+plain"
            login = parts.user.map { ($0, parts.password ?? "") }
            guard requiresTLS || login == nil else { return nil }
            url = "\(requiresTLS ? scheme : "smtp")://\(Endpoint(host: host, port: port))"
        }
    }

    package struct Failure: Error, Equatable {
        package enum Stage: Sendable {
            /// The greeting, STARTTLS, AUTH and MAIL, which are the same for every mail.
            case session
            /// RCPT and DATA.
            case message
        }

        package let stage: Stage
        /// The server's refusal, if it gave one.
        package let code: Int?
        package let cause: OutboundError
    }

    private let server: Server
    private let caFile: String?
    private let pool = CurlPool(size: connections)

    package init(_ server: Server, caFile: String?) { (self.server, self.caFile) = (server, caFile) }

    /// Returns once the server has accepted the final dot. The addresses must hold nothing that could end a command.
    package func send(_ message: [UInt8], from sender: String, to recipient: String, until deadline: Deadline)
        async throws
    {
        try await pool.run(until: deadline) { [server, caFile] curl in
            try curl.prepare(url: server.url, schemes: "smtp,smtps", caFile: caFile, until: deadline)
            if server.requiresTLS { curl.set(CURLOPT_USE_SSL, Int(CURLUSESSL_ALL.rawValue)) }
            if let login = server.login {
                curl.set(CURLOPT_USERNAME, login.user)
                curl.set(CURLOPT_PASSWORD, login.password)
                curl.set(CURLOPT_LOGIN_OPTIONS, "AUTH=PLAIN;AUTH=LOGIN")
            }
            curl.set(CURLOPT_MAIL_FROM, "<\(sender)>")
            curl.set(CURLOPT_MAIL_RCPT, lines: ["<\(recipient)>".bytes])
            curl.set(CURLOPT_UPLOAD, 1)
            let dialogue = Dialogue(message)
            dialogue.attach(to: curl)
            // libcurl says QUIT when it closes a kept connection, long after `dialogue` is gone.
            defer { withExtendedLifetime(dialogue) { curl.set(CURLOPT_VERBOSE, 0) } }
            do throws(OutboundError) {
                try curl.perform()
            } catch {
                throw Failure(stage: dialogue.stage, code: dialogue.refusal, cause: error)
            }
        }
    }
}

/// Feeds libcurl the message, and follows the commands, since libcurl reports a refused MAIL and RCPT alike.
private final class Dialogue {
    private(set) var stage = SMTPClient.Failure.Stage.session
    private(set) var refusal: Int?
    private var unsent: ArraySlice<UInt8>

    init(_ message: [UInt8]) { unsent = message[...] }

    func attach(to curl: CurlHandle) {
        for option in [CURLOPT_READDATA, CURLOPT_DEBUGDATA] {
            shim_curl_set_pointer(curl.pointer, option, Unmanaged.passUnretained(self).toOpaque())
        }
        shim_curl_set_callback(curl.pointer, CURLOPT_READFUNCTION) { buffer, _, count, context in
            dialogue(context)?.fill(UnsafeMutableRawBufferPointer(start: buffer, count: count)) ?? 0
        }
        shim_curl_set_debug_callback(curl.pointer) { _, kind, data, count, context in
            dialogue(context)?.note(kind, UnsafeRawBufferPointer(start: data, count: count))
            return 0
        }
        curl.set(CURLOPT_VERBOSE, 1)
    }

    private func fill(_ buffer: UnsafeMutableRawBufferPointer) -> Int {
        let piece = unsent.prefix(buffer.count)
        buffer.copyBytes(from: piece)
        unsent = unsent.dropFirst(piece.count)
        return piece.count
    }

    private func note(_ kind: curl_infotype, _ line: UnsafeRawBufferPointer) {
        if kind == CURLINFO_HEADER_OUT, !line.starts(with: "QUIT".utf8) {
            refusal = nil
            if line.starts(with: "RCPT ".utf8) { stage = .message }
        } else if kind == CURLINFO_HEADER_IN, refusal == nil, let code = Int(digits: line.prefix(3)), code >= 400 {
            refusal = code
        }
    }
}

private func dialogue(_ context: UnsafeMutableRawPointer?) -> Dialogue? {
    context.map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
}
