extension JSONNode {
    /// What is taken beyond RFC 8259 and a BOM.
    package enum Leniency {
        case trailingCommas
        /// As in Go, broken UTF-8 and lone surrogates become U+FFFD.
        case brokenText
    }

    package init(parsing bytes: [UInt8], allowing leniency: Leniency = .brokenText) throws(JSONError) {
        let start = bytes.starts(with: "\u{feff}".utf8) ? 3 : 0
        var parser = JSONParser(bytes: bytes, leniency: leniency, position: start)
        self = try parser.value(depth: 0)
        guard parser.nextToken() == nil else { throw .malformed }
    }

    /// Where a file stops being JSON. Its description completes a sentence that starts with the file's name.
    package struct FileFault: Error, CustomStringConvertible {
        package let description: String
    }

    /// For a file that a person wrote, who is told the line of a fault. A repeated name is one, as it would hide a member.
    package init(writtenByHand bytes: [UInt8]) throws(FileFault) {
        var parser = JSONParser(bytes: bytes, leniency: .trailingCommas, position: 0, refusesRepeats: true)
        guard parser.nextToken() != nil else { throw FileFault(description: "is empty") }
        do throws(JSONError) {
            self = try parser.value(depth: 0)
            guard parser.nextToken() == nil else { throw .malformed }
        } catch {
            let before = bytes.prefix(parser.position)
            let line = before.count { $0 == .lineFeed } + 1
            let column = String(utf8: before.reversed().prefix { $0 != .lineFeed }.reversed()).count + 1
            let isComment = ["//", "/*", "#"].contains { bytes.dropFirst(parser.position).starts(with: $0.utf8) }
            var fault = isComment ? "has a comment, which JSON does not allow" : "is not valid JSON"
            if case .field(_, let problem) = error { fault = problem }
            throw FileFault(description: "\(fault), at line \(line), column \(column)")
        }
    }
}

private struct JSONParser {
    let bytes: [UInt8]
    let leniency: JSONNode.Leniency
    var position: Int
    var refusesRepeats = false

    private var next: UInt8? { position < bytes.count ? bytes[position] : nil }

    mutating func nextToken() -> UInt8? {
        while next?.isWhitespace == true { position += 1 }
        return next
    }

    mutating func value(depth: Int) throws(JSONError) -> JSONNode {
        switch nextToken().map(Unicode.Scalar.init) {
        case "\"": return .string(try string())
        case "{": return try object(depth: depth + 1)
        case "[": return try array(depth: depth + 1)
        case "t": return try literal("true", .bool(true))
        case "f": return try literal("false", .bool(false))
        case "n": return try literal("null", .null)
        default: return try number()
        }
    }

    private mutating func object(depth: Int) throws(JSONError) -> JSONNode {
        var members: [JSONObject.Member] = []
        members.reserveCapacity(4)
        while try continues(until: "}", isFirst: members.isEmpty, depth: depth) {
            let name = try string()
            if refusesRepeats, members.contains(where: { $0.name == name }) {
                throw .field(path: name, problem: "has \(JSON.quote(name)) twice")
            }
            try expect(":")
            members.append((name, try value(depth: depth)))
        }
        return .object(JSONObject(members))
    }

    private mutating func array(depth: Int) throws(JSONError) -> JSONNode {
        var items: [JSONNode] = []
        while try continues(until: "]", isFirst: items.isEmpty, depth: depth) { items.append(try value(depth: depth)) }
        return .array(items)
    }

    /// Steps over the opening bracket, a comma or the closing bracket, and says whether an item follows.
    private mutating func continues(until end: Unicode.Scalar, isFirst: Bool, depth: Int) throws(JSONError) -> Bool {
        guard depth <= JSON.maximumDepth else { throw .tooDeep }
        if isFirst { position += 1 }
        _ = nextToken()
        if take(end) { return false }
        if isFirst { return true }
        try expect(",")
        _ = nextToken()
        return leniency != .trailingCommas || !take(end)
    }

    private mutating func literal(_ word: String, _ node: JSONNode) throws(JSONError) -> JSONNode {
        guard bytes[position...].starts(with: word.utf8) else { throw .malformed }
        position += word.utf8.count
        return node
    }

    private mutating func number() throws(JSONError) -> JSONNode {
        let start = position
        _ = take("-")
        if !take("0") { try digits() }
        if take(".") { try digits() }
        if take("e") || take("E") {
            _ = take("+") || take("-")
            try digits()
        }
        return .number(String(utf8: bytes[start..<position]))
    }

    private mutating func digits() throws(JSONError) {
        guard next?.isDigit == true else { throw .malformed }
        while next?.isDigit == true { position += 1 }
    }

    private mutating func string() throws(JSONError) -> String {
        try expect("\"")
        var run = plainRun()
        if take("\"") { return try text(of: run) }
        var unescaped: [UInt8] = []
        while take("\\") {
            unescaped += run
            UTF8.encode(try escaped()) { unescaped.append($0) }
            run = plainRun()
        }
        guard take("\"") else { throw .malformed }
        unescaped += run
        return try text(of: unescaped[...])
    }

    private mutating func plainRun() -> ArraySlice<UInt8> {
        let start = position
        position = bytes.withUnsafeBufferPointer { bytes in
            // A long text, such as a payload, is passed in blocks that the compiler can test at once.
            var rest = bytes[start...]
            while rest.count >= 32, UnsafeBufferPointer(rebasing: rest.prefix(32)).areAll({ !$0.needsJSONEscape }) {
                rest = rest.dropFirst(32)
            }
            return rest.firstIndex { $0.needsJSONEscape } ?? bytes.count
        }
        return bytes[start..<position]
    }

    private func text(of bytes: ArraySlice<UInt8>) throws(JSONError) -> String {
        let text = bytes.withUnsafeBufferPointer { String(utf8: $0) }
        // Only text with a replacement character, which starts with 0xEF, can have been repaired.
        let isWhole = text.withBytes { $0.areAll { $0 != 0xef } } || text.utf8.elementsEqual(bytes)
        guard isWhole || leniency == .brokenText else { throw .malformed }
        return text
    }

    private mutating func escaped() throws(JSONError) -> Unicode.Scalar {
        guard let letter = next.map(Unicode.Scalar.init) else { throw .malformed }
        position += 1
        switch letter {
        case "\"", "\\", "/": return letter
        case "b": return "\u{8}"
        case "f": return "\u{c}"
        case "n": return "\n"
        case "r": return "\r"
        case "t": return "\t"
        case "u": return try unicodeEscape()
        default: throw .malformed
        }
    }

    private mutating func unicodeEscape() throws(JSONError) -> Unicode.Scalar {
        let unit = try codeUnit()
        var ahead = self
        guard 0xd800..<0xdc00 ~= unit, ahead.take("\\"), ahead.take("u"), let low = try? ahead.codeUnit(),
            0xdc00..<0xe000 ~= low
        else {
            guard Unicode.Scalar(unit) != nil || leniency == .brokenText else { throw .malformed }
            return Unicode.Scalar(unit) ?? "\u{fffd}"
        }
        self = ahead
        return Unicode.Scalar(0x10000 + (unit - 0xd800) << 10 + (low - 0xdc00)) ?? "\u{fffd}"
    }

    private mutating func codeUnit() throws(JSONError) -> UInt32 {
        let nibbles = bytes[position...].prefix(4).compactMap(\.hexValue)
        guard nibbles.count == 4 else { throw .malformed }
        position += 4
        return nibbles.reduce(0) { $0 << 4 | UInt32($1) }
    }

    private mutating func expect(_ character: Unicode.Scalar) throws(JSONError) {
        guard nextToken() != nil, take(character) else { throw .malformed }
    }

    private mutating func take(_ character: Unicode.Scalar) -> Bool {
        guard next == UInt8(ascii: character) else { return false }
        position += 1
        return true
    }
}
