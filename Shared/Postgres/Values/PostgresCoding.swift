import Primitives

/// A type as PostgreSQL's catalogue numbers it.
package struct PostgresType: Hashable, Sendable {
    let oid: UInt32

    package static let bool = PostgresType(oid: 16)
    package static let bytea = PostgresType(oid: 17)
    package static let int8 = PostgresType(oid: 20)
    package static let int2 = PostgresType(oid: 21)
    package static let int4 = PostgresType(oid: 23)
    package static let text = PostgresType(oid: 25)
    package static let float8 = PostgresType(oid: 701)
    package static let timestamptz = PostgresType(oid: 1184)
    package static let interval = PostgresType(oid: 1186)
    package static let uuid = PostgresType(oid: 2950)

    var array: PostgresType { PostgresType(oid: Self.arrays[self] ?? 0) }

    private static let arrays: [PostgresType: UInt32] = [
        bool: 1000, bytea: 1001, int8: 1016, text: 1009, float8: 1022, timestamptz: 1185, interval: 1187, uuid: 2951,
    ]
}

/// A value that can be bound, in PostgreSQL's binary format.
package protocol PostgresEncodable: Sendable {
    static var postgresType: PostgresType { get }
    /// Nil is NULL.
    var postgresBytes: [UInt8]? { get }
    /// How an array of these is bound. It is an SQL array for every type but `UInt8`, whose arrays are `bytea`.
    static var postgresArrayType: PostgresType { get }
    static func postgresBytes(of array: [Self]) -> [UInt8]
}

/// A value that can be read from a column.
package protocol PostgresDecodable {
    static func canDecode(_ type: PostgresType) -> Bool
    /// The bytes are nil for NULL, and last only as long as the call.
    init?(postgresBytes: UnsafeRawBufferPointer?)
    /// Keep the default. It is a requirement so that it is compiled for each type, and looks up no metadata as it runs.
    init(decoding cell: Cell) throws(DatabaseError)
}

/// One column of one row, for as long as a call lasts.
package struct Cell {
    let column: String
    let type: PostgresType
    /// Nil is NULL.
    let bytes: UnsafeRawBufferPointer?
}

package typealias PostgresCodable = PostgresEncodable & PostgresDecodable

extension PostgresEncodable {
    package static var postgresArrayType: PostgresType { postgresType.array }

    package static func postgresBytes(of array: [Self]) -> [UInt8] {
        // Dimensions, a flag that the server ignores, the element's type, the length and the lower bound.
        var bytes: [UInt8] = []
        bytes.reserveCapacity(20 + array.count * 20)
        for word in [1, 0, Int(postgresType.oid), array.count, 1] { bytes.append(bigEndian: Int32(clamping: word)) }
        for element in array {
            let value = element.postgresBytes
            bytes.append(bigEndian: Int32(clamping: value?.count ?? -1))
            if let value { bytes += value }
        }
        return bytes
    }
}

extension PostgresDecodable {
    package init(decoding cell: Cell) throws(DatabaseError) {
        guard Self.canDecode(cell.type), let value = Self(postgresBytes: cell.bytes) else {
            throw .undecodable(column: cell.column)
        }
        self = value
    }
}

extension PostgresDecodable where Self: PostgresEncodable {
    package static func canDecode(_ type: PostgresType) -> Bool { type == postgresType }
}

// An enum or option set is stored as its raw value once it declares `PostgresCodable`.

extension PostgresEncodable where Self: RawRepresentable, RawValue: PostgresEncodable {
    package static var postgresType: PostgresType { RawValue.postgresType }
    package var postgresBytes: [UInt8]? { rawValue.postgresBytes }
}

extension PostgresDecodable where Self: RawRepresentable & PostgresEncodable, RawValue: PostgresDecodable {
    package static func canDecode(_ type: PostgresType) -> Bool { RawValue.canDecode(type) }

    package init?(postgresBytes: UnsafeRawBufferPointer?) {
        guard let rawValue = RawValue(postgresBytes: postgresBytes) else { return nil }
        self.init(rawValue: rawValue)
    }
}
