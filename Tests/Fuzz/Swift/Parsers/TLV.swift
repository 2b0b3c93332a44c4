import WireModels

extension FuzzedParser {
    static let tlv = FuzzedParser(name: "tlv") {
        guard let aaid = UAF.AAID("ABCD#0001") else { return [] }
        let some = [UInt8](1...32)
        let key = UAF.KeyReference(aaid: aaid, keyID: UAF.Octets(some))
        let info = UAF.AssertionInfo(authenticatorVersion: 1, mode: 1, algorithm: 1)
        let registration = UAF.KeyRegistrationData(
            key: key, info: info, keyEncoding: 0x100, finalChallengeHash: some, signCounter: 0, registrationCounter: 1,
            publicKey: some)
        let login = UAF.SignedData(
            key: key, info: info, nonce: some, finalChallengeHash: some, transactionHash: [], signCounter: 2)
        let attestation = UAF.Attestation(kind: .basicFull, signature: some, certificates: [some, some])
        return try [
            UAF.RegistrationAssertion(registration) { _ in attestation }.encoded(),
            UAF.AuthenticationAssertion(login) { _ in some }.encoded(),
        ]
    } parse: { input in
        let signed =
            switch try UAF.Assertion(bytes: input) {
            case .registration(let assertion): assertion.signedBytes
            case .authentication(let assertion): assertion.signedBytes
            }
        try demand("what is verified is what was sent", input.firstRange(of: signed) != nil)
        return true
    }
}
