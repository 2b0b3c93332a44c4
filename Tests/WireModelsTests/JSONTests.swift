import FoundationEssentials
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
}
