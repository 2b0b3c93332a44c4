import HTTPClient
import Outbox
import ServiceKit
import WireModels

struct TwilioAccount: Sendable {
    fileprivate let url: String
    fileprivate let authorization: String
    fileprivate let number: String

    init?(_ settings: SettingsReader) {
        let (token, number) = (settings.text("TWILIO_TOKEN"), settings.text("TWILIO_FROM"))
        guard let account = settings.text("TWILIO_ACCOUNT") else { return nil }
        settings.require("TWILIO_TOKEN", "TWILIO_FROM")
        let origin = settings.baseURL("TWILIO_URL")?.description ?? "https://api.twilio.com"
        guard let token, let number else { return nil }
        url = "\(origin)/2010-04-01/Accounts/\(PercentEncoding.encode(account))"
        authorization = "Basic " + Base64.encode("\(account):\(token)".bytes)
        self.number = number
    }
}

/// Twilio's messages or calls. A call carries its script, so it needs no route to call back.
struct TwilioResource: WebEndpoint {
    let account: TwilioAccount
    let channel: Channel

    func request(for delivery: Delivery) -> OutboundRequest {
        let (resource, field, value) =
            channel == .voice
            ? ("Calls", "Twiml", #"<Response><Say loop="3">\#(Self.xmlText(delivery.request))</Say></Response>"#)
            : ("Messages", "Body", String(utf8: delivery.request))
        var request = OutboundRequest.form(
            to: "\(account.url)/\(resource).json", ["To": delivery.recipient, "From": account.number, field: value])
        request.headers["Authorization"] = account.authorization
        return request
    }

    private static func xmlText(_ text: [UInt8]) -> String {
        String(utf8: text.flatMap { "<>&".utf8.contains($0) ? "&#\($0);".bytes : [$0.isControl ? .space : $0] })
    }
}
