/// An E.164 number: a plus, and 7 to 15 ASCII digits of which the first is not 0.
public struct PhoneNumber: RawRepresentable, Codable, Hashable, Sendable {
    public let rawValue: String

    public init?(rawValue: String) {
        let digits = rawValue.utf8.dropFirst()
        guard rawValue.utf8.first == UInt8(ascii: "+"), 7...15 ~= digits.count, digits.allSatisfy(\.isDigit),
            digits.first != UInt8(ascii: "0")
        else { return nil }
        self.rawValue = rawValue
    }
}
