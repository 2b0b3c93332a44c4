import WireModels

/// Markup in which every interpolated string is escaped, so that a user's text stays text.
package struct HTML: Sendable, ExpressibleByStringInterpolation {
    package private(set) var bytes: [UInt8]

    package init(stringLiteral markup: StaticString) { bytes = markup.withUTF8Buffer(Array.init) }
    package init(stringInterpolation: StringInterpolation) { bytes = stringInterpolation.bytes }

    package struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var bytes: [UInt8] = []

        package init(literalCapacity: Int, interpolationCount: Int) { bytes.reserveCapacity(literalCapacity) }

        package mutating func appendLiteral(_ markup: StaticString) { markup.withUTF8Buffer { bytes += $0 } }
        package mutating func appendInterpolation(_ markup: HTML?) { bytes += markup?.bytes ?? [] }
        package mutating func appendInterpolation(_ parts: [HTML]) { bytes += parts.flatMap(\.bytes) }

        /// By byte, since a quote followed by a combining accent is a `Character` that equals no quote.
        package mutating func appendInterpolation(_ text: String) {
            for byte in text.utf8 {
                switch Unicode.Scalar(byte) {
                case "&": bytes += "&amp;".utf8
                case "<": bytes += "&lt;".utf8
                case ">": bytes += "&gt;".utf8
                case "\"": bytes += "&quot;".utf8
                case "'": bytes += "&#39;".utf8
                default: bytes.append(byte)
                }
            }
        }
    }
}

extension HTML {
    /// A whole document in Sealpost's plain look, light or dark.
    package static func page(title: String, language: String = "en", head: HTML = "", body: HTML) -> HTML {
        """
        <!DOCTYPE html>
        <html lang="\(language)">
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>\(title)</title>
        \(head)
        <style>
        :root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; }
        body { max-width: 42rem; margin: 0 auto; padding: 2rem 1rem; overflow-wrap: anywhere; }
        h1 { font-size: 1.5rem; line-height: 1.25; margin: 0 0 .75rem; }
        h2 { font-size: 1rem; margin: 0; }
        article { border: 1px solid #8886; border-radius: .75rem; padding: 1.25rem; margin: 1rem 0; }
        p, pre { white-space: pre-wrap; margin: .5rem 0; }
        small { opacity: .7; }
        </style>
        </head>
        <body>
        \(body)
        </body>
        </html>

        """
    }
}

extension Response {
    /// A page that may run no script and load nothing, and that tells no other site its address.
    package init(_ status: HTTPStatus = .ok, page: HTML) {
        self.init(status, type: "text/html; charset=utf-8", bytes: page.bytes)
        headers.add("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
        headers.add("Referrer-Policy", "no-referrer")
        headers.add("X-Content-Type-Options", "nosniff")
        headers.add("X-Robots-Tag", "noindex")
        headers.add("Cache-Control", "no-store")
    }
}
