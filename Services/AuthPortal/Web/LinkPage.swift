import HTTPServer
import ServiceKit
import WireModels

/// Where a mailed link leads. Opening it spends nothing, since mail scanners open links: only its button does.
struct LinkPage {
    static let path = "/portal/link"

    let wallet: WalletPage

    private var portal: Portal { wallet.portal }

    var routes: [Route] {
        [
            Route(.get, Self.path) { try wallet.response(to: $0, withoutScripts: fallback(for: $0)) },
            Route(.post, Self.path) { try await confirm($0) },
        ]
    }

    /// Users of the apps come here too, and a mail reader's own browser may run no script.
    private func fallback(for request: Request) -> HTML {
        let (language, query) = (Language(acceptedBy: request.headers), request.query)
        let token = query["token"] ?? ""
        guard query["purpose"] == MailPurpose.confirmEmail.rawValue else {
            let advice = language.pick(
                "Turn on JavaScript, or enter this token in your wallet app:",
                "Schalten Sie JavaScript ein, oder geben Sie dieses Token in Ihrer Wallet-App ein:")
            return #"<p>\#(advice)</p><p class="value"><code>\#(token)</code></p>"#
        }
        let label = language.pick("Confirm my e-mail address", "Meine E-Mail-Adresse bestätigen")
        return """
            <form method="post"><input type="hidden" name="token" value="\(token)">\
            <button class="button">\(label)</button></form>
            """
    }

    private func confirm(_ request: Request) async throws -> Response {
        try await portal.platform.limiter.spend(RateLimit.anonymousPosts.charge(to: request.client))
        let call = try await Call(request, on: portal)
        do {
            try await portal.change { change in
                let (_, purpose) = try await MailLinks.spend(call.fields.string("token") ?? "", in: change)
                guard purpose == .confirmEmail else { throw PortalError(.unknownMailToken) }
            }
        } catch let error as PortalError where error != PortalError(.mailAlreadyConfirmed(on: "token")) {
            let advice = call.language.pick(
                "This link has expired or is incomplete. Ask for a new mail in your wallet app.",
                "Dieser Link ist abgelaufen oder unvollständig. Fordern Sie in Ihrer Wallet-App eine neue E-Mail an.")
            return page(.badRequest, in: call.language, "<p>\(advice)</p>")
        } catch is PortalError {
            // A second press of the button deserves the same answer as the first.
        }
        let thanks = call.language.pick(
            "Your address is confirmed. Go back to your wallet app.",
            "Ihre Adresse ist bestätigt. Kehren Sie zu Ihrer Wallet-App zurück.")
        return page(in: call.language, "<p>\(thanks)</p>")
    }

    private func page(_ status: HTTPStatus = .ok, in language: Language, _ content: HTML) -> Response {
        let name = portal.settings.name
        let body: HTML = "<article><h1>\(name)</h1>\(content)</article>"
        return Response(status, page: .page(title: name, language: language.rawValue, body: body))
    }
}
