// Protocol text is scanned as bytes: to `String`, "\r\n" is one character, and a quote can hide under an accent.

extension UInt8 {
    @inlinable package static var tab: UInt8 { 0x09 }
    @inlinable package static var lineFeed: UInt8 { 0x0a }
    @inlinable package static var carriageReturn: UInt8 { 0x0d }
    @inlinable package static var space: UInt8 { 0x20 }

    @inlinable package var isDigit: Bool { self >= 0x30 && self <= 0x39 }
    @inlinable package var isLetter: Bool { lowercased >= 0x61 && lowercased <= 0x7a }
    @inlinable package var isControl: Bool { self < 0x20 || self == 0x7f }
    /// From `!` to `~`.
    @inlinable package var isVisible: Bool { self > 0x20 && self < 0x7f }
    /// From the space to `~`.
    @inlinable package var isPrintable: Bool { self >= 0x20 && self < 0x7f }
    @inlinable package var isBlank: Bool { self == .space || self == .tab }
    @inlinable package var isWhitespace: Bool { isBlank || self == .lineFeed || self == .carriageReturn }
    @inlinable package var lowercased: UInt8 { self >= 0x41 && self <= 0x5a ? self + 0x20 : self }

    /// It has no branch, so that `areAll` can test many bytes at once.
    @inlinable package var isHexDigit: Bool { (self &- 0x30 < 10) != ((self | 0x20) &- 0x61 < 6) }

    @inlinable package var hexValue: UInt8? { isHexDigit ? nibble : nil }

    /// A hex digit's value. Letters have bit 6, and count from 1 in their low four bits.
    @inlinable var nibble: UInt8 { (self & 15) &+ (self >> 6) &* 9 }
}

extension String {
    /// Invalid sequences become U+FFFD.
    @inlinable package init(utf8 bytes: some Collection<UInt8>) {
        self.init(decoding: bytes, as: UTF8.self)
    }

    package var bytes: [UInt8] { Array(utf8) }

    /// Whether it is one or more ASCII letters, digits and `marks`.
    package func isName(with marks: String) -> Bool {
        !isEmpty && utf8.allSatisfy { $0.isLetter || $0.isDigit || marks.utf8.contains($0) }
    }

    /// For a scan on a request's path: a buffer is several times quicker to walk than `utf8`.
    @inlinable package func withBytes<Value>(_ body: (UnsafeBufferPointer<UInt8>) -> Value) -> Value {
        var text = self
        return text.withUTF8(body)
    }

    /// Without leading and trailing spaces, tabs and line breaks.
    package var trimmed: String { withBytes { String(utf8: $0[...].trimmed) } }

    package func equalsIgnoringASCIICase(_ other: String) -> Bool {
        utf8.count == other.utf8.count
            && withBytes { ours in other.withBytes { ours.elementsEqual($0) { $0.lowercased == $1.lowercased } } }
    }

    /// The trimmed, non-empty items of a list such as `a, b,,c`. The separator is ASCII.
    package func items(separatedBy separator: Unicode.Scalar = ",") -> [String] {
        let items = withBytes { $0.split(separator: UInt8(ascii: separator)).map { String(utf8: $0.trimmed) } }
        return items.filter { !$0.isEmpty }
    }

    /// What stands before and after the first `separator`, which is ASCII.
    package func cut(at separator: Unicode.Scalar) -> (head: String, tail: String)? {
        withBytes { bytes in
            bytes.firstIndex(of: UInt8(ascii: separator)).map {
                (String(utf8: bytes[..<$0]), String(utf8: bytes[($0 + 1)...]))
            }
        }
    }
}

extension Slice<UnsafeBufferPointer<UInt8>> {
    fileprivate var trimmed: Self {
        let rest = drop(while: \.isWhitespace)
        return rest.lastIndex { !$0.isWhitespace }.map { rest[...$0] } ?? rest
    }
}

extension UnsafeBufferPointer<UInt8> {
    /// `allSatisfy` with no early exit, so that the compiler can test many bytes at once.
    @inlinable package func areAll(_ test: (UInt8) -> Bool) -> Bool {
        reduce(UInt8(0)) { $0 | (test($1) ? 0 : 1) } == 0
    }
}

extension [UInt8] {
    /// Adds the text's UTF-8, several times quicker than `+= text.utf8` does.
    @inlinable package mutating func append(text: String) { text.withBytes { append(contentsOf: $0) } }
}

extension Int {
    /// Decimal digits and nothing else, where `Int("+5")` is 5.
    @inlinable package init?(digits: some Collection<UInt8>) {
        guard !digits.isEmpty else { return nil }
        self = 0
        for digit in digits {
            guard digit.isDigit, self <= (.max - Int(digit - 0x30)) / 10 else { return nil }
            self = self * 10 + Int(digit - 0x30)
        }
    }
}
