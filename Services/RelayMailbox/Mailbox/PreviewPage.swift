import FoundationEssentials
import HTTPServer
import WireModels

extension HTML {
    /// It has no script, which could read the Secret in the link's fragment, and no image, which would show the
    /// visitor to a host of the Sender's choice.
    static func preview(of display: DisplayInformation, link: String, expiresAt: Date, appURL: String?) -> HTML {
        let properties: KeyValuePairs = [
            "og:title": display.title, "og:type": "website", "og:url": link,
            "og:description": display.description ?? "", "og:image": display.imageURL ?? "",
        ]
        let tags: [HTML] = properties.filter { !$0.value.isEmpty }.map {
            "<meta property=\"\($0)\" content=\"\($1)\">\n"
        }
        let download: HTML? = appURL.map {
            #"<p><a href="\#($0)" rel="noreferrer">Get the app</a>, then open this link again.</p>"#
        }
        return .page(
            title: display.title, head: "\(tags)",
            body: """
                <article>
                <header><mark>Shared with you</mark></header>
                <h1 dir="auto">\(display.title)</h1>
                <p dir="auto">\(display.description ?? "")</p>
                <footer>
                <p><strong>Open this link in your wallet app to accept it.</strong></p>
                \(download)
                <small>It expires at \(HTML.time(expiresAt)).</small>
                </footer>
                </article>
                """)
    }

    static let noSuchMailbox = HTML.page(
        title: "Nothing to open",
        body: """
            <article>
            <h1>Nothing to open</h1>
            <p>This link has expired, was withdrawn or was not copied whole. Ask its sender for a new one.</p>
            </article>
            """)
}
