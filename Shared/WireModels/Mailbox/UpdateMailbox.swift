public struct UpdateMailboxRequest: Codable, Equatable, Sendable {
    public var payload: MailboxPayload
    public var notificationToken: NotificationToken?

    public init(payload: MailboxPayload, notificationToken: NotificationToken? = nil) {
        self.payload = payload
        self.notificationToken = notificationToken
    }

    public init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        payload = try fields.decodeObjectOrString(MailboxPayload.self, forKey: .payload)
        notificationToken = try fields.decodeIfPresent(NotificationToken.self, forKey: .notificationToken)
    }
}

public struct UpdateMailboxResponse: Codable, Equatable, Sendable {
    public var isPushNotificationSupported: Bool

    public init(isPushNotificationSupported: Bool) {
        self.isPushNotificationSupported = isPushNotificationSupported
    }
}
