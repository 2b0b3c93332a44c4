import Branding
import FoundationEssentials
import HTTPServer
import Primitives
import ServiceKit
import WireModels

/// A document whose scripts draw all that it shows, as the wallet's and the console's do.
struct ScriptedPage: Sendable {
    /// The path of the public URL, which a proxy removes.
    let root: String
    private let title: String
    private let policy: String

    /// `policy` is the page's Content Security Policy.
    init(policy: String, on portal: Portal) {
        self.policy = policy
        title = portal.settings.name
        root = URLComponents(string: portal.platform.publicURL.description)?.percentEncodedPath ?? ""
    }

    /// Where a browser finds the files of `Pages/site`.
    var folder: String { root + PageFile.folder }

    /// `head` names the scripts, which find `configuration` as JSON on the root element.
    func response(in texts: Texts, configuration: some Encodable, head: HTML, withoutScripts fallback: HTML) throws
        -> Response
    {
        let json = String(utf8: try JSON.encode(configuration))
        let document: HTML = """
            <!DOCTYPE html>
            <html lang="\(texts.tag)" dir="\(texts.direction)" data-configuration="\(json)">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <title>\(title)</title>
            <link rel="icon" href="\(folder)icon.svg">
            <link rel="stylesheet" href="\(folder)style.css">
            \(head)
            </head>
            <body>
            <noscript><main><section class="card"><h1>\(title)</h1>\(fallback)</section></main></noscript>
            </body>
            </html>

            """
        return Response(page: document)
            .setting("Content-Security-Policy", to: policy)
            .setting("X-Frame-Options", to: "DENY")
            .setting("Cross-Origin-Opener-Policy", to: "same-origin")
    }
}
