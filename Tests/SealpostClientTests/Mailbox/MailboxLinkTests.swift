import TestSupport
import Testing

@testable import SealpostClient

@Suite struct MailboxLinkTests {
    private static let id = "6f1c2a9e-3b7d-4c58-9a10-52e8d7b4c3f0"
    private static let secret = "-_-_-_-_-_-_-_-_-_-_-w"

    @Test(arguments: [
        "https://r.example/v1/m/\(id)#\(secret)", " https://r.example/m/\(id.uppercased())/#\(secret)==\n",
        "https://r.example/v1/m/\(id)?v=a#\(secret)%3D%3D", "https://r.example/v1/m/\(id)%23\(secret)",
        "HTTPS://r.example/v1/m/\(id)#+/+/+/+/+/+/+/+/+/+/+w==",
    ])
    func linkIsReadAsChatAppsLeaveIt(text: String) throws {
        #expect(try MailboxLink(text).url == "https://r.example/v1/m/\(Self.id)#\(Self.secret)")
    }

    @Test func relayMayLiveUnderAPath() throws {
        #expect(try MailboxLink("https://r.example:8441/keys/v1/m/\(Self.id)").relay == "https://r.example:8441/keys")
    }

    @Test(arguments: [
        "", "#", "http://r.example/v1/m/\(id)", "https://r.example/v1/m/1", "https://r.example/v1/x/\(id)",
        "https://m/\(id)",
    ])
    func otherTextIsNoLink(text: String) {
        #expect(throws: MailboxError.malformedLink) { try MailboxLink(text) }
    }

    @Test func truncatedSecretIsNamed() {
        #expect(throws: MailboxError.malformedSecret) { try MailboxLink("https://r.example/m/\(Self.id)#AAAA") }
    }

    @Test func mutatedLinkIsRefusedOrReadsBackTheSame() throws {
        var random = SeededGenerator(seed: 10)
        for _ in 0..<2000 {
            let text = String(utf8: random.mutation(of: "https://r.example/v1/m/\(Self.id)#\(Self.secret)".bytes))
            if let link = try? MailboxLink(text) { #expect(try MailboxLink(link.url) == link) }
        }
    }

    @Test(.enabled(if: Vectors.arePresent)) func nistPayloadsOpen() throws {
        struct Row: Decodable {
            let secretHex, plaintextHex: String
            let payload: MailboxPayload
        }
        let rows: [Row] = try Vectors.load("mailbox/payloads.json")
        #expect(rows.count == 6)
        for row in rows {
            let secret = try MailboxSecret(text: Base64.encode(#require(Hex.decode(row.secretHex))))
            #expect(try secret.open(row.payload) == Hex.decode(row.plaintextHex))
        }
    }
}
