import Cryptography
import WireModels

struct MailboxContent: Sendable {
    let payload: StoredPayload
    let display: DisplayInformation

    func answer(to caller: MailboxCaller, from mailbox: Mailbox) -> ReadMailboxResponse {
        ReadMailboxResponse(
            payload: MailboxPayload(type: payload.type(for: caller.style), data: payload.data),
            displayInformation: display, expiration: Expiration(mailbox.expiresAt), isClaimed: mailbox.receiver != nil)
    }
}

struct StoredPayload: Sendable {
    private static let cipherNames = [
        (spec: "AES128", later: "AEAD_AES_128_GCM"), (spec: "AES256", later: "AEAD_AES_256_GCM"),
    ]

    let type: String
    let data: [UInt8]
    /// The style of the device that wrote the payload.
    let style: MailboxCaller.Style

    /// A reader of the other style gets its own name for the same cipher.
    func type(for reader: MailboxCaller.Style) -> String {
        switch (style, reader) {
        case (.spec, .later): Self.cipherNames.first { $0.spec == type }?.later ?? type
        case (.later, .spec): Self.cipherNames.first { $0.later == type }?.spec ?? type
        case (.spec, .spec), (.later, .later): type
        }
    }
}

struct NewMailbox: Sendable {
    let mailbox: Mailbox
    let content: MailboxContent
    let duplicateKey: SHA256Digest?
    /// Whether the client chose the identifier, which may then be taken. One that we drew needs no look-up.
    let isNamed: Bool

    /// All that its creator chose, in bytes.
    var size: Int {
        let display = content.display
        let texts = [display.title, display.description, display.imageURL, mailbox.sender?.token?.address.token]
        return texts.reduce(mailbox.payloadSize) { $0 + ($1?.utf8.count ?? 0) }
    }
}

struct MailboxUpdate: Sendable {
    enum TokenChange {
        case keep
        /// With nil, the caller gave a token that cannot be used, and its side is left with none.
        case replace(PushToken?)
    }

    let payload: StoredPayload
    let token: TokenChange
}
