public struct CreateMailboxRequest: Codable, Equatable, Sendable {
    /// A UUID. Later revisions of the draft leave it to the relay.
    public var mailboxIdentifier: String?
    public var payload: MailboxPayload
    public var displayInformation: DisplayInformation
    public var notificationToken: NotificationToken?
    public var mailboxConfiguration: MailboxConfiguration?

    public init(
        mailboxIdentifier: String? = nil, payload: MailboxPayload, displayInformation: DisplayInformation,
        notificationToken: NotificationToken? = nil, mailboxConfiguration: MailboxConfiguration? = nil
    ) {
        self.mailboxIdentifier = mailboxIdentifier
        self.payload = payload
        self.displayInformation = displayInformation
        self.notificationToken = notificationToken
        self.mailboxConfiguration = mailboxConfiguration
    }

    public init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        mailboxIdentifier = try fields.decodeIfPresent(String.self, forKey: .mailboxIdentifier)
        payload = try fields.decodeObjectOrString(MailboxPayload.self, forKey: .payload)
        displayInformation = try fields.decodeObjectOrString(DisplayInformation.self, forKey: .displayInformation)
        notificationToken = try fields.decodeIfPresent(NotificationToken.self, forKey: .notificationToken)
        mailboxConfiguration = try fields.decodeIfPresent(MailboxConfiguration.self, forKey: .mailboxConfiguration)
    }
}

public struct CreateMailboxResponse: Codable, Equatable, Sendable {
    public var urlLink: String
    public var isPushNotificationSupported: Bool
    public var expiration: Expiration

    public init(urlLink: String, isPushNotificationSupported: Bool, expiration: Expiration) {
        self.urlLink = urlLink
        self.isPushNotificationSupported = isPushNotificationSupported
        self.expiration = expiration
    }
}
