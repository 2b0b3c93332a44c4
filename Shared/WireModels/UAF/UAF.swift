/// The vocabulary of FIDO UAF 1.0 to 1.2.
public enum UAF {
    public static let mediaType = "application/fido+uaf"
    public static let assertionScheme = "UAFV1TLV"

    public enum Operation: String, Codable, Sendable {
        case registration = "Reg"
        case authentication = "Auth"
        case deregistration = "Dereg"
    }

    public struct Version: Codable, Hashable, Sendable, CustomStringConvertible {
        public static let v10 = Version(major: 1, minor: 0)
        public static let v11 = Version(major: 1, minor: 1)
        public static let v12 = Version(major: 1, minor: 2)
        public static let supported = [v10, v11, v12]

        public var major: Int
        public var minor: Int

        public init(major: Int, minor: Int) {
            self.major = major
            self.minor = minor
        }

        /// One of `supported`, as in `1.1`.
        public init?(_ text: String) {
            guard let version = Self.supported.first(where: { $0.description == text }) else { return nil }
            self = version
        }

        public var description: String { "\(major).\(minor)" }
    }

    public enum Status: Int, Codable, Sendable {
        case ok = 1200
        case accepted = 1202
        case badRequest = 1400
        case unauthorized = 1401
        case forbidden = 1403
        case notFound = 1404
        case requestTimeout = 1408
        case unknownAAID = 1480
        case unknownKeyID = 1481
        case channelBindingRefused = 1490
        case requestInvalid = 1491
        case unacceptableAuthenticator = 1492
        case revokedAuthenticator = 1493
        case unacceptableKey = 1494
        case unacceptableAlgorithm = 1495
        case unacceptableAttestation = 1496
        case unacceptableClientCapabilities = 1497
        case unacceptableContent = 1498
        case internalServerError = 1500
    }
}
