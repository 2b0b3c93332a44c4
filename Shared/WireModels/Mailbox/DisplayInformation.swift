/// What anyone with the link may see. It is not encrypted.
public struct DisplayInformation: Codable, Equatable, Sendable {
    public var title: String
    public var description: String?
    public var imageURL: String?

    public init(title: String, description: String? = nil, imageURL: String? = nil) {
        self.title = title
        self.description = description
        self.imageURL = imageURL
    }
}
