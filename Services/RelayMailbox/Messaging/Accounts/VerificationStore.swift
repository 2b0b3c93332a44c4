import Cryptography
import FoundationEssentials
import Outbox
import Postgres
import ServiceKit
import WireModels

/// The pending codes, and the limits on guessing them, which hold even where rate limits are off.
struct VerificationStore: Sendable {
    private static let lifetime = Duration.minutes(10)
    private static let guessesForACode = 5
    private static let guessesInADay = 15

    private let database: Database
    private let clock: WallClock
    private let hasher: Sealer
    private let outbox: Outbox

    init(on platform: Platform, outbox: Outbox) {
        (database, clock, self.outbox) = (platform.database, platform.clock, outbox)
        hasher = platform.sealingKeys.sealer(for: "verification codes")
    }

    /// The new code replaces any earlier one.
    func sendCode(to number: PhoneNumber, by channel: Channel) async throws {
        let (code, expiry) = (VerificationCode.random(), clock.now + Self.lifetime)
        let deliveries = [Delivery.text(code.text(for: channel), by: channel, to: number.rawValue, until: expiry)]
        try await database.execute(
            """
            WITH sent AS (\(outbox.insertion(of: deliveries)))
            INSERT INTO relay.verification_codes VALUES (\(number), \(hasher.hash(code.bound(to: number))), 0, \(expiry))
            ON CONFLICT (number) DO UPDATE
            SET code_hash = excluded.code_hash, wrong_guesses = 0, expires_at = excluded.expires_at
            """)
        outbox.announce(deliveries)
    }

    /// Uses the code up, and runs `register` in the same transaction.
    func redeem(_ code: VerificationCode, for number: PhoneNumber, _ register: (Transaction) async throws -> Void)
        async throws
    {
        let isRight = try await database.transaction { transaction in
            let expected = try await lockCode(of: number, in: transaction)
            guard hasher.hashes(code.bound(to: number)).contains(where: expected.equalsInConstantTime) else {
                try await countWrongGuess(for: number, in: transaction)
                return false
            }
            try await transaction.execute("DELETE FROM relay.verification_codes WHERE number = \(number)")
            try await register(transaction)
            return true
        }
        // Thrown only now, so that the count has been committed.
        guard isRight else { throw MessagingError.wrongCode }
    }

    @Sendable func deleteExpired() async throws {
        try await database.sweep("relay.verification_codes", deletingWhere: "expires_at <= \(clock.now)")
        try await database.sweep("relay.wrong_guesses", deletingWhere: "expires_at <= \(clock.now)")
    }

    /// The pending code's hash, if it may still be guessed at.
    private func lockCode(of number: PhoneNumber, in transaction: Transaction) async throws -> [UInt8] {
        let now = clock.now
        let isLive: SQL = "number = \(number) AND expires_at > \(now)"
        let codes = try await transaction.execute(
            "SELECT code_hash, wrong_guesses FROM relay.verification_codes WHERE \(isLive) FOR UPDATE")
        guard let code = codes.first else { throw MessagingError.noCodePending }
        // A statement of its own, so that it sees the guesses of those who held the lock before.
        let guesses = try await transaction.execute(
            "SELECT expires_at FROM relay.wrong_guesses WHERE \(isLive) ORDER BY expires_at")
        if guesses.count >= Self.guessesInADay {
            let freedAt: Date = try guesses[0]["expires_at"]
            throw MessagingError.numberGuessedOut(retryAfter: freedAt.unixSeconds - now.unixSeconds + 1)
        }
        guard try code["wrong_guesses", as: Int.self] < Self.guessesForACode else {
            throw MessagingError.codeGuessedOut
        }
        return try code["code_hash"]
    }

    private func countWrongGuess(for number: PhoneNumber, in transaction: Transaction) async throws {
        try await transaction.execute(
            """
            WITH today AS (INSERT INTO relay.wrong_guesses VALUES (\(number), \(clock.now + .days(1))))
            UPDATE relay.verification_codes SET wrong_guesses = wrong_guesses + 1 WHERE number = \(number)
            """)
    }
}
