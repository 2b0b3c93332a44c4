/// Where an attachment is put or fetched, for an hour and without `Authorization`.
public struct AttachmentLocation: Codable, Equatable, Sendable {
    /// Only in the answer to an allocation. It is decimal text, since JavaScript would round it as a number.
    public var id: String?
    public var location: String

    public init(id: String? = nil, location: String) {
        self.id = id
        self.location = location
    }

    public init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        id = try fields.wholeNumber(forKey: .id, in: 1...Int.max).map(String.init)
        location = try fields.decode(String.self, forKey: .location)
    }
}
