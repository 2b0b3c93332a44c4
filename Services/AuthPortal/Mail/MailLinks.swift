import Cryptography
import FoundationEssentials
import Postgres
import ServiceKit
import WireModels

/// Proof of a mailbox: a token goes out by mail, and comes back once.
enum MailLinks {
    static func request(_ purpose: MailPurpose) -> PortalRoutes.Flow {
        { call in
            let email = try call.fields.checked(call.fields.email())
            return try await call.portal.change(userWith: email) { user in
                try user.checkNotSuspended()
                switch (purpose, user.status.mailConfirmed) {
                case (.confirmEmail, true): throw PortalError(.mailAlreadyConfirmed(on: "email"))
                case (.lostPassword, false), (.lostTFA, false): throw PortalError(.mailUnconfirmed)
                default: try await user.mailToken(for: purpose, in: call.language)
                }
                return Reply()
            }
        }
    }

    static func confirmToken(_ call: Call) async throws -> Reply {
        let token = try call.fields.checked(call.fields.required("token", call.fields.string))
        return try await call.portal.change { change in
            let (user, purpose) = try await spend(token, in: change)
            let (token, challenge) = try await user.openSession(Session.Origin(purpose))
            let vault = purpose == .lostTFA ? try await user.vault() : nil
            return Reply(
                ConfirmedMailToken(email: user.account.email, purpose: purpose), challenge, vault, token: token)
        }
    }

    /// Voids the others of its purpose too.
    static func spend(_ token: String, in change: Change) async throws -> (LockedAccount, MailPurpose) {
        let source: SQL = "portal.mail_tokens WHERE hash = \(SHA256Digest(of: token.trimmed.bytes))"
        guard let user = try await change.lockUser(where: "id = (SELECT user_id FROM \(source))"),
            let row = try await user.execute("SELECT purpose, is_spent, issued_at FROM \(source)").first
        else { throw PortalError(.unknownMailToken) }
        try user.checkNotSuspended()
        let (purpose, isSpent, issuedAt): (MailPurpose, Bool, Date) = try (
            row["purpose"], row["is_spent"], row["issued_at"]
        )
        guard !isSpent else {
            throw PortalError(purpose == .confirmEmail ? .mailAlreadyConfirmed(on: "token") : .unknownMailToken)
        }
        guard issuedAt + purpose.lifetime > change.now else { throw PortalError(.mailTokenExpired) }
        try await user.voidMailTokens(for: [purpose])
        try await user.update("codeless_login_until = \(change.now + Account.codelessLoginTime)")
        try await user.confirm(\.mailConfirmed)
        return (user, purpose)
    }
}

extension Session.Origin {
    fileprivate init(_ purpose: MailPurpose) {
        switch purpose {
        case .confirmEmail: self = .confirmationMail
        case .lostPassword: self = .lostPasswordMail
        case .lostTFA: self = .lostTFAMail
        }
    }
}
