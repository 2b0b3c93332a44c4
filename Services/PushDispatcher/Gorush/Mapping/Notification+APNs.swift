import FoundationEssentials
import Outbox
import WireModels

extension Notification {
    private static let copiedIntoAPS: [Field] = [
        .category, .threadID, .urlArgs, .relevanceScore, .contentState, .event, .attributesType, .attributes,
    ]

    var apnsEnvironment: APNsEnvironment? { isSet(.production) ? .production : isSet(.development) ? .sandbox : nil }

    /// The same for each of its tokens.
    func apnsRequest() throws(Refusal) -> APNsRequest {
        let (aps, data) = (aps, object(.data))
        let isSilent = isSet(.contentAvailable) && aps["alert"] ?? aps["sound"] ?? aps["badge"] == nil
        let type = text(.pushType) ?? (isSilent ? "background" : "alert")
        let headers = try apnsHeaders(type: type)
        guard data["aps"] == nil else { throw .reservedKey }
        let body = JSONNode.object(JSONObject([("aps", .object(aps))] + data.members)).bytes
        guard body.count <= (type == "voip" ? 5120 : 4096) else { throw .payloadTooLarge }
        return APNsRequest(headers: headers, body: body)
    }

    private func apnsHeaders(type: String) throws(Refusal) -> HTTPHeaders {
        var headers: HTTPHeaders = ["apns-push-type": type]
        if let topic = text(.topic) {
            guard PushApp.isTopic(topic) else { throw .badTopic }
            headers.add("apns-topic", topic)
        }
        guard type.utf8.count <= 32, type.utf8.allSatisfy({ $0.isLetter && $0 == $0.lowercased }) else {
            throw .invalidPushType
        }
        if let given = text(.apnsID) {
            guard let id = UUID(canonical: given) else { throw .badMessageID }
            headers.add("apns-id", id.canonical)
        }
        if let id = text(.collapseID) {
            guard id.utf8.count <= 64, !id.utf8.contains(where: \.isControl) else { throw .badCollapseID }
            // A header's text has one scalar for each byte, and HTTP/2 forbids blanks at its ends.
            headers.add("apns-collapse-id", id.trimmed.bytes.withUnsafeBufferPointer(String.init(headerBytes:)))
        }
        // Priority 10 is an error on a background push.
        switch type == "background" ? "normal" : text(.priority) {
        case "high": headers.add("apns-priority", "10")
        case "normal": headers.add("apns-priority", "5")
        default: break
        }
        if let expiration = positive(.expiration)?.integer { headers.add("apns-expiration", String(expiration)) }
        return headers
    }

    private var aps: JSONObject {
        var aps: JSONObject = [:]
        aps["alert"] = alert
        aps["sound"] = sound
        aps["badge"] = self[.badge].flatMap { $0.integer ?? 0 >= 0 ? $0 : nil }
        aps["interruption-level"] = self[.interruptionLevel]
        if isSet(.contentAvailable) { aps["content-available"] = JSONNode(1) }
        if isSet(.mutableContent) { aps["mutable-content"] = JSONNode(1) }
        for field in Self.copiedIntoAPS { if let value = self[field] { aps[field.rawValue] = value } }
        for field in [Field.timestamp, .staleDate, .dismissalDate] {
            if let value = positive(field) { aps[field.rawValue] = value }
        }
        return aps
    }

    private var alert: JSONNode? {
        // A caller that sends gorush's own struct spells out every empty member.
        let given = object(.alert).members.filter { !$0.value.isBlank && $0.value.integer != 0 }
        guard self[.title] != nil || !given.isEmpty else { return self[.message] }
        var alert: JSONObject = [:]
        alert["title"] = self[.title]
        alert["body"] = self[.message]
        return alert.overlaid(by: JSONObject(given.map { ($0.name.lowercased(), $0.value) })).node
    }

    private var sound: JSONNode? {
        guard self[.name] ?? positive(.volume) != nil else { return self[.sound] }
        return .object([
            "critical": JSONNode(1), "name": self[.name] ?? .string("default"),
            "volume": positive(.volume) ?? JSONNode(1),
        ])
    }
}
