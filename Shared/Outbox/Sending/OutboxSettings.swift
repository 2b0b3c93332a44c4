import ServiceKit

package struct OutboxSettings: Sendable {
    package static let declarations: [any SettingDeclaration] = [lease, inFlight, backoffScale]

    private static let lease = Setting.seconds(
        "OUTBOX_LEASE_SECONDS", default: .seconds(60), in: 1...3600,
        help: "How long a claimed delivery is left to the replica that has it.")
    private static let inFlight = Setting.integer(
        "OUTBOX_IN_FLIGHT", default: 1000, in: 1...100_000, help: "Deliveries under way in one lane of one replica.")
    private static let backoffScale = Setting.value(
        "OUTBOX_BACKOFF_SCALE", expecting: "a number above 0, up to 100",
        help: "Multiplies every wait between attempts. It is for tests."
    ) { Double($0).flatMap { $0 > 0 && $0 <= 100 ? $0 : nil } }.or(1, shown: "1")

    package let lease: Duration
    package let inFlight: Int
    package let backoffScale: Double
    /// How often a worker looks for what fell due unannounced.
    var pollInterval: Duration

    /// At most half of what may be in flight, so that a few slow attempts cannot keep the next batch out.
    var batchSize: Int { max(min(Batch.maximumSize, inFlight / 2), 1) }

    /// How long after its first outcome a batch waits for the others. Those that are slower go on as rows.
    var stragglerWait: Duration { lease / 60 }

    package init(_ settings: SettingsReader) {
        lease = settings[Self.lease]
        inFlight = settings[Self.inFlight]
        backoffScale = settings[Self.backoffScale]
        pollInterval = .seconds(1) * min(max(backoffScale, 0.1), 1)
    }
}
