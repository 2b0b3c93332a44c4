/// For a user who has the password and the mailbox, and has lost the authenticator.
public struct TwoFactorRecovery: Sendable {
    public let email: String
    let channel: PortalChannel

    /// The old secret stays in force until the new one is confirmed, which ends all other sessions.
    public func newSecret(with credential: Credential) async throws -> TwoFactorSetup {
        try await .propose(with: credential, on: channel)
    }
}
