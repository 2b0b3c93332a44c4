extension UAF {
    public struct Policy: Codable, Equatable, Sendable {
        /// Alternatives. Each criterion of one alternative must be met by a different authenticator.
        public var accepted: [[MatchCriteria]]
        public var disallowed: [MatchCriteria]?

        public init(accepted: [[MatchCriteria]], disallowed: [MatchCriteria]? = nil) {
            self.accepted = accepted
            self.disallowed = disallowed
        }
    }

    public struct MatchCriteria: Codable, Equatable, Sendable {
        public var aaid: [AAID]?
        public var vendorID: [String]?
        /// In base64url.
        public var keyIDs: [String]?
        public var userVerification: Int?
        public var keyProtection: Int?
        public var matcherProtection: Int?
        public var attachmentHint: Int?
        public var tcDisplay: Int?
        public var authenticationAlgorithms: [Int]?
        public var assertionSchemes: [String]?
        public var attestationTypes: [Int]?
        public var authenticatorVersion: Int?
        public var exts: [Extension]?

        public init(
            aaid: [AAID]? = nil, vendorID: [String]? = nil, keyIDs: [String]? = nil, userVerification: Int? = nil,
            keyProtection: Int? = nil, matcherProtection: Int? = nil, attachmentHint: Int? = nil, tcDisplay: Int? = nil,
            authenticationAlgorithms: [Int]? = nil, assertionSchemes: [String]? = nil, attestationTypes: [Int]? = nil,
            authenticatorVersion: Int? = nil, exts: [Extension]? = nil
        ) {
            self.aaid = aaid
            self.vendorID = vendorID
            self.keyIDs = keyIDs
            self.userVerification = userVerification
            self.keyProtection = keyProtection
            self.matcherProtection = matcherProtection
            self.attachmentHint = attachmentHint
            self.tcDisplay = tcDisplay
            self.authenticationAlgorithms = authenticationAlgorithms
            self.assertionSchemes = assertionSchemes
            self.attestationTypes = attestationTypes
            self.authenticatorVersion = authenticatorVersion
            self.exts = exts
        }

        /// Matches one key and no other.
        public init(_ key: KeyReference) { self.init(aaid: [key.aaid], keyIDs: [key.keyID.text]) }
    }
}
