import ServiceKit

package struct OutboxSettings: Sendable {
    package let lease: Duration
    /// For one lane of one replica.
    package let inFlight: Int
    /// Multiplies every wait between attempts.
    package let backoffScale: Double

    package init(_ settings: SettingsReader) {
        lease = settings.seconds("OUTBOX_LEASE_SECONDS", in: 1...3600) ?? .seconds(60)
        inFlight = settings.integer("OUTBOX_IN_FLIGHT", in: 1...100_000) ?? 1000
        backoffScale =
            settings.value("OUTBOX_BACKOFF_SCALE", expecting: "a number above 0, up to 100") { text in
                Double(text).flatMap { $0 > 0 && $0 <= 100 ? $0 : nil }
            } ?? 1
    }
}
