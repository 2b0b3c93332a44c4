import FoundationEssentials
import WireModels

/// Writes JSON lines. A message is a constant, and no field may hold a secret, token, recipient, body or raw path.
package struct Logger: Sendable {
    package enum Level: String, CaseIterable, Sendable {
        case debug, info, warning, error
    }

    package typealias Fields = KeyValuePairs<StaticString, (any LogValue)?>
    package typealias Sink = @Sendable (_ line: String) -> Void

    private let service: String
    private let shownLevels: Set<Level>
    private let sink: Sink

    package init(service: String, level: Level = .info, sink: @escaping Sink) {
        self.service = service
        shownLevels = Set(Level.allCases.drop { $0 != level })
        self.sink = sink
    }

    package func info(_ message: StaticString, _ fields: Fields = [:]) { write(.info, message, fields) }

    package func warning(_ message: StaticString, _ fields: Fields = [:], error: (any Error)? = nil) {
        write(.warning, message, fields, error: error)
    }

    package func error(_ message: StaticString, _ fields: Fields = [:], error: (any Error)? = nil) {
        write(.error, message, fields, error: error)
    }

    package func write(_ level: Level, _ message: StaticString, _ fields: Fields = [:], error: (any Error)? = nil) {
        guard shownLevels.contains(level) else { return }
        var line = ""
        line.reserveCapacity(256)
        line += #"{"time":"\#(Timestamp.rfc3339(Date(), withMilliseconds: true))","level":"\#(level.rawValue)","#
        line += #""service":"\#(service)","message":\#(message.description.logJSON)"#
        for case (let name, let value?) in fields { line += #","\#(name.description)":\#(value.logJSON)"# }
        if let error { line += #","error":\#(error.loggableDescription.logJSON)"# }
        line += "}\n"
        sink(line)
    }
}

package protocol LogValue {
    var logJSON: String { get }
}

extension String: LogValue {
    package var logJSON: String { JSON.quote(self) }
}

extension Int: LogValue {
    package var logJSON: String { description }
}

extension Bool: LogValue {
    package var logJSON: String { description }
}
