internal import CLibpq

/// What a statement returned.
package struct Rows: RandomAccessCollection, Sendable {
    private let result: QueryResult

    init(_ result: QueryResult) { self.result = result }

    package var startIndex: Int { 0 }
    package var endIndex: Int { Int(PQntuples(result.handle)) }
    package subscript(index: Int) -> Row { Row(result: result, index: Int32(index)) }

    /// How many rows an `INSERT`, `UPDATE` or `DELETE` touched.
    package var affectedRows: Int { Int(String(cString: PQcmdTuples(result.handle))) ?? 0 }

    var commandTag: String { String(cString: PQcmdStatus(result.handle)) }
}

extension DatabaseSession {
    /// The number that a query selects, such as a count or a sum. It is zero if it is NULL, or if there is no row.
    package func number(from query: SQL) async throws(DatabaseError) -> Int {
        guard let row = try await execute(query).first, let name = row.result.columns.first else { return 0 }
        return try row[name, as: Int?.self] ?? 0
    }
}

package struct Row: Sendable {
    fileprivate let result: QueryResult
    fileprivate let index: Int32

    /// `let title: String = try row["title"]`. Only an optional type takes a NULL.
    package subscript<Value: PostgresDecodable>(name: String, as type: Value.Type = Value.self) -> Value {
        get throws(DatabaseError) {
            guard let column = result.column(named: name) else { throw .undecodable(column: name) }
            let type = PostgresType(oid: PQftype(result.handle, column))
            return try withExtendedLifetime(result) { () throws(DatabaseError) in
                try Value(decoding: Cell(column: name, type: type, bytes: bytes(in: column)))
            }
        }
    }

    private func bytes(in column: Int32) -> UnsafeRawBufferPointer? {
        guard PQgetisnull(result.handle, index, column) == 0 else { return nil }
        let count = Int(PQgetlength(result.handle, index, column))
        return UnsafeRawBufferPointer(start: PQgetvalue(result.handle, index, column), count: count)
    }
}

/// Owns a `PGresult`.
///
/// `@unchecked`: libpq documents a result as read-only once made, and free to pass between threads.
final class QueryResult: @unchecked Sendable {
    fileprivate let handle: OpaquePointer
    fileprivate let columns: [String]
    /// Each column name's length in bytes. Most names differ in it, and it is far quicker to compare than their text.
    private let nameLengths: [Int]

    init(taking handle: OpaquePointer) {
        self.handle = handle
        columns = (0..<PQnfields(handle)).map { String(cString: PQfname(handle, $0)) }
        nameLengths = columns.map(\.utf8.count)
    }

    deinit { PQclear(handle) }

    fileprivate func column(named name: String) -> Int32? {
        let length = name.utf8.count
        return nameLengths.indices.first { nameLengths[$0] == length && columns[$0] == name }.map(Int32.init)
    }

    var endsPipeline: Bool { PQresultStatus(handle) == PGRES_PIPELINE_SYNC }

    var error: DatabaseError? {
        guard ![PGRES_COMMAND_OK, PGRES_TUPLES_OK, PGRES_EMPTY_QUERY].contains(PQresultStatus(handle)) else {
            return nil
        }
        // The letters are the protocol's field codes, whose macros Swift does not import.
        guard let code = field("C") else { return .connectionLost }
        return switch code {
        case "57014": .timedOut
        case "55P03": .blocked
        default: .refused(ServerError(code: code, constraint: field("n"), routine: field("R")))
        }
    }

    private func field(_ code: Unicode.Scalar) -> String? {
        PQresultErrorField(handle, Int32(code.value)).map { String(cString: $0) }
    }
}
