import Branding
import Contracts
import FoundationEssentials
import HTTPServer
import WireModels

/// What a browser, a chat app or a mail scanner gets for a share link.
///
/// It has no script, which could read the Secret in the link's fragment, and loads no image, which would show the
/// visitor to a host of the Sender's choice. It is a class so that each mailbox call copies one reference to it.
final class PreviewPage: Sendable {
    /// The query that the page's button adds to its own address.
    static let receiving = "receive"

    let portal: PortalPages?
    private let brand: Brand
    private let frame: PlainPage
    private let appURL: String?

    init(brand: Brand, appURL: String?, portal: PortalPages?) {
        self.brand = brand
        self.appURL = appURL
        self.portal = portal
        frame = PlainPage(brand)
    }

    func response(of mailbox: Mailbox, showing display: DisplayInformation, link: String, to request: Request)
        -> Response
    {
        let texts = brand.texts(for: request.headers)
        let isClaimed = mailbox.receiver != nil
        let properties: KeyValuePairs = [
            "og:title": display.title, "og:type": "website", "og:url": link,
            "og:description": display.description ?? "", "og:image": display.imageURL ?? "",
        ]
        let tags: [HTML] = properties.filter { !$0.value.isEmpty }.map {
            "<meta property=\"\($0)\" content=\"\($1)\">\n"
        }
        let body: HTML = """
            <header><mark>\(isClaimed ? texts["preview.accepted"] : texts["preview.shared"])</mark></header>
            <h1 dir="auto">\(display.title)</h1>
            <p dir="auto">\(display.description ?? "")</p>
            <footer>
            \(isClaimed ? "<p>\(texts["preview.acceptedAdvice"])</p>" as HTML : invitation(texts))
            <small>\(texts.markup("preview.expires", ["time": .time(mailbox.expiresAt)]))</small>
            </footer>
            """
        let head: HTML = "\(tags)<meta name=\"mailbox-claimed\" content=\"\(String(isClaimed))\">"
        return frame.response(title: display.title, in: texts, tags: head, body)
    }

    func noSuchMailbox(to request: Request) -> Response {
        let texts = brand.texts(for: request.headers)
        let title = texts["preview.gone"]
        return frame.response(
            .notFound, title: title, in: texts, "<h1>\(title)</h1><p>\(texts["preview.goneAdvice"])</p>")
    }

    /// A form without an action keeps the address's fragment, which no link could do without a script.
    private func invitation(_ texts: Texts) -> HTML {
        let link: HTML? = appURL.map { "<a href=\"\($0)\" rel=\"noreferrer\">\(texts["preview.getTheApp"])</a>" }
        let download: HTML? = link.map { "<p>\(texts.markup("preview.thenOpenAgain", ["link": $0]))</p>" }
        guard portal != nil else { return "<p><strong>\(texts["preview.openInApp"])</strong></p>\(download)" }
        return """
            <p>\(texts["preview.openInAppOrHere"])</p>\(download)
            <form><button name="\(Self.receiving)" value="1">\(texts["preview.openHere"])</button></form>
            """
    }
}
