import Outbox
import WireModels

/// Where an installation is woken.
struct StatusDevice: Sendable, CustomStringConvertible {
    let channel: Channel
    /// For APNs, in lower-case hex.
    let token: String
    /// For APNs alone.
    let topic: String?

    var description: String { "StatusDevice(redacted)" }
}

extension StatusDevice {
    init(_ registration: StatusRegistration) throws(StatusRegistrationResponse.Failure) {
        let (token, topic) = (registration.deviceToken, registration.apnTopic)
        switch registration.tokenType {
        case .apns:
            guard token.has(1...200, bytesThat: { $0.hexValue != nil }),
                topic.has(1...255, bytesThat: { $0.isLetter || $0.isDigit || ".-".utf8.contains($0) })
            else { throw .malformedMessage }
            self.init(channel: .apns, token: token.lowercased(), topic: topic)
        case .firebase:
            guard token.has(1...4096, bytesThat: \.isVisible) else { throw .malformedMessage }
            self.init(channel: .fcm, token: token, topic: nil)
        case .unknown:
            throw .unsupportedTokenType
        }
    }
}

extension String {
    fileprivate func has(_ count: ClosedRange<Int>, bytesThat isAllowed: (UInt8) -> Bool) -> Bool {
        count.contains(utf8.count) && utf8.allSatisfy(isAllowed)
    }
}
