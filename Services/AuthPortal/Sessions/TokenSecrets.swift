import Cryptography
import FoundationEssentials
import Primitives
import Protocols
import ServiceKit
import Synchronization

/// The rolling secrets of the JWTs. The secret of hour h signs during h, and verifies during h and h + 1.
///
/// The first replica that needs one makes it, so there is no timer and no leader. It has a lock and is no actor,
/// since every call with a token would queue for the actor.
final class TokenSecrets: Sendable {
    private let platform: Platform
    private let known = Mutex<[Int: StoredKey<[UInt8]>]>([:])

    init(platform: Platform) { self.platform = platform }

    static func hour(of date: Date) -> Int { date.unixSeconds / 3600 }

    func signer(at now: Date) async throws -> TokenSigner {
        TokenSigner(now: now, secret: try await secret(of: Self.hour(of: now)).value)
    }

    /// The claims of a token that we signed, whether or not it has expired.
    func verify(_ text: String, at now: Date) async throws -> SessionToken.Claims {
        let current = Self.hour(of: now)
        // The next hour's is possible, from a replica whose clock is ahead.
        guard let token = JWT(text), let hour = token.header.kid.flatMap({ Int(digits: $0.utf8) }), hour <= current + 1
        else { throw PortalError.unauthorized(.badToken) }
        guard hour >= current - 1 else { throw PortalError.unauthorized(.sessionOver) }
        guard let secret = try await secret(of: hour).existing, token.isSigned(by: secret),
            let claims = token.claims(as: SessionToken.Claims.self)
        else { throw PortalError.unauthorized(.badToken) }
        return claims
    }

    private func secret(of hour: Int) -> StoredKey<[UInt8]> {
        known.withLock { known in
            if let secret = known[hour] { return secret }
            let secret = StoredKey<[UInt8]>(
                in: .tokenSecrets, where: "hour", is: hour, on: platform, make: { .random(count: 32) }, parse: { $0 })
            known = known.filter { abs($0.key - hour) <= 2 }
            known[hour] = secret
            return secret
        }
    }
}
