/// A SHA-256 hash, which compares in constant time since it often stands for a secret.
package struct SHA256Digest: Hashable, Sendable {
    package let bytes: [UInt8]

    package init(of message: [UInt8]) { bytes = HashFunction.sha256.hash(message) }

    package init?(bytes: [UInt8]) {
        guard bytes.count == 32 else { return nil }
        self.bytes = bytes
    }

    package static func == (left: Self, right: Self) -> Bool { left.bytes.equalsInConstantTime(right.bytes) }
}
