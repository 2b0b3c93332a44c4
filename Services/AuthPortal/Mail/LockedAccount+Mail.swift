import Cryptography
import FoundationEssentials
import HTTPServer
import Outbox
import Postgres
import ServiceKit
import WireModels

extension MailPurpose: PostgresCodable {
    var lifetime: Duration { self == .confirmEmail ? .hours(72) : .hours(1) }
}

extension LockedAccount {
    private static let mailsPerHour = 5
    private static let noticesWhileUnconfirmed = 5

    /// An unconfirmed address may be a stranger's, so it gets only a few. A confirmed one gets all, or a thief could
    /// use them up before the change that matters.
    func notify(_ notice: Mail) async throws {
        if !status.mailConfirmed {
            let counted = try await execute(
                """
                UPDATE portal.users SET notices_while_unconfirmed = notices_while_unconfirmed + 1
                WHERE id = \(id) AND notices_while_unconfirmed < \(Self.noticesWhileUnconfirmed)
                """)
            guard counted.affectedRows == 1 else { return }
        }
        try await send(notice, for: .days(3))
    }

    /// It leaves with the commit, and is given up after `lifetime`.
    private func send(_ mail: Mail, for lifetime: Duration) async throws {
        try await portal.outbox.enqueue([.mail(mail, to: account.email, until: now + lifetime)], in: change.transaction)
    }

    /// Earlier tokens stay good, so that a stranger cannot void the owner's by asking for another.
    func mailToken(for purpose: MailPurpose, in language: Language) async throws {
        try await checkMailLimit(for: purpose)
        let token = Base64.encodeURL(.random(count: 32))
        try await execute(
            """
            INSERT INTO portal.mail_tokens (hash, user_id, purpose, issued_at)
            VALUES (\(SHA256Digest(of: token.bytes)), \(id), \(purpose), \(now))
            """)
        let page = portal.settings.linkURL?.description ?? "\(portal.platform.publicURL)\(LinkPage.path)"
        let mail = MailWriter(product: portal.settings.name, language: language)
            .invitation(to: purpose, link: "\(page)?purpose=\(purpose.rawValue)&token=\(token)")
        try await send(mail, for: purpose.lifetime)
    }

    func voidMailTokens(for purposes: [MailPurpose]) async throws {
        try await execute(
            """
            UPDATE portal.mail_tokens SET is_spent = true
            WHERE user_id = \(id) AND purpose = ANY (\(purposes)) AND NOT is_spent
            """)
    }

    private func checkMailLimit(for purpose: MailPurpose) async throws {
        let recent: [Date] = try await execute(
            """
            SELECT issued_at FROM portal.mail_tokens
            WHERE user_id = \(id) AND purpose = \(purpose) AND issued_at > \(now - .hours(1))
            """
        ).map { try $0["issued_at"] }
        guard recent.count >= Self.mailsPerHour, let oldest = recent.min() else { return }
        let wait = Int((oldest + .hours(1)).timeIntervalSince(now).rounded(.up))
        throw HTTPError(.tooManyRequests, "Too many of these mails went to this account.", retryAfter: wait)
    }
}
