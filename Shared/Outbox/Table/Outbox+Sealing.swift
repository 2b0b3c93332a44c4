import Postgres
import ServiceKit

extension Outbox {
    /// The condition is `Lane.isSealed`.
    package static let sealedColumns = ["recipient" as SQL, "request"].map {
        SealedColumn(
            $0, of: "outbox.deliveries", for: "outbox", context: "uuid_send(id)",
            where: "split_part(lane, '/', 1) NOT IN ('apns', 'fcm')")
    }
}
