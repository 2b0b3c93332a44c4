import WireModels

extension UAF {
    /// The flags of a model, as its metadata gives them.
    package struct Traits: Codable, Equatable, Sendable {
        /// Alternatives, each the methods that are used together.
        package var userVerificationDetails: [[Int]]
        package var keyProtection: Int
        package var matcherProtection: Int
        package var attachmentHint: Int
        package var tcDisplay: Int

        package init(
            userVerificationDetails: [[Int]], keyProtection: Int, matcherProtection: Int, attachmentHint: Int,
            tcDisplay: Int
        ) {
            self.userVerificationDetails = userVerificationDetails
            self.keyProtection = keyProtection
            self.matcherProtection = matcherProtection
            self.attachmentHint = attachmentHint
            self.tcDisplay = tcDisplay
        }

        /// The flag which says that every other method in the value is needed.
        private static let all = 0x400

        fileprivate func offers(userVerification wanted: Int) -> Bool {
            let alternatives = userVerificationDetails.map { $0.reduce($0.count > 1 ? Self.all : 0, |) }
            let hasCombination = userVerificationDetails.contains { $0.count > 1 }
            return (hasCombination ? alternatives : [alternatives.reduce(0, |)]).contains { offered in
                offered == wanted || ((offered | wanted) & Self.all == 0 && offered & wanted != 0)
            }
        }
    }

    /// An authenticator, as a policy sees it.
    package struct Candidate: Sendable {
        package var aaid: AAID
        package var keyIDs: [Octets]
        package var algorithm: Int
        package var attestationTypes: [Int]
        package var authenticatorVersion: Int
        package var traits: Traits

        package init(
            aaid: AAID, keyIDs: [Octets], algorithm: Int, attestationTypes: [Int], authenticatorVersion: Int,
            traits: Traits
        ) {
            self.aaid = aaid
            self.keyIDs = keyIDs
            self.algorithm = algorithm
            self.attestationTypes = attestationTypes
            self.authenticatorVersion = authenticatorVersion
            self.traits = traits
        }

        package func matches(_ criteria: MatchCriteria) -> Bool {
            criteria.aaid.isMet { $0.contains(aaid) }
                && criteria.vendorID.isMet { $0.contains(where: aaid.vendorID.equalsIgnoringASCIICase) }
                && criteria.keyIDs.isMet {
                    $0.compactMap { Base64.decode($0).map(Octets.init) }.contains(where: keyIDs.contains)
                }
                && criteria.authenticationAlgorithms.isMet { $0.contains(algorithm) }
                && criteria.assertionSchemes.isMet { $0.contains(UAF.assertionScheme) }
                && criteria.attestationTypes.isMet { $0.contains(where: attestationTypes.contains) }
                && criteria.authenticatorVersion.isMet { $0 <= authenticatorVersion }
                && criteria.userVerification.isMet(by: traits.offers)
                && criteria.keyProtection.sharesBit(with: traits.keyProtection)
                && criteria.matcherProtection.sharesBit(with: traits.matcherProtection)
                && criteria.attachmentHint.sharesBit(with: traits.attachmentHint)
                && criteria.tcDisplay.sharesBit(with: traits.tcDisplay)
        }
    }
}

extension Optional {
    /// An absent member asks for nothing.
    fileprivate func isMet(by test: (Wrapped) -> Bool) -> Bool { map(test) ?? true }
}

extension Int? {
    fileprivate func sharesBit(with flags: Int) -> Bool { isMet { $0 & flags != 0 } }
}
