extension UAF {
    public struct RegistrationRequest: Codable, Equatable, Sendable {
        public var header: OperationHeader
        public var challenge: String
        public var username: String
        public var policy: Policy

        public init(header: OperationHeader, challenge: String, username: String, policy: Policy) {
            self.header = header
            self.challenge = challenge
            self.username = username
            self.policy = policy
        }
    }

    public struct AuthenticationRequest: Codable, Equatable, Sendable {
        public var header: OperationHeader
        public var challenge: String
        public var policy: Policy
        /// One text, in as many forms as the user's authenticators need.
        public var transaction: [Transaction]?

        public init(header: OperationHeader, challenge: String, policy: Policy, transaction: [Transaction]? = nil) {
            self.header = header
            self.challenge = challenge
            self.policy = policy
            self.transaction = transaction
        }
    }

    public struct DeregistrationRequest: Codable, Equatable, Sendable {
        public var header: OperationHeader
        public var authenticators: [DeregisterAuthenticator]

        public init(header: OperationHeader, authenticators: [DeregisterAuthenticator]) {
            self.header = header
            self.authenticators = authenticators
        }
    }

    /// From UAF 1.1 on, an empty `keyID` means every key of the model, and an empty `aaid` every model.
    public struct DeregisterAuthenticator: Codable, Equatable, Sendable {
        public var aaid: String
        public var keyID: String

        public init(aaid: String, keyID: String) {
            self.aaid = aaid
            self.keyID = keyID
        }

        public init(_ key: KeyReference) { self.init(aaid: key.aaid.description, keyID: key.keyID.text) }
    }

    /// What names one key, among those of all users.
    public struct KeyReference: Codable, Hashable, Sendable {
        public var aaid: AAID
        public var keyID: Octets

        public init(aaid: AAID, keyID: Octets) {
            self.aaid = aaid
            self.keyID = keyID
        }
    }
}
