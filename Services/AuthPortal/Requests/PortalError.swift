import HTTPServer
import WireModels

enum PortalError: Error, Equatable {
    case refused([Problem])
    /// The apps log out on a 401, so nothing but a bad credential gets one.
    case unauthorized(Problem)
    /// The apps show any 403 as a lock.
    case locked(seconds: Int)

    init(_ problems: Problem...) { self = .refused(problems) }

    func response(on route: String) throws -> Response {
        switch self {
        case .refused(let problems):
            try Response(.badRequest, json: problems.map { $0.wire(on: route) })
        case .unauthorized(let problem):
            try Response(.unauthorized, json: [problem.wire(on: route)]).setting("WWW-Authenticate", to: "Bearer")
        case .locked(let seconds):
            try Response(.forbidden, json: CodeLockout(minutes: (seconds + 59) / 60))
                .setting("Retry-After", to: String(seconds))
        }
    }

    /// A 413, a 429 or an outage, in this protocol's shape.
    @Sendable static func response(to failure: HTTPError) -> Response {
        let problem = PortalProblem(
            code: failure.status == .badRequest ? .badInput : .general, message: failure.message)
        let response = (try? Response(failure.status, json: [problem])) ?? Response(failure.status)
        return response.setting("Retry-After", to: failure.retryAfter.map(String.init))
    }
}
