import Cryptography
import FoundationEssentials
import Protocols

extension FuzzedParser {
    private static let wallet = PrivateKey(ed25519Seed: [UInt8](1...32))
    private static let walletKey = wallet?.publicKey.point ?? []
    private static let challenge = Challenge(
        serverKey: walletKey, userKey: walletKey, homeDomain: "example.com", now: Date(timeIntervalSince1970: 1.8e9),
        nonce: [UInt8](1...48))

    static let sep10 = FuzzedParser(name: "sep10") {
        guard let wallet else { return [] }
        let envelope = try ChallengeEnvelope(transaction: challenge.transaction, network: "test").signed(by: wallet)
        return try [envelope.bytes, [0, 0, 0, 2] + envelope.signed(by: wallet).bytes]
    } parse: { input in
        try (1...2 as ClosedRange<UInt8>).contains { count in
            guard let envelope = ChallengeEnvelope(input, signatureCount: count, network: "test") else { return false }
            let found = Challenge(transaction: envelope.transaction)
            try demand("only what we signed verifies", !envelope.isSigned(by: walletKey) || found == challenge)
            return found != nil
        }
    }
}
