public import FoundationEssentials
internal import Protocols

extension TwoFactorSecret {
    /// The six digits that an authenticator app would show, for an app that keeps the secret itself.
    ///
    /// Nil if `secret` is not base32.
    public func code(at date: Date = Date()) -> String? { TOTP(base32: secret)?.code(at: TOTP.step(at: date)) }
}
