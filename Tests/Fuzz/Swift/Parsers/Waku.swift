import Cryptography
import Protocols
import WireModels

extension FuzzedParser {
    private static let server = Secp256k1.PrivateKey.random()

    /// A frame and its signed envelope, which end in libsecp256k1: it aborts on an argument out of range.
    static let waku = FuzzedParser(name: "waku") {
        let envelope = try StatusEnvelope(.query, payload: [10, 1, 1], signedBy: server).protobuf
        return try [WakuFrame.wrap(envelope, signedBy: server), [1, UInt8(envelope.count)] + envelope]
            + [ECIES.seal([1, 0], to: server.publicKey)]
    } parse: { input in
        if (try? ECIES.open(input, with: server)) != nil { return true }
        guard let envelope = WakuFrame.envelope(in: input) else { return false }
        try demand("an envelope is part of its frame", envelope.count < input.count)
        return try !SignedEnvelope(envelope).id.isEmpty
    }
}
