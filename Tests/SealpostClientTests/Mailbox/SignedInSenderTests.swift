import RelayMailbox
import SealpostClient
import ServiceKit
import TestSupport
import Testing

@Suite struct SignedInSenderTests {
    @Test func relayForSignedInUsersTakesThePortalsToken() async throws {
        let token = try await TestUser().session.token
        try await RelayMailboxService.running(with: ["MAILBOX_SENDERS": "portal"]) { service in
            let relay = try Backend("https://localhost:\(service.host.server.port)", transport: HTTPSTransport.stack())
            let display = DisplayInformation(title: "Car key")
            await #expect(throws: MailboxError.self) { try await MailboxClient(relay).share([1], display: display) }
            let mailbox = try await MailboxClient(relay, portalToken: token).share([1], display: display)
            #expect(try await mailbox.read().payload == [1])
        }
    }
}
