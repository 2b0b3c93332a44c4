/// Why a recipient is refused before anything is queued for it.
enum Refusal: String, Error {
    case unsupportedPlatform = "UnsupportedPlatform"
    case unknownApp = "UnknownApp"
    case notConfigured = "NotConfigured"
    case missingDeviceToken = "MissingDeviceToken"
    case badDeviceToken = "BadDeviceToken"
    case badTopic = "BadTopic"
    case invalidPushType = "InvalidPushType"
    case badMessageID = "BadMessageId"
    case badCollapseID = "BadCollapseId"
    case reservedKey = "ReservedKey"
    case payloadTooLarge = "PayloadTooLarge"
}
