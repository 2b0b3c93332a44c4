import Outbox

/// A courier and the lanes that it serves. Each line has a worker of its own, so a stalled one delays no other.
struct Line: Sendable {
    /// Rows of an earlier lane go first. The first names the line in metrics and logs.
    let lanes: [Lane]
    let courier: any Courier

    func worker(on outbox: Outbox, settings: OutboxSettings) -> LaneWorker {
        LaneWorker(lanes, courier: courier, outbox: outbox, settings: settings)
    }
}
