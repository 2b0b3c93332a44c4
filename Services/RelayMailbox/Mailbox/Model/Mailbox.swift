import Cryptography
import FoundationEssentials
import WireModels

/// Who is bound to a mailbox and what they may do: all of it but its content.
struct Mailbox: Sendable {
    enum Side: String {
        case sender, receiver

        var other: Side { self == .sender ? .receiver : .sender }
    }

    struct Party {
        let claim: SHA256Digest
        var token: PushToken?
    }

    let id: MailboxID
    let expiresAt: Date
    let rights: AccessRights
    /// Absent once the mailbox is deleted.
    var sender: Party?
    var receiver: Party?
    var payloadSize: Int
    /// Raised by each update, bind and relinquish.
    var version = 1
    /// Updates and relinquishes so far.
    var writes = 0

    subscript(side: Side) -> Party? {
        get { side == .sender ? sender : receiver }
        set { if side == .sender { sender = newValue } else { receiver = newValue } }
    }

    var entityTag: String { "\"\(version)\"" }

    func side(of claim: DeviceClaim) -> Side? {
        let digest = claim.digest(for: id)
        return [.sender, .receiver].first { self[$0]?.claim == digest }
    }

    func hasToken(of claim: DeviceClaim) -> Bool { side(of: claim).flatMap { self[$0]?.token } != nil }

    /// Only a permitted read binds, and never the Sender's.
    func wouldBind(_ claim: DeviceClaim) -> Bool { receiver == nil && rights.contains(.read) && side(of: claim) == nil }

    /// The rights hold for both sides alike, except that the Sender may always delete.
    @discardableResult
    func authorize(_ claim: DeviceClaim, to right: AccessRights) throws(MailboxError) -> Side {
        guard let side = side(of: claim) else { throw .notParticipant }
        guard rights.contains(right) || side == .sender && right == .delete else { throw .lacksRight(right) }
        return side
    }
}
