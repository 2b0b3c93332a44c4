import Cryptography
import FoundationEssentials
import Protocols
import WireModels

/// A registration that has passed every rule but the one that needs the store: that its version is the highest.
struct RegistrationChange: Sendable {
    /// What is kept of an installation that can be woken.
    struct Live {
        let device: StatusDevice
        /// What a query is told. A token for contacts only is stored as its digest and nowhere in the clear.
        let info: StatusQueryInfo
        let accessDigest: SHA256Digest
        let isEnabled: Bool
        let blockedChats: [[UInt8]]
        let mutedChats: [[UInt8]]
        let mentionChats: [[UInt8]]
        let size: Int
    }

    let installation: StatusInstallation
    let version: UInt64
    /// Nil to unregister.
    let live: Live?

    init(_ plaintext: [UInt8], from client: Secp256k1.PublicKey, to server: Secp256k1.PublicKey)
        throws(StatusRegistrationResponse.Failure)
    {
        guard let message = try? StatusRegistration(protobuf: plaintext), message.version > 0 else {
            throw .malformedMessage
        }
        installation = StatusInstallation(keyHash: client.statusHash, id: message.installationID.bytes)
        version = message.version
        guard 1...128 ~= installation.id.count, installation.id.allSatisfy({ $0 >= .space }) else {
            throw .malformedMessage
        }
        guard !message.unregisters else {
            live = nil
            return
        }

        let device = try StatusDevice(message)
        guard UUID(canonical: message.accessToken) != nil,
            StatusGrant.isValid(message.grant, by: client, to: server, accessToken: message.accessToken)
        else { throw .malformedMessage }

        var info = StatusQueryInfo(installation: installation, grant: message.grant, version: version)
        info.allowedKeys = message.allowedKeys
        // Either sign is enough: a user who allows contacts only may have none yet.
        if !message.allowsContactsOnly, message.allowedKeys.isEmpty { info.accessToken = message.accessToken }
        live = Live(
            device: device, info: info, accessDigest: SHA256Digest(of: message.accessToken.bytes),
            isEnabled: message.isEnabled, blockedChats: message.blockedChats, mutedChats: message.mutedChats,
            mentionChats: message.blocksMentions ? [] : message.allowedMentionChats, size: plaintext.count)
    }
}
