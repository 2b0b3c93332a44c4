import WireModels

/// A read's `If-None-Match` and `Prefer: wait`.
struct ReadCondition: Sendable {
    private static let longestWait = 50

    private let knownTags: [String]
    /// In seconds. Without a tag there is nothing to wait for.
    let wait: Int?

    init(_ headers: HTTPHeaders) {
        knownTags = headers.list("If-None-Match").map { $0.hasPrefix("W/") ? String($0.dropFirst(2)) : $0 }
        wait = knownTags.isEmpty ? nil : Self.wait(in: headers.list("Prefer"))
    }

    var isConditional: Bool { !knownTags.isEmpty }
    var appliedPreference: String? { wait.map { "wait=\($0)" } }

    func knows(_ mailbox: Mailbox) -> Bool { knownTags.contains(mailbox.entityTag) }

    /// RFC 7240: the first `wait` counts, its value may be quoted, and parameters may follow.
    private static func wait(in preferences: [String]) -> Int? {
        let pairs = preferences.compactMap { $0.items(separatedBy: ";").first?.cut(at: "=") }
        guard let value = pairs.first(where: { $0.head.trimmed.equalsIgnoringASCIICase("wait") })?.tail else {
            return nil
        }
        let digits = value.trimmed.utf8.filter { $0 != UInt8(ascii: "\"") }
        guard !digits.isEmpty, digits.allSatisfy(\.isDigit) else { return nil }
        return min(Int(digits: digits) ?? .max, longestWait)
    }
}
