import WireModels

/// Turns a connection's bytes into requests (RFC 9112). It refuses whatever a proxy in front might read differently.
struct HTTP1Parser {
    enum Event {
        case head(RequestHead)
        case body([UInt8])
        case end
    }

    private enum State {
        case requestLine
        case fields
        case sizedBody(remaining: Int)
        case chunkSize
        case chunk(remaining: Int)
        case chunkEnd
        case trailers
    }

    private var state = State.requestLine
    private var input = LineBuffer()
    private var head: RequestHead?
    private var fieldsSize = 0
    private var fieldCount = 0

    /// Whether no byte of the next request has arrived.
    var isIdle: Bool { if case .requestLine = state { input.isEmpty } else { false } }

    mutating func feed(_ bytes: [UInt8]) { input.append(bytes) }

    /// Nil until more bytes are fed. After an error the connection cannot go on.
    mutating func next() throws(HTTPError) -> Event? {
        while true {
            switch state {
            case .requestLine:
                guard let line = try input.line(upTo: RequestHead.maximumLineSize, or: .lineTooLong) else { return nil }
                // Some clients send a spare CRLF after a body.
                if line.isEmpty { continue }
                head = try RequestHead(requestLine: line)
                state = .fields
                fieldsSize = 0
                fieldCount = 0

            case .fields:
                guard try readFields(), var head = head.take() else { return nil }
                try head.settleFraming()
                state = head.bodyLength.map(State.sizedBody) ?? .chunkSize
                return .head(head)

            case .sizedBody(remaining: 0):
                state = .requestLine
                return .end

            case .sizedBody(let remaining):
                guard let bytes = input.take(upTo: remaining) else { return nil }
                state = .sizedBody(remaining: remaining - bytes.count)
                return .body(bytes)

            case .chunkSize:
                guard let line = try input.line(upTo: 256, or: .badChunk) else { return nil }
                let size = try Self.chunkSize(line)
                state = size == 0 ? .trailers : .chunk(remaining: size)

            case .chunk(let remaining):
                guard let bytes = input.take(upTo: remaining) else { return nil }
                state = bytes.count == remaining ? .chunkEnd : .chunk(remaining: remaining - bytes.count)
                return .body(bytes)

            case .chunkEnd:
                guard try input.line(upTo: 0, or: .badChunk) != nil else { return nil }
                state = .chunkSize

            case .trailers:
                guard try readFields() else { return nil }
                state = .requestLine
                return .end
            }
        }
    }

    /// True at the empty line. Trailers are checked and dropped, since there is no head left to take them.
    private mutating func readFields() throws(HTTPError) -> Bool {
        while let line = try input.line(upTo: max(0, RequestHead.maximumFieldsSize - fieldsSize), or: .fieldsTooLarge) {
            if line.isEmpty { return true }
            fieldsSize = fieldsSize + line.count + 2
            fieldCount = fieldCount + 1
            guard fieldCount <= RequestHead.maximumFieldCount else { throw .fieldsTooLarge }
            let field = try RequestHead.field(line)
            head?.headers.add(field.name, field.value)
        }
        return false
    }

    private static func chunkSize(_ line: ArraySlice<UInt8>) throws(HTTPError) -> Int {
        let digits = line.prefix(while: \.isHexDigit)
        let extensions = line[digits.endIndex...].drop(while: \.isBlank)
        guard let size = Int(String(utf8: digits), radix: 16),
            extensions.isEmpty || extensions.first == UInt8(ascii: ";"),
            !extensions.contains(where: \.isControl)
        else { throw .badChunk }
        return size
    }
}

extension HTTPError {
    fileprivate static let badChunk = HTTPError(.badRequest, "The chunked encoding is malformed.")
}
