import WireModels

extension UAF.Policy {
    /// Every algorithm that we know, and no authenticator that signs without its user.
    package static let standard = {
        let any = UAF.MatchCriteria(
            authenticationAlgorithms: UAF.Algorithm.allCases.map(\.rawValue), assertionSchemes: [UAF.assertionScheme])
        var silent = any
        silent.userVerification = 0x200
        return UAF.Policy(accepted: [[any]], disallowed: [silent])
    }()

    /// Why a client would refuse this policy, as the end of a sentence about it.
    package var problem: String? {
        if accepted.isEmpty || accepted.contains(where: \.isEmpty) || disallowed?.isEmpty == true {
            return "must hold no empty list"
        }
        if accepted.contains(where: { $0.count > 8 }) { return "must have at most 8 criteria in a set" }
        return (accepted.joined() + (disallowed ?? [])).lazy.compactMap(\.problem).first
    }
}

extension UAF.MatchCriteria {
    fileprivate var problem: String? {
        let counts = [
            aaid?.count, vendorID?.count, keyIDs?.count, authenticationAlgorithms?.count, assertionSchemes?.count,
            attestationTypes?.count, exts?.count,
        ]
        let narrow = Self(
            aaid: aaid, keyIDs: keyIDs, attachmentHint: attachmentHint, authenticatorVersion: authenticatorVersion,
            exts: exts)
        let numbers = [
            userVerification, keyProtection, matcherProtection, attachmentHint, tcDisplay, authenticatorVersion,
        ]
        return if counts.contains(0) {
            "must hold no empty list"
        } else if aaid != nil, self != narrow {
            "may have beside aaid only keyIDs, attachmentHint, authenticatorVersion and exts"
        } else if aaid == nil, authenticationAlgorithms == nil || assertionSchemes == nil {
            "needs in each criterion aaid, or both authenticationAlgorithms and assertionSchemes"
        } else if vendorID?.contains(where: { Hex.decode($0)?.count != 2 }) == true {
            "must give each vendorID as 4 hex digits"
        } else if keyIDs?.contains(where: { Base64.decode($0)?.isEmpty != false }) == true {
            "must give keyIDs in base64"
        } else if numbers.contains(where: { UInt32(exactly: $0 ?? 0) == nil }) {
            "must give flags and versions as unsigned 32-bit numbers"
        } else {
            nil
        }
    }
}
