import HTTPClient
import Outbox
import WireModels

/// An existing gorush, which rebuilds our request to the provider from these fields.
struct GorushForwarding: WebEndpoint {
    private struct Answer: Decodable {
        struct Entry: Decodable { let error: String? }

        let logs: [Entry]?
    }

    /// gorush reports a refusal by FCM only by Google's sentence.
    private static let fcmOutcomes: KeyValuePairs<String, Outcome> = [
        "requested entity was not found": .retire("UNREGISTERED"), "unregistered": .retire("UNREGISTERED"),
        "notregistered": .retire("UNREGISTERED"), "quota": .retry("QUOTA_EXCEEDED", floor: .seconds(60)),
        "unavailable": .retry("UNAVAILABLE", floor: .seconds(10)), "internal": .retry("INTERNAL", floor: .seconds(10)),
    ]

    let origin: String
    let destination: PushDestination

    func request(for delivery: Delivery) throws -> OutboundRequest {
        let notification = try destination.channel == .apns ? apnsFields(of: delivery) : fcmFields(of: delivery)
        let url = (origin.hasSuffix("/") ? origin : origin + "/") + "api/push"
        return .json(to: url, ["notifications": .array([.object(notification)])])
    }

    func outcome(of response: OutboundResponse, to attempt: Attempt) -> Outcome {
        guard response.status.isSuccess else { return .retry(Outcome.reason(nil, or: response.status)) }
        guard let entry = (try? JSON.decode(Answer.self, from: response.body))?.logs?.first else { return .sent }
        let text = String(utf8: (entry.error ?? "").utf8.prefix(1024))
        let lowercased = text.lowercased().bytes
        func mentions(_ words: String) -> Bool { lowercased.firstRange(of: words.bytes) != nil }
        if mentions("max capacity reached") { return .retry("GorushFull") }
        if destination.channel == .apns, Outcome.reason(text, or: response.status) == text {
            return APNsVerdict(reason: text, of: attempt).outcome
        }
        let known = destination.channel == .fcm ? Self.fcmOutcomes.first { mentions($0.key) } : nil
        return known?.value ?? .drop("GorushRefused", detail: text)
    }

    private func apnsFields(of delivery: Delivery) throws -> JSONObject {
        let request = destination.apnsRequest(of: delivery)
        var fields: JSONObject = [
            "platform": .number("1"), "tokens": .array([.string(delivery.recipient)]),
            "data": try JSONNode(parsing: request.body),
            destination.environment == .sandbox ? "development" : "production": .bool(true),
        ]
        let names = ["topic": "topic", "push-type": "push_type", "collapse-id": "collapse_id", "id": "apns_id"]
        let headers = request.readableHeaders
        for (header, field) in names { fields[field] = headers["apns-" + header].map(JSONNode.string) }
        fields["expiration"] = headers["apns-expiration"].flatMap { Int($0) }.map(JSONNode.init)
        fields["priority"] = headers["apns-priority"].map { .string($0 == "10" ? "high" : "normal") }
        return fields
    }

    private func fcmFields(of delivery: Delivery) throws -> JSONObject {
        var fields = try JSONNode(parsing: delivery.request).object?["message"]?.object ?? [:]
        fields["tokens"] = fields["token"].map { .array([$0]) }
        fields["token"] = nil
        fields["platform"] = .number("2")
        return fields
    }
}
