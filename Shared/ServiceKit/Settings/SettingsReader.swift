import FoundationEssentials
import WireModels

/// Reads `SEALPOST_*` variables, named here without that prefix.
///
/// A bad value reads as absent and is noted, so that one failed start names every problem. No value is ever shown.
package final class SettingsReader {
    static let prefix = "SEALPOST_"

    private let environment: [String: String]
    private var problems: [String] = []

    package init(_ environment: [String: String]) { self.environment = environment }

    /// Trimmed, from the variable or from the file that `<NAME>_FILE` names. An empty one is absent.
    package func text(_ name: String) -> String? {
        given(name).flatMap { $0.isEmpty ? nil : $0 }
    }

    /// `expecting` completes the sentence "NAME must be ...".
    package func value<Value>(_ name: String, expecting: String, _ parse: (String) -> Value?) -> Value? {
        guard let text = text(name) else { return nil }
        return parse(text) ?? refuse(name, "must be \(expecting)")
    }

    /// Comma-separated. An empty variable is an empty list.
    package func list<Item>(_ name: String, of expecting: String, _ parse: (String) -> Item?) -> [Item]? {
        guard let items = given(name)?.items() else { return nil }
        let values = items.compactMap(parse)
        return values.count == items.count ? values : refuse(name, "must be a comma-separated list of \(expecting)")
    }

    package func integer(_ name: String, in range: ClosedRange<Int>) -> Int? {
        value(name, expecting: "a whole number from \(range.lowerBound) to \(range.upperBound)") { text in
            Int(digits: text.utf8).flatMap { range.contains($0) ? $0 : nil }
        }
    }

    package func seconds(_ name: String, in range: ClosedRange<Int>) -> Duration? {
        integer(name, in: range).map { .seconds($0) }
    }

    package func flag(_ name: String) -> Bool? {
        value(name, expecting: "on or off") { text in
            switch text.lowercased() {
            case "1", "on", "true", "yes": true
            case "0", "off", "false", "no": false
            default: nil
            }
        }
    }

    package func choice<Value: RawRepresentable<String> & CaseIterable>(_ name: String) -> Value? {
        let names = Value.allCases.map(\.rawValue).joined(separator: ", ")
        return value(name, expecting: "one of \(names)") { Value(rawValue: $0.lowercased()) }
    }

    /// A URL that paths are appended to.
    package func baseURL(_ name: String) -> BaseURL? {
        value(name, expecting: "an https:// or http:// URL with no credentials, query or fragment", BaseURL.init)
    }

    /// For a setting whose own name ends in `_FILE`: the path, once the file has proved readable.
    package func path(_ name: String) -> String? {
        guard let path = text(name) else { return nil }
        return contents(at: path, for: name).map { _ in path }
    }

    /// For a setting whose own name ends in `_FILE`: the file's bytes, untrimmed.
    package func file(_ name: String) -> [UInt8]? {
        text(name).flatMap { contents(at: $0, for: name) }
    }

    /// Notes each of these settings that is absent.
    package func require(_ names: String...) {
        for name in names
        where text(name) == nil && !problems.contains(where: { $0.hasPrefix(Self.prefix + name + " ") }) {
            note(name, "is required")
        }
    }

    /// `problem` completes a sentence that starts with the name.
    package func note(_ name: String, _ problem: String) {
        let sentence = "\(Self.prefix)\(name) \(problem)."
        if !problems.contains(sentence) { problems.append(sentence) }
    }

    /// All that has been noted.
    package var failure: SettingsError { SettingsError(problems: problems) }

    /// Variables that no service reads, each with the known name that is most like it.
    var unknownNames: [(name: String, nearest: String?)] {
        environment.keys.filter { $0.hasPrefix(Self.prefix) }.sorted()
            .filter { !KnownSetting.covers(String($0.dropFirst(Self.prefix.count))) }
            .map { name in (name, name.nearest(in: KnownSetting.all.map { Self.prefix + $0.name })) }
    }

    private func given(_ name: String) -> String? {
        if !KnownSetting.covers(name) { note(name, "is read, but missing from the list of known settings") }
        let direct = environment[Self.prefix + name]?.trimmed
        guard let path = environment[Self.prefix + name + "_FILE"], !path.isEmpty else { return direct }
        guard direct?.isEmpty != false else { return refuse(name, "and \(Self.prefix)\(name)_FILE are both set") }
        return contents(at: path, for: name + "_FILE").map { String(utf8: $0).trimmed }
    }

    private func contents(at path: String, for name: String) -> [UInt8]? {
        FileManager.default.contents(atPath: path).map(Array.init) ?? refuse(name, "names a file that cannot be read")
    }

    private func refuse<Value>(_ name: String, _ problem: String) -> Value? {
        note(name, problem)
        return nil
    }
}

package struct SettingsError: Error, Equatable {
    /// A sentence for each.
    package let problems: [String]

    package init(problems: [String]) { self.problems = problems }
}
