/// The one way that JSON is read from and written to the wire.
///
/// The reader is our own because it keeps each number's text, limits the depth and names the field that it refuses.
public enum JSON {
    public static let maximumDepth = 64

    public static func decode<Value: Decodable>(
        _ type: Value.Type = Value.self, from bytes: [UInt8]
    ) throws(JSONError) -> Value {
        let root = JSONReader(try JSONNode(parsing: bytes, allowing: .trailingCommas))
        do {
            return try Value(from: root)
        } catch {
            throw JSONError(error)
        }
    }

    /// Compact, with `/` and non-ASCII text unescaped.
    public static func encode(_ value: some Encodable) throws -> [UInt8] {
        let root = JSONWriter()
        try value.encode(to: root)
        var output: [UInt8] = []
        output.reserveCapacity(256)
        root.write(to: &output)
        return output
    }

    /// A string literal, quotes included.
    public static func quote(_ text: String) -> String {
        var quoted: [UInt8] = []
        quoted.reserveCapacity(text.utf8.count + 16)
        quoted.append(quoting: text)
        return String(utf8: quoted)
    }
}

extension UInt8 {
    /// It has no branch, so that `areAll` can test many bytes at once.
    var needsJSONEscape: Bool { (self < .space) != ((self == UInt8(ascii: "\"")) != (self == UInt8(ascii: "\\"))) }
}

extension [UInt8] {
    /// Adds a JSON string literal.
    package mutating func append(quoting text: String) {
        append(UInt8(ascii: "\""))
        text.withBytes { bytes in
            guard !bytes.areAll({ !$0.needsJSONEscape }) else { return self += bytes }
            var start = 0
            for index in bytes.indices where bytes[index].needsJSONEscape {
                self += UnsafeBufferPointer(rebasing: bytes[start..<index])
                append(escaping: bytes[index])
                start = index + 1
            }
            self += UnsafeBufferPointer(rebasing: bytes[start...])
        }
        append(UInt8(ascii: "\""))
    }

    /// Adds the items of an array, or the members of an object, with their brackets and commas.
    mutating func append<Item>(_ items: [Item], asArray isArray: Bool, write: (Item, inout [UInt8]) -> Void) {
        append(UInt8(ascii: isArray ? "[" : "{"))
        for (index, item) in items.enumerated() {
            if index > 0 { append(UInt8(ascii: ",")) }
            write(item, &self)
        }
        append(UInt8(ascii: isArray ? "]" : "}"))
    }

    private mutating func append(escaping byte: UInt8) {
        append(UInt8(ascii: "\\"))
        switch byte {
        case .lineFeed: append(UInt8(ascii: "n"))
        case .carriageReturn: append(UInt8(ascii: "r"))
        case .tab: append(UInt8(ascii: "t"))
        case ..<UInt8.space: self += ("u00" + Hex.encode([byte])).utf8
        default: append(byte)
        }
    }
}
