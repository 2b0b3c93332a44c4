import FoundationEssentials

/// The one way that JSON is read from and written to the wire.
public enum JSON {
    public static let maximumDepth = 64

    public static func decode<Value: Decodable>(
        _ type: Value.Type = Value.self, from bytes: [UInt8]
    ) throws(JSONError) -> Value {
        try checkDepth(of: bytes)
        do {
            return try decoder.decode(type, from: Data(bytes))
        } catch {
            throw JSONError(error)
        }
    }

    /// Compact, with `/` and non-ASCII text unescaped. Keys are in no fixed order.
    public static func encode(_ value: some Encodable) throws -> [UInt8] {
        try encoder.encode(value).withUnsafeBytes(Array.init)
    }

    /// A string literal, quotes included.
    public static func quote(_ text: String) -> String {
        guard text.utf8.contains(where: needsEscape) else { return "\"" + text + "\"" }
        var quoted = "\"".bytes
        for byte in text.utf8 {
            switch byte {
            case .lineFeed: quoted += #"\n"#.utf8
            case .carriageReturn: quoted += #"\r"#.utf8
            case .tab: quoted += #"\t"#.utf8
            case ..<UInt8.space: quoted += (#"\u00"# + Hex.encode([byte])).utf8
            case quotationMark, backslash: quoted += [backslash, byte]
            default: quoted.append(byte)
            }
        }
        return String(utf8: quoted + [quotationMark])
    }

    private static var quotationMark: UInt8 { UInt8(ascii: "\"") }
    private static var backslash: UInt8 { UInt8(ascii: "\\") }

    private static func needsEscape(_ byte: UInt8) -> Bool {
        byte < .space || byte == quotationMark || byte == backslash
    }

    private static func checkDepth(of bytes: [UInt8]) throws(JSONError) {
        var (depth, isInString, isEscaped) = (0, false, false)
        for byte in bytes {
            // No UTF-8 JSON holds a zero byte; UTF-16, which the decoder would take and this scan misread, does.
            guard byte != 0 else { throw .malformed }
            if isInString {
                isInString = isEscaped || byte != quotationMark
                isEscaped = !isEscaped && byte == backslash
                continue
            }
            switch byte {
            case quotationMark: isInString = true
            case UInt8(ascii: "["), UInt8(ascii: "{"): depth += 1
            case UInt8(ascii: "]"), UInt8(ascii: "}"): depth -= 1
            default: break
            }
            guard depth <= maximumDepth else { throw .tooDeep }
        }
    }

    private static let decoder = JSONDecoder()
    private static let encoder = {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .withoutEscapingSlashes
        return encoder
    }()
}
