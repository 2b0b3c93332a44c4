import Postgres
import WireModels

enum Language: String, CaseIterable, PostgresCodable {
    case english = "en"
    case german = "de"

    /// The user's own choice comes before the browser's or the system's.
    init(acceptedBy headers: HTTPHeaders) {
        self =
            Self.best(of: headers.list("Accept-User-Language")) ?? Self.best(of: headers.list("Accept-Language"))
            ?? .english
    }

    /// Each range is like `de-CH;q=0.9`. Of equal ones, the first wins.
    private static func best(of ranges: [String]) -> Language? {
        let offers = ranges.compactMap { range -> (language: Language, weight: Double)? in
            let primary = String(utf8: range.utf8.prefix(while: \.isLetter).map(\.lowercased))
            let weight = range.cut(at: "=").flatMap { Double($0.tail.trimmed) } ?? 1
            return weight > 0 ? Language(rawValue: primary).map { ($0, weight) } : nil
        }
        return offers.max { $0.weight < $1.weight }?.language
    }

    func pick(_ english: String, _ german: String) -> String { self == .english ? english : german }

    var salutations: [String] {
        switch self {
        case .english: ["Mr.", "Mrs.", "Ms.", "Mx."]
        case .german: ["Herr", "Frau"]
        }
    }
}
