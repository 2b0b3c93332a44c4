import Cryptography
import WireModels

/// The keys of the operator's own back ends.
package struct APIKeys: Sendable {
    package enum Scope: String, CaseIterable, Sendable {
        case push, backend, support, metadata
    }

    private struct Key {
        let name: String
        let scopes: [Scope]
        let digest: SHA256Digest

        init?(name: String, scopes: [Scope], secret: String) {
            guard !name.isEmpty, !scopes.isEmpty, secret.utf8.count >= 32 else { return nil }
            (self.name, self.scopes, digest) = (name, scopes, SHA256Digest(of: secret.bytes))
        }

        init?(_ text: String) {
            guard let (name, rest) = text.cut(at: ":"), let (list, secret) = rest.cut(at: ":") else { return nil }
            let names = list.items(separatedBy: "+")
            let scopes = names.compactMap(Scope.init)
            guard scopes.count == names.count else { return nil }
            self.init(name: name, scopes: scopes, secret: secret)
        }
    }

    private let keys: [Key]

    init(_ settings: SettingsReader) {
        let root = settings.value("API_KEY", expecting: "32 characters or more") {
            Key(name: "root", scopes: Scope.allCases, secret: $0)
        }
        let scopes = Scope.allCases.map(\.rawValue).joined(separator: ", ")
        let expected = "name:scope+scope:key, with scopes from \(scopes) and keys of 32 characters or more"
        keys = [root].compactMap(\.self) + (settings.list("API_KEYS", of: expected, Key.init) ?? [])
    }

    /// The key's name. One that lacks the scope is as good as a wrong one.
    package func name(of secret: String?, for scope: Scope) -> String? {
        guard let digest = secret.map({ SHA256Digest(of: $0.bytes) }) else { return nil }
        return keys.first { $0.digest == digest && $0.scopes.contains(scope) }?.name
    }
}
