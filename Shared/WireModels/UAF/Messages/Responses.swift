extension UAF {
    /// A client's answer to a registration or an authentication request.
    public struct OperationResponse: Codable, Equatable, Sendable {
        public var header: OperationHeader
        /// `FinalChallengeParams` in base64url. Authenticators hash this very text.
        public var fcParams: String
        public var assertions: [AuthenticatorAssertion]

        public init(header: OperationHeader, fcParams: String, assertions: [AuthenticatorAssertion]) {
            self.header = header
            self.fcParams = fcParams
            self.assertions = assertions
        }
    }

    public struct AuthenticatorAssertion: Codable, Equatable, Sendable {
        public var assertionScheme: String
        /// An `Assertion` in base64url.
        public var assertion: String
        public var tcDisplayPNGCharacteristics: [PNGCharacteristics]?
        public var exts: [Extension]?

        public init(
            assertionScheme: String, assertion: String, tcDisplayPNGCharacteristics: [PNGCharacteristics]? = nil,
            exts: [Extension]? = nil
        ) {
            self.assertionScheme = assertionScheme
            self.assertion = assertion
            self.tcDisplayPNGCharacteristics = tcDisplayPNGCharacteristics
            self.exts = exts
        }
    }

    public struct FinalChallengeParams: Codable, Equatable, Sendable {
        public var appID: String
        public var challenge: String
        public var facetID: String
        public var channelBinding: ChannelBinding

        public init(appID: String, challenge: String, facetID: String, channelBinding: ChannelBinding) {
            self.appID = appID
            self.challenge = challenge
            self.facetID = facetID
            self.channelBinding = channelBinding
        }
    }

    /// What the client saw of the server's TLS certificate, in base64url. An empty member is an absent one.
    public struct ChannelBinding: Codable, Equatable, Sendable {
        public var serverEndPoint: String?
        public var tlsServerCertificate: String?

        public init(serverEndPoint: String? = nil, tlsServerCertificate: String? = nil) {
            self.serverEndPoint = serverEndPoint
            self.tlsServerCertificate = tlsServerCertificate
        }
    }
}
