/// A user's name. Two are equal only if their bytes are, where strings would be if they looked alike.
struct Username: Equatable, Sendable, CustomStringConvertible {
    let text: String
    var description: String { "Username(redacted)" }

    init(_ text: String) throws(UAFError) {
        let scalars = text.unicodeScalars
        guard 1...128 ~= scalars.count, !scalars.contains(where: { $0.value < 0x20 || 0x7f...0x9f ~= $0.value }) else {
            throw .malformed("username must have 1 to 128 characters, and no control character.")
        }
        self.text = text
    }

    static func == (left: Self, right: Self) -> Bool { left.text.utf8.elementsEqual(right.text.utf8) }
}
