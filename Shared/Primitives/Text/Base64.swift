#if canImport(FoundationEssentials)
import FoundationEssentials
#else
import Foundation
#endif

/// Base64 (RFC 4648), read more strictly than Foundation reads it, which accepts `QR==` and `QQ===`.
public enum Base64 {
    public enum Alphabet: Sendable { case standard, urlSafe }

    public static func encode(_ bytes: [UInt8], alphabet: Alphabet = .standard, padded: Bool = true) -> String {
        #if canImport(FoundationEssentials)
        var options: Data.Base64EncodingOptions = padded ? [] : .omitPaddingCharacter
        if alphabet == .urlSafe { options.insert(.base64URLAlphabet) }
        return Data(bytes).base64EncodedString(options: options)
        #else
        // The Foundation of iOS 18 has neither option.
        var text = Data(bytes).base64EncodedString()
        if alphabet == .urlSafe { text = text.replacing("+", with: "-").replacing("/", with: "_") }
        return padded ? text : text.replacing("=", with: "")
        #endif
    }

    /// The form that JOSE and FIDO use: URL-safe and unpadded.
    public static func encodeURL(_ bytes: [UInt8]) -> String {
        encode(bytes, alphabet: .urlSafe, padded: false)
    }

    /// Skips CR and LF and takes padding or none. Without an `alphabet`, digits of either are read.
    public static func decode(_ text: some StringProtocol, alphabet: Alphabet? = nil) -> [UInt8]? {
        var digits = String(text).bytes
        if !digits.withUnsafeBufferPointer({ $0.areAll(\.isVisible) }) {
            digits.removeAll { $0 == .carriageReturn || $0 == .lineFeed }
        }
        if alphabet == .urlSafe, digits[...].contains(byte: "+") || digits[...].contains(byte: "/") { return nil }
        if alphabet != .standard {
            digits.replace("-", with: "+")
            digits.replace("_", with: "/")
        }
        if digits.last != UInt8(ascii: "=") { digits += repeatElement(UInt8(ascii: "="), count: -digits.count & 3) }
        guard !digits.isEmpty else { return [] }
        guard let bytes = Data(base64Encoded: Data(digits))?.withUnsafeBytes(Array.init),
            digits.count == (bytes.count + 2) / 3 * 4
        else { return nil }
        // Bytes have one good spelling: no padding before the last four digits, and those as we would write them.
        let groups = digits.count / 4 - 1
        let isCanonical =
            !digits.prefix(groups * 4).contains(byte: "=")
            && encode(Array(bytes[(groups * 3)...])).utf8.elementsEqual(digits.suffix(4))
        return isCanonical ? bytes : nil
    }
}

// These have no early exit and no branch, so that the compiler can treat many bytes at once.

extension ArraySlice<UInt8> {
    fileprivate func contains(byte scalar: Unicode.Scalar) -> Bool {
        let byte = UInt8(ascii: scalar)
        return !withUnsafeBufferPointer { $0.areAll { $0 != byte } }
    }
}

extension [UInt8] {
    fileprivate mutating func replace(_ old: Unicode.Scalar, with new: Unicode.Scalar) {
        let oldByte = UInt8(ascii: old)
        let newByte = UInt8(ascii: new)
        for index in indices { self[index] = self[index] == oldByte ? newByte : self[index] }
    }
}
