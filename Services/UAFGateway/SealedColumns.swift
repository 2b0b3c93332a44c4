import ServiceKit

extension UAFGatewayService {
    package static let sealedColumns: [SealedColumn] = [.signingKeys]
}

extension SealedColumn {
    static let signingKeys = SealedColumn(
        "sealed", of: "uaf.signing_keys", for: "uaf signing keys", context: "convert_to(name, 'UTF8')")
}
