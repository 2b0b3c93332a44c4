/// A value that holds a secret, and so shows only its type to `print`, `dump` and string interpolation.
public protocol Redacted: CustomStringConvertible, CustomReflectable {}

extension Redacted {
    public var description: String { "\(Self.self)(redacted)" }
    public var customMirror: Mirror { Mirror(self, children: []) }
}
