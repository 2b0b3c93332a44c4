/// The oldest messages of a queue. Acknowledge them, and then read on while there are `more`.
public struct QueuedMessages: Codable, Equatable, Sendable {
    public var messages: [QueuedMessage]
    public var more: Bool

    public init(messages: [QueuedMessage], more: Bool) {
        self.messages = messages
        self.more = more
    }
}

/// Its push has the same two values, so a client can drop whichever copy comes second.
public struct QueuedMessage: Codable, Equatable, Sendable {
    /// A UUID in lower case.
    public var guid: String
    /// The envelope, in base64 without padding.
    public var payload: String

    public init(guid: String, payload: String) {
        self.guid = guid
        self.payload = payload
    }
}
