import ServiceKit
import WireModels

extension DisplayInformation {
    /// With its text in NFC, as the draft demands.
    func normalized() throws(MailboxError) -> DisplayInformation {
        guard imageURL.map(Self.isAcceptableImageURL) ?? true else {
            throw .invalid(
                field: "displayInformation.imageURL",
                problem: "must be empty, or an https:// or http:// URL of at most 2048 bytes, without spaces")
        }
        return try DisplayInformation(
            title: Self.normalized(title, field: "title", length: 1...256),
            description: description.map { text throws(MailboxError) in
                try Self.normalized(text, field: "description", length: 0...1024)
            },
            imageURL: imageURL)
    }

    private static func normalized(_ text: String, field: String, length: ClosedRange<Int>) throws(MailboxError)
        -> String
    {
        let field = "displayInformation." + field
        guard text.utf8.allSatisfy({ $0 >= .space || $0.isWhitespace }) else {
            throw .invalid(field: field, problem: "must hold no control character but tab, LF and CR")
        }
        guard let text = text.nfc(upTo: length.upperBound), length.contains(text.unicodeScalars.count) else {
            throw .invalid(field: field, problem: "must have \(length.lowerBound) to \(length.upperBound) characters")
        }
        return text
    }

    private static func isAcceptableImageURL(_ url: String) -> Bool {
        guard !url.isEmpty else { return true }
        guard url.utf8.count <= 2048, let (scheme, rest) = url.cut(at: ":"), rest.utf8.starts(with: "//".utf8),
            ["https", "http"].contains(where: scheme.equalsIgnoringASCIICase),
            !url.unicodeScalars.contains(where: {
                $0.properties.isWhitespace || $0.properties.generalCategory == .control
            })
        else { return false }
        let authority = rest.utf8.dropFirst(2).prefix { !"/?#\\".utf8.contains($0) }
        let host = authority.split(separator: UInt8(ascii: "@"), omittingEmptySubsequences: false).last
        return host?.first.map { $0 != UInt8(ascii: ":") } ?? false
    }
}
