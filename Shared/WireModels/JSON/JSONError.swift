/// Why a body was refused. It names the field, and never repeats a value.
public enum JSONError: Error, Equatable, CustomStringConvertible {
    case malformed
    case tooDeep
    /// `path` is dotted, as in `payload.data`, and empty for the body itself. `problem` completes a sentence.
    case field(path: String, problem: String)

    public var description: String {
        switch self {
        case .malformed: "The body is not valid JSON in UTF-8."
        case .tooDeep: "The JSON is nested more than \(JSON.maximumDepth) levels deep."
        case .field(let path, let problem): "\(path.isEmpty ? "The body" : path) \(problem)."
        }
    }

    /// For a `Decodable` type to throw.
    public init(at path: [any CodingKey], _ problem: String) {
        self = .field(
            path: path.map { $0.intValue.map(String.init) ?? $0.stringValue }.joined(separator: "."), problem: problem)
    }

    init(_ error: any Error) {
        switch error {
        case let error as JSONError:
            self = error
        case DecodingError.keyNotFound(let key, let context):
            self.init(at: context.codingPath + [key], "is missing")
        case DecodingError.valueNotFound(_, let context):
            self.init(at: context.codingPath, "is missing")
        case DecodingError.typeMismatch(let type, let context):
            self.init(at: context.codingPath, "must be \(Self.name(of: type))")
        case DecodingError.dataCorrupted(let context) where !context.codingPath.isEmpty:
            self.init(at: context.codingPath, "is not valid")
        default:
            self = .malformed
        }
    }

    private static func name(of type: Any.Type) -> String {
        switch type {
        case is String.Type: "a string"
        case is Bool.Type: "true or false"
        case is any BinaryInteger.Type: "a whole number"
        case is any Numeric.Type: "a number"
        case is [Any].Type: "an array"
        default: "an object"
        }
    }
}
