import Outbox
import ServiceKit
import WireModels

/// Proves an operator's credentials by one delivery, made past the outbox.
enum SendTest {
    private static let text = "This is a test from Sealpost."

    static let command = Command<PushDispatcherService>(
        "send-test", parameters: ["CHANNEL", "RECIPIENT", "[APP]"],
        summary: "Sends one test by apns, apns-sandbox, fcm, email, sms or voice, and prints the provider's answer."
    ) { service, arguments, platform in
        let (name, recipient) = (arguments[0].lowercased(), arguments[1].trimmed)
        let isSandbox = name == "apns-sandbox"
        guard let channel = isSandbox ? .apns : Channel(rawValue: name) else {
            throw SettingsError(problems: ["The channel must be apns, apns-sandbox, fcm, email, sms or voice."])
        }
        guard let app = service.routing.app(named: arguments.dropFirst(2).first ?? PushApp.defaultName) else {
            throw SettingsError(problems: ["SEALPOST_APPS names no such app."])
        }
        let destination = PushDestination(app, channel, environment: isSandbox ? .sandbox : nil)
        let courier =
            channel.isPush
            ? service.providers.courier(to: destination, on: platform)
            : service.providers.courier(for: channel, on: platform)
        guard let courier else {
            throw SettingsError(problems: ["No provider is set for \(name). See --help for its settings."])
        }
        let outcome = try await courier.deliver(Attempt(delivery: delivery(by: channel, to: recipient, on: platform)))
        Console.print(describe(outcome))
        return outcome == .sent
    }

    private static func delivery(by channel: Channel, to recipient: String, on platform: Platform) throws -> Delivery {
        let expiry = platform.clock.now + channel.defaultLifetime
        switch channel {
        case .apns:
            let body = #"{"aps":{"alert":"\#(text)"}}"#
            let request = APNsRequest(headers: ["apns-push-type": "alert"], body: body.bytes)
            return .apns(request, to: recipient, until: expiry, owner: nil)
        case .fcm:
            let body = #"{"message":{"token":\#(JSON.quote(recipient)),"notification":{"body":"\#(text)"}}}"#
            return .fcm(body: body.bytes, to: recipient, until: expiry, owner: nil)
        case .email:
            return try .mail(Mail(subject: "Sealpost test", text: text), to: recipient, until: expiry)
        case .sms, .voice:
            return .text(text, by: channel, to: recipient, until: expiry)
        }
    }

    private static func describe(_ outcome: Outcome) -> String {
        func report(_ verdict: String, _ reason: String, _ detail: String? = nil) -> String {
            ["\(verdict) (\(reason)).", detail, advice[reason]].compactMap(\.self).joined(separator: " ")
        }
        return switch outcome {
        case .sent: "Sent: the provider accepted it."
        case .unsent: "Not sent: the provider ended the connection first. Try again."
        case .retry(let reason, _), .resend(let reason): report("Not sent, though a later try may work", reason)
        case .drop(let reason, let detail): report("Refused: this recipient or message is not accepted", reason, detail)
        case .retire(let reason, _, let detail): report("The credentials work, but the token is dead", reason, detail)
        case .alert(let reason): report("Refused: the credentials or settings are wrong", reason)
        }
    }

    private static let advice = [
        "BadDeviceToken": "A token is hex, and works in one environment: a development build's needs apns-sandbox.",
        "DeviceTokenNotForTopic": "The token is not of the app that APNS_TOPIC names.",
        "MissingTopic": "Set APNS_TOPIC to the app's bundle id.",
        "TopicDisallowed": "The key or certificate is not for the app that APNS_TOPIC names.",
        "InvalidProviderToken": "Check that APNS_KEY_ID and APNS_TEAM_ID belong to the .p8 file.",
        "ExpiredProviderToken": "Check this machine's clock.",
        "BadEnvironmentKeyIdInToken": "The key is for the other environment.",
        "BadCertificateEnvironment": "The certificate is for the other environment.",
        "OAuth: invalid_grant": "The service account's key is revoked, or this machine's clock is wrong.",
        "SENDER_ID_MISMATCH": "The token belongs to another Firebase project.",
        "PERMISSION_DENIED": "Enable the Firebase Cloud Messaging API, and let the service account send.",
        "SMTP 535": "Check the user and the password in SMTP_URL, which are percent-encoded.",
    ]
}
