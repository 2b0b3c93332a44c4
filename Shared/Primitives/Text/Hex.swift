/// Hexadecimal text, read in either case and written in lower case.
public enum Hex {
    public static func encode(_ bytes: [UInt8]) -> String {
        String(unsafeUninitializedCapacity: bytes.count * 2) { text in
            for index in bytes.indices {
                text[index * 2] = digit(for: bytes[index] >> 4)
                text[index * 2 + 1] = digit(for: bytes[index] & 15)
            }
            return bytes.count * 2
        }
    }

    public static func decode(_ text: some StringProtocol) -> [UInt8]? {
        String(text).withBytes(decode(digits:))
    }

    static func decode(digits: UnsafeBufferPointer<UInt8>) -> [UInt8]? {
        guard digits.count.isMultiple(of: 2), digits.areAll({ $0.isHexDigit }) else { return nil }
        return (0..<digits.count / 2).map { digits[$0 * 2].nibble << 4 | digits[$0 * 2 + 1].nibble }
    }

    static func digit(for nibble: UInt8) -> UInt8 {
        nibble < 10 ? UInt8(ascii: "0") + nibble : UInt8(ascii: "a") + nibble - 10
    }
}
