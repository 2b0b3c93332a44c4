import Cryptography
import WireModels

struct StatusReport: Decodable {
    let status: String
    let certificate: Skippable<UAF.Octets>?
}

/// What a model's status reports come to. They are in no order, so a certification clears nothing.
struct Standing: Codable, Equatable, Sendable {
    private(set) var isRevoked = false
    /// An attestation key is compromised, and the report does not say which.
    private var distrustsEveryAttestation = false
    /// By the digest of the key, which a thief could have certified anew.
    private var distrustedKeys: [UAF.Octets] = []

    static let good = Standing([])

    init(_ reports: [StatusReport]) {
        for report in reports {
            switch report.status {
            case "REVOKED", "USER_VERIFICATION_BYPASS", "USER_KEY_REMOTE_COMPROMISE", "USER_KEY_PHYSICAL_COMPROMISE":
                isRevoked = true
            case "ATTESTATION_KEY_COMPROMISE":
                if let certificate = report.certificate?.value.flatMap({ Certificate(der: $0.bytes) }) {
                    distrustedKeys.append(UAF.Octets(certificate.keyDigest))
                } else {
                    distrustsEveryAttestation = true
                }
            default: break
            }
        }
    }

    func distrusts(_ chain: [Certificate]) -> Bool {
        distrustsEveryAttestation || chain.contains { distrustedKeys.contains(UAF.Octets($0.keyDigest)) }
    }
}
