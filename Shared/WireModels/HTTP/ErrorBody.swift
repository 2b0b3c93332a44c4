/// The body of a refusal, wherever a protocol has no shape of its own.
public struct ErrorBody: Codable, Equatable, Sendable {
    /// One sentence that names the cause.
    public var error: String

    public init(error: String) { self.error = error }
}
