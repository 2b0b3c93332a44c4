import Deliveries
import FoundationEssentials
import Outbox
import WireModels

/// Where one side of a mailbox is told of the other's updates.
struct PushToken: Sendable {
    static let retirementLane = Lane(named: "relay/mailbox-tokens")

    let address: PushAddress
    let registeredAt: Date

    /// It says only "read your mailboxes": anything more would let a provider pair the two devices.
    func push(about mailbox: MailboxID, at now: Date) -> Delivery {
        var message = PushMessage(.background, data: ["type": "mailbox"], lifetime: .hours(24))
        message.collapseKey = "mailbox"
        let owner = Delivery.Owner(lane: Self.retirementLane, reference: mailbox.text)
        return message.delivery(to: address, at: now, owner: owner)
    }
}

extension NotificationToken {
    /// Nil for an unknown type or unusable data, neither of which is an error.
    var address: PushAddress? {
        switch type {
        case Self.apnsType: try? PushAddress(hexData, on: .apns)
        case Self.fcmType: try? PushAddress(tokenData, on: .fcm)
        default: nil
        }
    }

    /// Apple's clients send base64. Hex digits alone are never read as base64, or hex that lost a digit would pass.
    private var hexData: String {
        let isHex = tokenData.utf8.allSatisfy(\.isHexDigit)
        return isHex ? tokenData : Base64.decode(tokenData).map(Hex.encode) ?? tokenData
    }
}
