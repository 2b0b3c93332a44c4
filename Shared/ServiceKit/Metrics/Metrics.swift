import Synchronization

/// A process's metrics, in Prometheus's text format. A label's values must be few, and never a user's.
package final class Metrics: Sendable {
    private let families = Mutex<[String: any MetricFamily]>([:])

    package init() {}

    /// Asking again for a name gives the same counter. Names get the prefix `sealpost_`.
    package func counter(_ name: String, _ help: String, labels: [String] = []) -> Series {
        register(Series(MetricName(name, help, kind: "counter", labels: labels)))
    }

    package func gauge(_ name: String, _ help: String, labels: [String] = []) -> Series {
        register(Series(MetricName(name, help, kind: "gauge", labels: labels)))
    }

    package func histogram(_ name: String, _ help: String, labels: [String] = []) -> Histogram {
        register(Histogram(MetricName(name, help, kind: "histogram", labels: labels)))
    }

    package var text: String {
        families.withLock { $0 }.sorted { $0.key < $1.key }.flatMap { $0.value.name.heading + $0.value.lines }
            .map { $0 + "\n" }.joined()
    }

    private func register<Family: MetricFamily>(_ family: Family) -> Family {
        families.withLock { families in
            if let known = families[family.name.text] as? Family { return known }
            families[family.name.text] = family
            return family
        }
    }
}

protocol MetricFamily: Sendable {
    var name: MetricName { get }
    var lines: [String] { get }
}
