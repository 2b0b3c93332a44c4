import FoundationEssentials
import Outbox
import WireModels

/// What an answer of APNs leads to.
struct APNsVerdict {
    private struct Refusal: Decodable {
        let reason: String?
        /// In milliseconds.
        let timestamp: Double?
    }

    private enum Action {
        case retire, mute, drop, reconnect, renewToken, alert, slowDown, serverFault, unavailable
    }

    /// Any other 4xx is dropped, and any other 5xx is `unavailable`.
    private static let actions: [String: Action] = [
        "Unregistered": .retire, "ExpiredToken": .retire,
        "BadDeviceToken": .mute, "DeviceTokenNotForTopic": .mute,
        "IdleTimeout": .reconnect, "UnrelatedKeyIdInToken": .reconnect, "Shutdown": .reconnect,
        "ExpiredProviderToken": .renewToken, "TooManyProviderTokenUpdates": .renewToken,
        "InvalidProviderToken": .alert, "MissingProviderToken": .alert,
        "BadCertificate": .alert, "BadCertificateEnvironment": .alert,
        "BadEnvironmentKeyIdInToken": .alert, "BadEnvironmentKeyInToken": .alert,
        "TooManyRequests": .slowDown,
        "InternalServerError": .serverFault, "ServiceUnavailable": .unavailable,
    ]

    let outcome: Outcome
    let closesConnection: Bool
    /// A wrong environment or topic makes every token look bad, so such a token is muted and never retired.
    let mutesToken: Bool

    init(status: HTTPStatus, body: [UInt8], of attempt: Attempt) {
        let refusal = try? JSON.decode(Refusal.self, from: body)
        let since = refusal?.timestamp.flatMap { 0..<1e13 ~= $0 ? Date(timeIntervalSince1970: $0 / 1000) : nil }
        let fallback: Action = status == .tooManyRequests ? .slowDown : 400..<500 ~= status.code ? .drop : .unavailable
        self.init(Outcome.reason(refusal?.reason, or: status), otherwise: fallback, invalidSince: since, of: attempt)
    }

    /// For a reason that came without its status.
    init(reason: String, of attempt: Attempt) {
        self.init(reason, otherwise: .drop, invalidSince: nil, of: attempt)
    }

    private init(_ reason: String, otherwise fallback: Action, invalidSince: Date?, of attempt: Attempt) {
        let action = Self.actions[reason] ?? fallback
        closesConnection = [.reconnect, .renewToken, .alert, .serverFault].contains(action)
        mutesToken = action == .mute
        let earlier = attempt.earlierReason ?? ""
        let followsServerFault = earlier == reason || [.serverFault, .unavailable].contains(Self.actions[earlier])
        outcome =
            switch action {
            case .retire: .retire(reason, since: invalidSince)
            case .mute, .drop: .drop(reason)
            case .reconnect: .resend(reason)
            // A token that is refused when fresh means that our clock is wrong.
            case .renewToken: attempt.earlierReason == reason ? .alert(reason) : .resend(reason)
            case .alert: .alert(reason)
            case .slowDown: .retry(reason, floor: .seconds(10))
            case .serverFault, .unavailable: .retry(reason, floor: followsServerFault ? .minutes(15) : .seconds(10))
            }
    }

    /// The reason in a GOAWAY.
    static func reason(inFarewell note: [UInt8]) -> String? {
        (try? JSON.decode(Refusal.self, from: note))?.reason.map { String($0.prefix(64)) }
    }
}
