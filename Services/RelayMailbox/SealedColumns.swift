import ServiceKit

extension RelayMailboxService {
    package static let sealedColumns: [SealedColumn] = [.signalingKeys]
}

extension SealedColumn {
    static let signalingKeys = SealedColumn(
        "signaling_key", of: "relay.accounts", for: "signaling keys", context: "convert_to(number, 'UTF8')")
}
