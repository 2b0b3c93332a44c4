/// Where Apple or Google can reach this device.
public enum DeviceToken: Codable, Equatable, Sendable, Redacted {
    /// The bytes that iOS hands to the app's delegate.
    case apns([UInt8])
    /// Firebase's registration token.
    case fcm(String)

    var text: String {
        switch self {
        case .apns(let bytes): Hex.encode(bytes)
        case .fcm(let text): text
        }
    }
}
