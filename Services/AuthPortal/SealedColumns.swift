import ServiceKit

extension AuthPortalService {
    package static let sealedColumns: [SealedColumn] = [.tfaSecrets, .pendingTFASecrets, .tokenSecrets, .signingSeeds]
}

extension SealedColumn {
    static let tfaSecrets = SealedColumn(
        "tfa_secret", of: "portal.users", for: "portal 2FA secrets", context: "uuid_send(id)")
    static let pendingTFASecrets = SealedColumn(
        "pending_tfa_secret", of: "portal.sessions", for: tfaSecrets.use, context: "uuid_send(id)")
    static let tokenSecrets = SealedColumn(
        "secret", of: "portal.token_secrets", for: "portal token secrets", context: "int8send(hour)")
    static let signingSeeds = SealedColumn(
        "seed", of: "portal.signing_keys", for: "portal signing keys", context: "convert_to(name, 'UTF8')")
}
