import FoundationEssentials
import HTTPClient
import Network
import Outbox
import ServiceKit
import WireModels

/// Keeps a service account's access token, and refreshes it once for all who wait.
actor AccessTokens {
    /// Why there is no token, as what that means for a push.
    struct Unavailable: Error {
        let outcome: Outcome
    }

    private struct Grant: Decodable {
        enum CodingKeys: String, CodingKey {
            case token = "access_token"
            case lifetime = "expires_in"
            case error
        }

        let token: String?
        let lifetime: Double?
        let error: String?
    }

    private let account: FCMAccount
    private let client: CurlClient
    private let clock: WallClock
    private var current: (authorization: String, until: Date)?
    private var refresh: Task<String, any Error>?

    init(for account: FCMAccount, client: CurlClient, clock: WallClock) {
        (self.account, self.client, self.clock) = (account, client, clock)
    }

    func authorization() async throws -> String {
        if let current, clock.now < current.until { return current.authorization }
        let task = refresh ?? Task { try await fetch() }
        refresh = task
        return try await task.value
    }

    /// Many pushes report the same refusal, and only the first may cost a refresh.
    func discard(_ authorization: String) {
        if current?.authorization == authorization { current = nil }
    }

    private func fetch() async throws -> String {
        defer { refresh = nil }
        let (now, answer) = (clock.now, try await ask())
        let grant = try? JSON.decode(Grant.self, from: answer.body)
        guard answer.status.isSuccess, let token = grant?.token else {
            let reason = "OAuth: " + Outcome.reason(grant?.error, or: answer.status)
            let isOurFault = answer.status == .badRequest || answer.status == .unauthorized
            throw Unavailable(outcome: isOurFault ? .alert(reason) : .retry(reason, floor: .seconds(10)))
        }
        current = ("Bearer " + token, now + (grant?.lifetime ?? 3600) - .minutes(5))
        return "Bearer " + token
    }

    private func ask() async throws -> OutboundResponse {
        do {
            return try await client.send(account.tokenRequest(at: clock.now), until: .after(.seconds(10)))
        } catch let error as OutboundError {
            throw Unavailable(outcome: Outcome(error))
        }
    }
}
