/// A statement, or a piece of one. Each interpolated value becomes `$n` and is bound, so no value can become SQL.
package struct SQL: Sendable, ExpressibleByStringInterpolation {
    /// One more than there are parameters: the text before, between and after them.
    private var pieces: [String] = [""]
    private(set) var parameters: [Parameter] = []

    struct Parameter {
        let type: PostgresType
        let bytes: [UInt8]?
    }

    package init(stringLiteral text: StaticString) { pieces = [text.description] }
    package init(stringInterpolation: StringInterpolation) { self = stringInterpolation.sql }

    /// For text that no user can reach, such as a name from a constant.
    package init(unsafe text: String) { pieces = [text] }

    package var text: String {
        var text = ""
        text.reserveCapacity(pieces.reduce(0) { $0 + $1.utf8.count + 3 })
        for (number, piece) in pieces.enumerated() {
            if number > 0 { text += "$" + String(number) }
            text += piece
        }
        return text
    }

    package struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var sql = SQL(unsafe: "")

        package init(literalCapacity: Int, interpolationCount: Int) {
            sql.pieces.reserveCapacity(interpolationCount + 1)
            sql.parameters.reserveCapacity(interpolationCount)
        }

        package mutating func appendLiteral(_ text: StaticString) { extendLastPiece(with: text.description) }

        /// Nil is NULL.
        package mutating func appendInterpolation<Value: PostgresEncodable>(_ value: Value?) {
            sql.parameters.append(Parameter(type: Value.postgresType, bytes: value?.postgresBytes))
            sql.pieces.append("")
        }

        /// Splices another piece of SQL, with its parameters.
        package mutating func appendInterpolation(_ fragment: SQL) {
            extendLastPiece(with: fragment.pieces[0])
            sql.pieces += fragment.pieces.dropFirst()
            sql.parameters += fragment.parameters
        }

        private mutating func extendLastPiece(with text: String) { sql.pieces[sql.pieces.count - 1] += text }
    }
}
