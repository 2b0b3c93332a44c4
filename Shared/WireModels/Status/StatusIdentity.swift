/// The answer to `GET /v1/status/identity`.
public struct StatusIdentity: Codable, Equatable, Sendable {
    /// The server's compressed key, as 66 hex digits.
    public var publicKey: String

    public init(publicKey: String) { self.publicKey = publicKey }

    private enum CodingKeys: String, CodingKey { case publicKey = "public_key" }
}
