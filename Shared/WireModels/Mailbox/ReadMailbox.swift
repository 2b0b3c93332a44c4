public struct ReadMailboxResponse: Codable, Equatable, Sendable {
    public var payload: MailboxPayload
    public var displayInformation: DisplayInformation
    public var expiration: Expiration
    /// Whether a Receiver is bound.
    public var isClaimed: Bool

    public init(
        payload: MailboxPayload, displayInformation: DisplayInformation, expiration: Expiration, isClaimed: Bool
    ) {
        self.payload = payload
        self.displayInformation = displayInformation
        self.expiration = expiration
        self.isClaimed = isClaimed
    }
}
