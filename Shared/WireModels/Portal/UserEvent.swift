/// The body of a webhook: something happened to an account.
public struct UserEvent: Codable, Equatable, Sendable {
    public enum Kind: String, Codable, Sendable {
        /// Mail, 2FA and mnemonic are all confirmed.
        case registered = "user.registered"
        /// The account's epoch rose.
        case recovered = "user.recovered"
        case deleted = "user.deleted"
    }

    public var type: Kind
    /// In RFC 3339.
    public var timestamp: String
    public var data: UserIdentity

    public init(_ type: Kind, timestamp: String, data: UserIdentity) {
        (self.type, self.timestamp, self.data) = (type, timestamp, data)
    }
}

public struct UserIdentity: Codable, Equatable, Sendable {
    /// Never reused, unlike the address.
    public var sub: String
    public var email: String
    public var publicKey: String

    public init(sub: String, email: String, publicKey: String) {
        (self.sub, self.email, self.publicKey) = (sub, email, publicKey)
    }

    private enum CodingKeys: String, CodingKey {
        case sub, email
        case publicKey = "public_key_0"
    }
}
