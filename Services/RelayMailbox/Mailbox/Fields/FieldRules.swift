import Cryptography
import Deliveries
import FoundationEssentials
import WireModels

/// Turns the bodies of a create and an update into values that can be stored.
struct FieldRules: Sendable {
    let maximumLifetime: Duration
    let pushChannels: [Channel]

    func newMailbox(from request: CreateMailboxRequest, by caller: MailboxCaller, at now: Date) throws(MailboxError)
        -> NewMailbox
    {
        let id = try identifier(request.mailboxIdentifier, style: caller.style)
        let content = MailboxContent(
            payload: try payload(request.payload, style: caller.style),
            display: try request.displayInformation.normalized())
        let sender = Mailbox.Party(
            claim: caller.claim.digest(for: id), token: token(request.notificationToken, at: now))
        let mailbox = Mailbox(
            id: id, expiresAt: try expiry(request.mailboxConfiguration, from: now),
            rights: request.mailboxConfiguration?.accessRights ?? [.read, .delete], sender: sender,
            payloadSize: content.payload.data.count)
        return NewMailbox(
            mailbox: mailbox, content: content, duplicateKey: caller.duplicateKey,
            isNamed: request.mailboxIdentifier != nil)
    }

    func update(from request: UpdateMailboxRequest, by caller: MailboxCaller, at now: Date) throws(MailboxError)
        -> MailboxUpdate
    {
        let payload = try payload(request.payload, style: caller.style)
        guard let given = request.notificationToken else {
            guard caller.style == .later else { throw .invalid(field: "notificationToken", problem: "is missing") }
            return MailboxUpdate(payload: payload, token: .keep)
        }
        return MailboxUpdate(payload: payload, token: .replace(token(given, at: now)))
    }

    private func identifier(_ text: String?, style: MailboxCaller.Style) throws(MailboxError) -> MailboxID {
        guard let text else {
            guard style == .later else { throw .invalid(field: "mailboxIdentifier", problem: "is missing") }
            return MailboxID(rawValue: .random())
        }
        guard let id = try? MailboxID(text) else {
            throw .invalid(field: "mailboxIdentifier", problem: "must be a UUID")
        }
        return id
    }

    private func payload(_ payload: MailboxPayload, style: MailboxCaller.Style) throws(MailboxError) -> StoredPayload {
        guard 1...64 ~= payload.type.utf8.count, payload.type.utf8.allSatisfy(\.isPrintable) else {
            throw .invalid(field: "payload.type", problem: "must be 1 to 64 printable ASCII characters")
        }
        guard !payload.data.isEmpty else { throw .invalid(field: "payload.data", problem: "is empty") }
        guard payload.data.count <= 256 << 10 else { throw .payloadTooLarge }
        return StoredPayload(type: payload.type, data: payload.data, style: style)
    }

    private func token(_ given: NotificationToken?, at now: Date) -> PushToken? {
        guard let address = given?.address, pushChannels.contains(address.channel) else { return nil }
        return PushToken(address: address, registeredAt: now)
    }

    /// A life beyond the maximum is shortened, not refused.
    private func expiry(_ configuration: MailboxConfiguration?, from now: Date) throws(MailboxError) -> Date {
        guard let configuration else { return now + min(.days(1), maximumLifetime) }
        let ends = [configuration.timeToLive.map { now + Duration.seconds($0) }, configuration.expiration]
        guard let end = ends.compactMap(\.self).min() else {
            throw .invalid(field: "mailboxConfiguration", problem: "needs timeToLive or expiration")
        }
        guard end > now else {
            throw .invalid(field: "mailboxConfiguration.expiration", problem: "must be in the future")
        }
        return min(end, now + maximumLifetime)
    }
}
