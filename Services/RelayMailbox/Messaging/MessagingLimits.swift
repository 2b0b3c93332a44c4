import HTTPServer
import Network
import ServiceKit
import WireModels

/// Whom a limit counts for. All of a peer's requests count as one account's.
enum Requester: Sendable {
    case account(PhoneNumber)
    case peer(name: String)

    /// No two requesters have the same one.
    var subject: [UInt8] {
        switch self {
        case .account(let number): number.rawValue.bytes
        case .peer(let name): "peer \(name)".bytes
        }
    }

    func subject(towards target: PhoneNumber) -> [UInt8] { subject + [0] + target.rawValue.bytes }
}

/// The token buckets of the messaging routes. Those limits that need PostgreSQL are with their stores.
struct MessagingLimits: Sendable {
    private static let codesAtOnce = RateLimit(
        "codes-minute", burst: 3, refill: 1, per: .minutes(1), message: "This number was sent a code moments ago.")
    private static let codesInADay = RateLimit(
        "codes-day", burst: 10, per: .days(1), message: "This number has been sent too many codes today.")
    private static let codesByAddress = RateLimit(
        "codes-address", burst: 30, per: .hours(1), message: "This address has requested too many codes.")
    private static let failures = RateLimit(
        "messaging-failures", burst: 30, per: .minutes(1), message: "This address has sent too many wrong passwords.")
    private static let tokens = RateLimit(
        "directory-tokens", burst: 50_000, per: .days(1), message: "This account has looked up too many contacts.")
    private static let preKeys = RateLimit(
        "prekeys", burst: 10, refill: 1, per: .minutes(1), message: "Too many prekeys of this number were fetched.")
    private static let messages = RateLimit(
        "messages", burst: 60, per: .minutes(1), message: "Too many messages were sent to one destination.")
    private static let allocations = RateLimit(
        "attachment-allocations", burst: 50, per: .minutes(1), message: "Too many attachments were allocated.")
    private static let lookUps = RateLimit(
        "attachment-look-ups", burst: 300, per: .minutes(1), message: "Too many attachments were looked up.")

    let limiter: RateLimiter

    func admitCode(for number: PhoneNumber, from client: IPAddress) async throws {
        let subject = number.rawValue.bytes
        try await limiter.spend(
            Self.codesAtOnce.charge(to: subject), Self.codesInADay.charge(to: subject),
            Self.codesByAddress.charge(to: client))
    }

    /// An address that has failed too often is refused before `check` runs, or its right guess would still show.
    func authenticate<Identity>(from client: IPAddress, _ check: () async throws -> Identity?) async throws -> Identity
    {
        let failure = Self.failures.charge(to: client)
        try await limiter.spend([failure], dryRun: true)
        if let identity = try await check() { return identity }
        try await limiter.spend(failure)
        throw MessagingError.wrongCredentials
    }

    func admitLookUp(ofTokens count: Int, by requester: Requester) async throws {
        try await limiter.spend(Self.tokens.charge(count, to: requester.subject))
    }

    func admitPreKeyFetch(of target: PhoneNumber, by requester: Requester) async throws {
        try await limiter.spend(Self.preKeys.charge(to: requester.subject(towards: target)))
    }

    func admitMessages(to destinations: some Sequence<PhoneNumber>, by requester: Requester) async throws {
        try await limiter.spend(destinations.map { Self.messages.charge(to: requester.subject(towards: $0)) })
    }

    func admitAllocation(by requester: Requester) async throws {
        try await limiter.spend(Self.allocations.charge(to: requester.subject))
    }

    func admitAttachmentLookUp(by requester: Requester) async throws {
        try await limiter.spend(Self.lookUps.charge(to: requester.subject))
    }
}
