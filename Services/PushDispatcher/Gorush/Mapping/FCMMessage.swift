import WireModels

/// A notification as FCM's `message`, lacking only its target.
struct FCMMessage {
    /// FCM limits only part of a message, and each token's row holds all of it.
    private static let maximumSize = 16_384

    /// The members' JSON, with the closing brace and without the opening one.
    private let rest: ArraySlice<UInt8>

    init(_ given: Notification, isBroadcast: Bool) throws(Refusal) {
        let data = given.object(.data).members.map {
            (name: $0.name, text: $0.value.string ?? String(utf8: $0.value.bytes))
        }
        guard !data.contains(where: { Self.isReserved($0.name) }) else { throw .reservedKey }

        var notification = given.object(.notification)
        for (name, field) in [("title", Notification.Field.title), ("body", .message), ("image", .image)] {
            if let value = given[field] { notification[name] = value }
        }
        var message: JSONObject = [:]
        message["notification"] = notification.node
        message["data"] = JSONObject(data.map { ($0.name, .string($0.text)) }).node
        message["android"] = Self.android(given).node
        message["apns"] = Self.apns(given).node
        message["webpush"] = given[.webpush]
        message["fcm_options"] = given[.fcmOptions]
        rest = JSONNode.object(message).bytes.dropFirst()

        let counted = data.flatMap { [$0.name, $0.text] } + ["title", "body"].compactMap { notification[$0]?.string }
        guard counted.reduce(0, { $0 + $1.utf8.count }) <= (isBroadcast ? 2048 : 4096), rest.count < Self.maximumSize
        else { throw .payloadTooLarge }
    }

    /// `target` is `token`, `topic` or `condition`.
    func body(_ target: String, _ value: String) -> [UInt8] {
        #"{"message":{"\#(target)":\#(JSON.quote(value))\#(rest.count > 1 ? "," : "")"#.bytes + rest + "}".utf8
    }

    private static func isReserved(_ key: String) -> Bool {
        ["from", "message_type", "gcm"].contains(key) || key.hasPrefix("gcm.") || key.hasPrefix("google")
    }

    private static func android(_ given: Notification) -> JSONObject {
        var android = given.object(.android)
        if ["high", "normal"].contains(given.text(.priority)) { android.fill("priority", with: given[.priority]) }
        if given[.android] == nil { android[object: "notification"]["sound"] = given.text(.sound).map(JSONNode.string) }
        return android
    }

    /// What the caller's own `apns` says is never replaced.
    private static func apns(_ given: Notification) -> JSONObject {
        var (apns, aps) = (given.object(.apns), JSONObject())
        if given.isSet(.contentAvailable) {
            aps = given.object(.data)
            aps["content-available"] = JSONNode(1)
            apns[object: "headers"].fill("apns-priority", with: .string("5"))
        }
        if given.isSet(.mutableContent) { aps["mutable-content"] = JSONNode(1) }
        if let sound = given.text(.sound) { aps["sound"] = .string(sound) }
        apns[object: "payload"][object: "aps"] = aps.overlaid(by: apns[object: "payload"][object: "aps"])
        return apns
    }
}
