import FoundationEssentials
import Primitives
import TestSupport
import Testing
import WireModels

struct JSONTests {
    private let request = CreateMailboxRequest(
        payload: MailboxPayload(type: "AES128", data: [1, 2, 255]),
        displayInformation: DisplayInformation(title: "é\"\n"),
        notificationToken: NotificationToken(type: NotificationToken.apnsType, tokenData: "00"),
        mailboxConfiguration: MailboxConfiguration(
            accessRights: [.read, .write], timeToLive: 5, expiration: .distantFuture))

    @Test func aRequestRoundTrips() throws {
        #expect(try JSON.decode(CreateMailboxRequest.self, from: JSON.encode(request)) == request)
    }

    @Test(arguments: ["\"", "\\", "\n", "é"]) func aCharacterIsFoundAnywhereInALongText(character: String) throws {
        for place in 0...100 {
            let text = String(repeating: "a", count: place) + character + String(repeating: "b", count: 100 - place)
            #expect(try JSON.decode([String].self, from: JSON.encode([text, text])) == [text, text])
        }
    }

    @Test func encodedJSONIsWrittenAsItsValueWouldBe() throws {
        let encoded = try EncodedJSON(request)
        #expect(try JSON.encode(["a": [encoded, encoded]]) == JSON.encode(["a": [request, request]]))
        #expect(throws: EncodingError.self) { try JSONEncoder().encode(encoded) }
    }

    @Test func alteredRequestsAreRefusedOrReadAndNeverTrap() throws {
        var random = SeededGenerator(seed: 3)
        let bytes = try JSON.encode(request)
        let refused = (0..<5000).count { _ in
            (try? JSON.decode(CreateMailboxRequest.self, from: random.mutation(of: bytes))) == nil
        }
        #expect(refused > 2500)
    }

    @Test func quotedTextReadsBack() throws {
        var random = SeededGenerator(seed: 4)
        for _ in 0..<500 {
            let text = String(utf8: random.bytes(count: 0...20))
            #expect(try JSON.decode(String.self, from: JSON.quote(text).bytes).bytes == text.bytes)
        }
    }

    @Test func bracketsInStringsAreNotNesting() throws {
        let text = "\\\"" + String(repeating: "[", count: 100)
        #expect(try JSON.decode([String].self, from: JSON.encode([text])) == [text])
    }

    private struct Sample: Codable, Equatable {
        var text: String
        var whole: Int
        var small: UInt8?
        var fraction: Double
        var flags: [String: Bool]
        var items: [Sample?]

        init(using random: inout SeededGenerator, depth: Int = 0) {
            text = String(utf8: random.bytes(count: 0...20))
            whole = Int(truncatingIfNeeded: random.next())
            small = random.bytes(count: 0...1).first
            fraction = Double(random.number(in: -9999...9999)) / 8
            flags = Dictionary(random.bytes(count: 0...40).map { ("k\($0)", $0 < 99) }) { $1 }
            items = random.bytes(count: 0...3 - depth).map { $0 < 50 ? nil : Sample(using: &random, depth: depth + 1) }
        }
    }

    @Test func ourCodersAndFoundationsReadEachOther() throws {
        var random = SeededGenerator(seed: 7)
        for _ in 0..<100 {
            let sample = Sample(using: &random)
            #expect(try JSONDecoder().decode(Sample.self, from: Data(JSON.encode(sample))) == sample)
            #expect(try JSON.decode(Sample.self, from: Array(JSONEncoder().encode(sample))) == sample)
        }
    }

    @Test(arguments: ["[1,2]", "\u{feff} [ 1.0 , 2e0 , ]\r\n"])
    func sloppyTextIsRead(text: String) throws {
        #expect(try JSON.decode([Int].self, from: text.bytes) == [1, 2])
    }

    @Test(arguments: [
        (#"{"a":[1,"2"]}"#, "a.1 must be a whole number."), (#"{"a":[1.5]}"#, "a.0 must be a whole number."),
        (#"{"a":[9223372036854775808]}"#, "a.0 must be a whole number."), (#"{"a":null}"#, "a is missing."),
        (#"{"a":{}}"#, "a must be an array."), ("[]", "The body must be an object."),
        (#"{"\ud800":[]}"#, JSONError.malformed.description), (#"{"a":[,]}"#, JSONError.malformed.description),
        (String(repeating: "[", count: 65), JSONError.tooDeep.description),
    ])
    func aRefusalNamesThePlace(text: String, message: String) {
        let error = #expect(throws: JSONError.self) { try JSON.decode([String: [Int]].self, from: text.bytes) }
        #expect(error?.description == message)
    }

    @Test func nestedContainersMayInterleave() throws {
        struct Interleaved: Encodable {
            enum Key: CodingKey { case list, object, number }

            func encode(to encoder: any Encoder) throws {
                var root = encoder.container(keyedBy: Key.self)
                var list = root.nestedUnkeyedContainer(forKey: .list)
                var object = root.nestedContainer(keyedBy: Key.self, forKey: .object)
                try list.encode(1)
                try root.encode(UInt8(2), forKey: .number)
                try object.encode("3", forKey: .number)
                var again = root.nestedUnkeyedContainer(forKey: .list)
                try again.encode(4)
            }
        }
        #expect(try String(utf8: JSON.encode(Interleaved())) == #"{"list":[1,4],"object":{"number":"3"},"number":2}"#)
    }

    @Test func oneTypeCanAddAnothersMembersToItsOwn() throws {
        struct Flat: Encodable {
            func encode(to encoder: any Encoder) throws {
                try ["a": [[Int]()]].encode(to: encoder)
                try ["b": [String: Int]()].encode(to: encoder)
            }
        }
        #expect(try String(utf8: JSON.encode(Flat())) == #"{"a":[[]],"b":{}}"#)
    }
}
