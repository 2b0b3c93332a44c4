/// A login that lacks only the password.
public struct PendingLogin: Sendable {
    public enum Outcome: Sendable {
        case signedIn(PortalSession, Wallet)
        /// The user never finished setting up two-factor authentication.
        case needsTwoFactor(TwoFactorSetup)
    }

    let channel: PortalChannel

    /// Opens the vault, and proves it to the portal.
    ///
    /// After `PortalError.wrongPassword`, call it again: no new code is needed.
    public func unlock(with credential: Credential) async throws -> Outcome {
        let wallet = try await channel.vault().open(with: credential)
        let answer = try await channel.post("login_step2", signedBy: wallet.key)
        guard try answer.json(RegistrationStatus.self).tfaConfirmed else {
            return .needsTwoFactor(TwoFactorSetup(secret: try answer.json(), wallet: wallet, channel: channel))
        }
        await channel.rise(to: .full)
        return .signedIn(PortalSession(channel: channel), wallet)
    }
}
