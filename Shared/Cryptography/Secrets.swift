internal import COpenSSL
import FoundationEssentials

extension [UInt8] {
    /// Bytes from OpenSSL's generator, fit for keys.
    package static func random(count: Int) -> [UInt8] {
        [UInt8](unsafeUninitializedCapacity: count) { bytes, filled in
            // No input makes this fail, and a guessable key would be worse than stopping.
            precondition(RAND_bytes(bytes.baseAddress, Int32(count)) == 1, "OpenSSL has no randomness")
            filled = count
        }
    }

    /// The time taken shows the lengths and nothing else.
    package func equalsInConstantTime(_ other: [UInt8]) -> Bool {
        count == other.count && CRYPTO_memcmp(self, other, count) == 0
    }
}

extension UUID {
    /// Version 4, from OpenSSL's generator.
    package static func random() -> UUID {
        var bytes = [UInt8].random(count: 16).withUnsafeBytes { $0.loadUnaligned(as: uuid_t.self) }
        bytes.6 = bytes.6 & 0x0f | 0x40
        bytes.8 = bytes.8 & 0x3f | 0x80
        return UUID(uuid: bytes)
    }

    /// Version 7: it starts with the time, so new rows land together at the end of an index. Not for secrets.
    package static func timeOrdered(at date: Date) -> UUID {
        var bytes = random().uuid
        let milliseconds = Int64(date.timeIntervalSince1970 * 1000)
        withUnsafeMutableBytes(of: &bytes) { bytes in
            for index in 0..<6 { bytes[index] = UInt8(truncatingIfNeeded: milliseconds >> (40 - 8 * index)) }
        }
        bytes.6 = bytes.6 & 0x0f | 0x70
        return UUID(uuid: bytes)
    }
}
