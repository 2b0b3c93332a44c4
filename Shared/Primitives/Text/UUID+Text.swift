#if canImport(FoundationEssentials)
import FoundationEssentials
#else
import Foundation
#endif

// Foundation reads and writes a UUID by `sscanf` and `printf`, which were a twentieth of the CPU of a push to many
// tokens, and of a new mailbox.

extension UUID {
    /// Exactly 8-4-4-4-12 hex digits, where `UUID(uuidString:)` also takes a leading `+` or space.
    public init?(canonical text: String) {
        let dash = UInt8(ascii: "-")
        var digits = text.bytes
        guard digits.count == 36 else { return nil }
        for index in [23, 18, 13, 8] {
            guard digits.remove(at: index) == dash else { return nil }
        }
        guard let bytes = digits.withUnsafeBufferPointer(Hex.decode(digits:))
        else { return nil }
        self.init(bytes: bytes)
    }

    public init?(bytes: [UInt8]) {
        guard bytes.count == 16 else { return nil }
        self.init(uuid: bytes.withUnsafeBytes { $0.loadUnaligned(as: uuid_t.self) })
    }

    public var bytes: [UInt8] { withUnsafeBytes(of: uuid, Array.init) }

    /// In lower case, where `uuidString` is upper case.
    public var canonical: String {
        var text = [UInt8]()
        text.reserveCapacity(36)
        withUnsafeBytes(of: uuid) { bytes in
            for (index, byte) in bytes.enumerated() {
                if index == 4 || index == 6 || index == 8 || index == 10 { text.append(UInt8(ascii: "-")) }
                text.append(Hex.digit(for: byte >> 4))
                text.append(Hex.digit(for: byte & 15))
            }
        }
        return String(utf8: text)
    }
}
