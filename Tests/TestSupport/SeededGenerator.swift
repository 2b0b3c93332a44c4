/// SplitMix64, so that a property test's failure can be run again.
package struct SeededGenerator: RandomNumberGenerator {
    private var state: UInt64

    package init(seed: UInt64) { state = seed }

    package mutating func next() -> UInt64 {
        state &+= 0x9e37_79b9_7f4a_7c15
        var value = (state ^ state >> 30) &* 0xbf58_476d_1ce4_e5b9
        value = (value ^ value >> 27) &* 0x94d0_49bb_1331_11eb
        return value ^ value >> 31
    }

    package mutating func number(in range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &self) }

    package mutating func bytes(count range: ClosedRange<Int>) -> [UInt8] {
        (0..<number(in: range)).map { _ in UInt8(truncatingIfNeeded: next()) }
    }

    /// `bytes` with a few of them changed, added or removed.
    package mutating func mutation(of bytes: [UInt8]) -> [UInt8] {
        var bytes = bytes
        for _ in 0..<number(in: 1...4) {
            let start = number(in: 0...bytes.count)
            bytes.replaceSubrange(start..<min(start + number(in: 0...2), bytes.count), with: self.bytes(count: 0...2))
        }
        return bytes
    }
}
