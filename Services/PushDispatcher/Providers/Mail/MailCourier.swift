import HTTPClient
import Outbox
import ServiceKit
import WireModels

struct MailCourier: Courier {
    private let sender: MailSender
    private let client: SMTPClient
    private let clock: WallClock

    init(_ account: MailAccount, caFile: String?, clock: WallClock) {
        (sender, client, self.clock) = (account.sender, SMTPClient(account.server, caFile: caFile), clock)
    }

    var capacity: Int { SMTPClient.connections }

    func deliver(_ attempt: Attempt) async throws -> Outcome {
        let delivery = attempt.delivery
        guard let recipient = MailAddress(delivery.recipient) else { return .drop("BadAddress") }
        let message = try MailMessage(
            mail: JSON.decode(from: delivery.request), id: delivery.id, sender: sender, recipient: recipient,
            date: clock.now)
        do {
            try await client.send(message.bytes, from: sender.address.text, to: recipient.text, until: attempt.deadline)
            return .sent
        } catch let failure as SMTPClient.Failure {
            guard let code = failure.code else { return Outcome(failure.cause) }
            let reason = "SMTP \(code)"
            return code < 500 ? .retry(reason) : failure.stage == .message ? .drop(reason) : .alert(reason)
        } catch let error as OutboundError {
            return Outcome(error)
        }
    }
}
