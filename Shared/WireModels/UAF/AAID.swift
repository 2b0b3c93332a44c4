import Primitives

extension UAF {
    /// An authenticator's model, as `VVVV#MMMM` in hex. It compares without case, and keeps its spelling.
    public struct AAID: Codable, Hashable, Sendable, CustomStringConvertible {
        public let description: String

        public init?(_ text: String) {
            let bytes = text.bytes
            guard bytes.count == 9, bytes[4] == UInt8(ascii: "#"), bytes.count(where: \.isHexDigit) == 8
            else { return nil }
            description = text
        }

        /// In upper case.
        public var canonical: String { description.uppercased() }
        public var vendorID: String { String(utf8: description.utf8.prefix(4)) }

        public static func == (left: Self, right: Self) -> Bool {
            left.description.equalsIgnoringASCIICase(right.description)
        }

        public func hash(into hasher: inout Hasher) {
            for byte in description.utf8 { hasher.combine(byte.lowercased) }
        }

        public init(from decoder: any Decoder) throws {
            guard let aaid = Self(try String(from: decoder)) else {
                throw JSONError(at: decoder.codingPath, "must be an AAID, as in 4E4E#4005")
            }
            self = aaid
        }

        public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
    }
}
