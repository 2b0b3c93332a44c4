import Branding
import HTTPServer
import ServiceKit
import WireModels

/// The support console's document. Its scripts, in `Pages/site/console`, draw every view.
struct ConsolePage {
    /// Stricter than the wallet's: the console talks to the portal alone, submits no form and has no service worker.
    private static let policy = """
        default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src data:; \
        connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
        require-trusted-types-for 'script'; trusted-types 'none'
        """

    let portal: Portal

    var routes: [Route] {
        let page = ScriptedPage(policy: Self.policy, on: portal)
        let head: HTML = """
            <meta name="robots" content="noindex">
            <link rel="stylesheet" href="\(page.folder)console/console.css">
            <script type="module" src="\(page.folder)console/main.js"></script>
            """
        let console = Route(.get, "/portal/console") { request in
            let texts = portal.brand.texts(for: request.headers)
            let advice = texts["withoutScripts.console"]
            return try page.response(
                in: texts, configuration: ["name": portal.settings.name], head: head,
                withoutScripts: "<p>\(advice)</p>")
        }
        return [console]
    }
}
