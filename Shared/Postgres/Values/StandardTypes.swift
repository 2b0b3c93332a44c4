import FoundationEssentials
import Primitives

extension Bool: PostgresCodable {
    package static var postgresType: PostgresType { .bool }
    package var postgresBytes: [UInt8]? { [self ? 1 : 0] }

    package init?(postgresBytes: UnsafeRawBufferPointer?) {
        guard let byte = postgresBytes?.first else { return nil }
        self = byte != 0
    }
}

extension Int: PostgresCodable {
    package static var postgresType: PostgresType { .int8 }
    package var postgresBytes: [UInt8]? { bigEndianBytes }
    package static func canDecode(_ type: PostgresType) -> Bool { type == .int8 || type == .int4 || type == .int2 }

    package init?(postgresBytes: UnsafeRawBufferPointer?) {
        guard let bytes = postgresBytes, let first = bytes.first else { return nil }
        self = bytes.dropFirst().reduce(Int(Int8(bitPattern: first))) { $0 << 8 | Int($1) }
    }
}

extension Double: PostgresCodable {
    package static var postgresType: PostgresType { .float8 }
    package var postgresBytes: [UInt8]? { bitPattern.bigEndianBytes }

    package init?(postgresBytes: UnsafeRawBufferPointer?) {
        guard let bits = postgresBytes.flatMap(UInt64.init(bigEndianBytes:)) else { return nil }
        self.init(bitPattern: bits)
    }
}

/// The server refuses a bound U+0000, where libpq's text format would have cut the string there.
extension String: PostgresCodable {
    package static var postgresType: PostgresType { .text }
    package var postgresBytes: [UInt8]? { bytes }

    package init?(postgresBytes: UnsafeRawBufferPointer?) {
        guard let postgresBytes else { return nil }
        self.init(utf8: postgresBytes)
    }
}

extension UUID: PostgresCodable {
    package static var postgresType: PostgresType { .uuid }
    package var postgresBytes: [UInt8]? { bytes }

    package init?(postgresBytes: UnsafeRawBufferPointer?) {
        guard let postgresBytes else { return nil }
        self.init(bytes: Array(postgresBytes))
    }
}

extension Date: PostgresCodable {
    /// 2000-01-01, from which PostgreSQL counts microseconds.
    private static let postgresEpoch = Date(timeIntervalSince1970: 946_684_800)

    package static var postgresType: PostgresType { .timestamptz }
    package var postgresBytes: [UInt8]? { wholeMicroseconds(timeIntervalSince(Self.postgresEpoch)).bigEndianBytes }

    package init?(postgresBytes: UnsafeRawBufferPointer?) {
        guard let microseconds = Int(postgresBytes: postgresBytes) else { return nil }
        self = Self.postgresEpoch + Double(microseconds) / 1e6
    }
}

extension Duration: PostgresEncodable {
    package static var postgresType: PostgresType { .interval }
    /// Microseconds, and then no days and no months.
    package var postgresBytes: [UInt8]? { wholeMicroseconds(seconds).bigEndianBytes + Int64(0).bigEndianBytes }
}

/// Held within what a timestamp can be, so that no value traps.
private func wholeMicroseconds(_ seconds: Double) -> Int64 {
    Int64(Double.minimum(Double.maximum((seconds * 1e6).rounded(), -2e17), 9e18))
}

extension UInt8: PostgresEncodable {
    package static var postgresType: PostgresType { .int8 }
    package var postgresBytes: [UInt8]? { Int(self).postgresBytes }
    package static var postgresArrayType: PostgresType { .bytea }
    package static func postgresBytes(of array: [UInt8]) -> [UInt8] { array }
}

extension Array: PostgresEncodable where Element: PostgresEncodable {
    package static var postgresType: PostgresType { Element.postgresArrayType }
    package var postgresBytes: [UInt8]? { Element.postgresBytes(of: self) }
}

extension [UInt8]: PostgresDecodable {
    package init?(postgresBytes: UnsafeRawBufferPointer?) {
        guard let postgresBytes else { return nil }
        self.init(postgresBytes)
    }
}

extension Optional: PostgresEncodable where Wrapped: PostgresEncodable {
    package static var postgresType: PostgresType { Wrapped.postgresType }
    package var postgresBytes: [UInt8]? { self?.postgresBytes }
}

extension Optional: PostgresDecodable where Wrapped: PostgresDecodable {
    package static func canDecode(_ type: PostgresType) -> Bool { Wrapped.canDecode(type) }

    package init?(postgresBytes: UnsafeRawBufferPointer?) {
        guard postgresBytes != nil else {
            self = .none
            return
        }
        guard let value = Wrapped(postgresBytes: postgresBytes) else { return nil }
        self = .some(value)
    }

    package init(decoding cell: Cell) throws(DatabaseError) {
        self = cell.bytes == nil && Wrapped.canDecode(cell.type) ? .none : .some(try Wrapped(decoding: cell))
    }
}
