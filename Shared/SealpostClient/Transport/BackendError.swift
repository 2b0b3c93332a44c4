/// What can go wrong with a call in any protocol.
public enum BackendError: Error, Equatable {
    /// The address is not `https://host[:port][/path]`.
    case invalidURL
    /// No answer came, so the call may or may not have taken effect.
    case unreachable(reason: String)
    /// The certificate is not trusted for that host, or matches no pin.
    case untrusted(reason: String)
    case rateLimited(retryAfter: Duration)
    /// The service, or a proxy before it, answered with a 5xx status.
    case unavailable(HTTPStatus, retryAfter: Duration)
    /// A refusal for which the protocol's own error type has no case, with the service's words.
    case refused(HTTPStatus, message: String)
    /// The answer is not one that the protocol allows.
    case unexpectedAnswer(String)

    /// Nil if trying again would change nothing.
    var waitBeforeRetry: Duration? {
        switch self {
        case .unreachable: .zero
        case .rateLimited(let wait), .unavailable(_, let wait): wait
        case .invalidURL, .untrusted, .refused, .unexpectedAnswer: nil
        }
    }

    init(transport error: any Error) {
        self =
            switch error as? OutboundError {
            // The text of an error that we do not know might hold the URL, which can open a mailbox.
            case nil: .unreachable(reason: "\(type(of: error))")
            case .timedOut: .unreachable(reason: "No answer came in time")
            case .failed(let reason): .unreachable(reason: reason)
            case .tls(let reason): .untrusted(reason: reason)
            case .answerTooLarge: .unexpectedAnswer("The answer is too large.")
            }
    }
}
