import HTTPClient
import Network
import Outbox
import WireModels

extension Outcome {
    /// For a request that libcurl got no answer to.
    init(_ error: OutboundError) {
        self =
            switch error {
            case .timedOut: .retry("Timeout")
            case .tls(let reason): .alert("TLS: \(reason)")
            case .answerTooLarge: .retry("AnswerTooLarge")
            case .failed(let reason): .retry(reason)
            }
    }

    /// For a push that got no answer.
    init(_ failure: HTTP2Client.Failure, afterTimeout: Outcome) {
        self =
            switch failure {
            case .unprocessed: .unsent
            case .interrupted: .resend("ConnectionLost")
            case .timedOut: afterTimeout
            case .unreachable(.tls(let reason)): .alert("TLS: \(reason)")
            case .unreachable(let error): .retry("Unreachable: \(error)")
            }
    }

    /// A provider's word for an answer if it is fit for a metric, and else the status.
    static func reason(_ word: String?, or status: HTTPStatus) -> String {
        guard let word, 1...64 ~= word.utf8.count, word.utf8.allSatisfy({ $0.isLetter || $0 == UInt8(ascii: "_") })
        else { return "HTTP \(status.code)" }
        return word
    }
}
