import FoundationEssentials
import Primitives
import TestSupport
import Testing

struct Base64Tests {
    @Test func agreesWithFoundationAndRoundTrips() {
        var random = SeededGenerator(seed: 1)
        for _ in 0..<500 {
            let bytes = random.bytes(count: 0...40)
            #expect(Base64.encode(bytes) == Data(bytes).base64EncodedString())
            #expect(Base64.decode(Base64.encode(bytes), alphabet: .standard) == bytes)
            #expect(Base64.decode(Base64.encodeURL(bytes)) == bytes)
            #expect(Hex.decode(Hex.encode(bytes).uppercased()) == bytes)
        }
    }

    @Test(arguments: ["QQ", "QQ==", "Q\r\nQ=\n=\n"])
    func paddingAndLineBreaksAreOptional(text: String) {
        #expect(Base64.decode(text) == [0x41])
    }

    @Test func anAlphabetRefusesTheOthersDigits() {
        #expect(
            [Base64.decode("+/8", alphabet: .standard), Base64.decode("-_8", alphabet: .urlSafe)] == [
                [251, 255], [251, 255],
            ])
        #expect([Base64.decode("-_8", alphabet: .standard), Base64.decode("+/8", alphabet: .urlSafe)] == [nil, nil])
        #expect(Base64.decode("+_8") == [251, 255] && Base64.decode("") == [])
    }

    @Test(arguments: ["Q", "QR==", "QQ=", "QQ===", "====", "QQ==QQ==", "Q Q", "QQé"])
    func malformedTextIsRefused(text: String) {
        #expect(Base64.decode(text) == nil)
    }

    @Test func whatIsReadIsTheOnlySpellingOfItsBytes() {
        var random = SeededGenerator(seed: 2)
        var taken = 0
        for _ in 0..<20_000 {
            let length = 4 * Int.random(in: 1...3, using: &random)
            let text = String(
                (0..<length).compactMap { _ in "AAAAAAQQQQQQRR//==== \t\0é*".randomElement(using: &random) })
            let expected = Data(base64Encoded: text).flatMap { $0.base64EncodedString() == text ? Array($0) : nil }
            #expect(Base64.decode(text) == expected, "\(text)")
            if expected != nil { taken += 1 }
        }
        #expect(taken > 1000)
    }
}

struct TimestampTests {
    @Test(arguments: [
        ("0001-01-01T00:00:00Z", -62_135_596_800.0), ("1582-10-10T00:00:00Z", -12_219_724_800),
        ("1599-12-31T23:59:59Z", -11_676_096_001), ("9999-12-31T23:59:59Z", 253_402_300_799),
    ])
    func theCalendarIsGregorianThroughout(text: String, seconds: Double) {
        #expect(Timestamp.parse(rfc3339: text) == Date(timeIntervalSince1970: seconds))
        #expect(Timestamp.rfc3339(Date(timeIntervalSince1970: seconds)) == text)
    }

    @Test func agreesWithFoundationAndRoundTrips() {
        var random = SeededGenerator(seed: 2)
        for _ in 0..<500 {
            let date = Date(timeIntervalSince1970: Double(random.number(in: -5_000_000_000...250_000_000_000)))
            #expect(Timestamp.rfc3339(date) == date.formatted(.iso8601))
            #expect(Timestamp.parse(rfc3339: Timestamp.rfc3339(date)) == date)
            _ = Timestamp.parse(rfc3339: String(utf8: random.mutation(of: "2030-01-31T12:00:00.5+01:00".bytes)))
        }
    }

    @Test func readsFractionsAndOffsets() {
        #expect(Timestamp.parse(rfc3339: "1970-01-01t01:00:00.25-00:30") == Date(timeIntervalSince1970: 5400.25))
    }

    @Test(arguments: ["2100-02-29T00:00:00Z", "2030-01-01T24:00:00Z", "2030-01-01T00:00:00.Z", "2030-01-01T00:00:00+1"])
    func impossibleTimesAreRefused(text: String) {
        #expect(Timestamp.parse(rfc3339: text) == nil)
    }

    @Test func extremeDatesStayWithinFourDigitYears() {
        #expect(Timestamp.rfc3339(Date(timeIntervalSince1970: 1e300)) == "9999-12-31T23:59:59Z")
        #expect(
            Timestamp.rfc3339(Date(timeIntervalSince1970: 1.25), withMilliseconds: true) == "1970-01-01T00:00:01.250Z")
        #expect(Timestamp.parse(rfc3339: "1998-12-31T23:59:60Z") == Timestamp.parse(rfc3339: "1999-01-01T00:00:00Z"))
    }

    @Test func writesHTTPDates() {
        #expect(Timestamp.http(Date(timeIntervalSince1970: 784_111_777)) == "Sun, 06 Nov 1994 08:49:37 GMT")
    }
}

struct PlainTextTests {
    @Test func uuidsAreReadInEitherCaseAndWrittenInLower() {
        let uuid = UUID()
        #expect(UUID(canonical: uuid.uuidString) == uuid && uuid.canonical == uuid.uuidString.lowercased())
        for last in ["-", "g", "", "00", "é"] { #expect(UUID(canonical: uuid.uuidString.dropLast() + last) == nil) }
        #expect(uuid.canonical == uuid.uuidString.lowercased())
        #expect(UUID(canonical: "+" + uuid.uuidString.dropFirst()) == nil)
    }

    @Test func aUUIDsDashesStandInTheirPlaces() {
        let misplaced = ["6f1c2a9e3-b7d-4c58-9a10-52e8d7b4c3f0", "6f1c2a9e-3b7d-4c58-9a10-52e8d7b4c3--"]
        for text in misplaced { #expect(UUID(canonical: text) == nil) }
    }

    @Test func everyByteIsAHexDigitOrIsRefused() {
        for byte in UInt8.min...UInt8.max {
            let digit = String(Unicode.Scalar(byte))
            #expect(Hex.decode("0" + digit) == UInt8(digit, radix: 16).map { [$0] })
        }
        #expect(Hex.decode("abc") == nil)
    }

    @Test func digitsNeverOverflow() {
        #expect(Int(digits: String(Int.max).utf8) == .max)
        #expect(Int(digits: "9223372036854775808".utf8) == nil)
    }

    @Test func formsDecodeSloppyEscapes() {
        #expect(PercentEncoding.fields("a=1+2%2B&&b=%zz%&a=x&%C3%A9") == ["a": "1 2+", "b": "%zz%", "é": ""])
        #expect(PercentEncoding.encode("a+é~") == "a%2B%C3%A9~")
    }
}
