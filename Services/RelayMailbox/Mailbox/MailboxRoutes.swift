import Contracts
import HTTPServer
import ServiceKit
import WireModels

struct MailboxRoutes: Sendable {
    let store: MailboxStore
    let waiters: MailboxWaiters
    let limits: MailboxLimits
    let rules: FieldRules
    /// Set if only signed-in users may create a mailbox. Anybody may receive one.
    let portal: PortalIntrospector?
    let clock: WallClock
    let publicURL: BaseURL
    let previewPage: PreviewPage

    var all: [Route] {
        let creation = [Route(.post, "/v1/m", create)].guarded(by: admitSender).guarded(by: limits.admitCreate)
        let calls = [
            Route(.post, "/m/{id}", read),
            Route(.put, "/m/{id}", update),
            Route(.delete, "/m/{id}", delete),
            Route(.patch, "/m/{id}", relinquish),
            Route(.get, "/m/{id}", preview),
            Route(.head, "/m/{id}", preview),
        ].guarded(by: limits.admitCall)
        // The draft's example links leave the version out.
        return (creation + calls.under("/v1") + calls).middleware(RequestID.echo)
    }

    /// The user is forgotten at once, so that the mailbox stays anonymous.
    @Sendable private func admitSender(_ request: Request) async throws {
        guard let portal else { return }
        guard let token = request.credentials("Bearer"), try await portal.user(holding: token) != nil else {
            throw MailboxError.notSignedIn
        }
    }

    private func create(_ request: Request) async throws -> Response {
        let body = try await request.body.bytes(upTo: MailboxCaller.bodyLimit)
        let caller = try MailboxCaller(request.headers)
        let written = try await store.create(for: caller) {
            let mailbox = try rules.newMailbox(from: JSON.decode(from: body), by: caller, at: clock.now)
            try await limits.admit(mailbox, from: request.client)
            return mailbox
        }
        if !written.isDuplicate { limits.quota.noteAdded(written.mailbox.payloadSize) }
        return try written.response { mailbox in
            CreateMailboxResponse(
                urlLink: link(to: mailbox.id), isPushNotificationSupported: mailbox.hasToken(of: caller.claim),
                expiration: Expiration(mailbox.expiresAt))
        }
    }

    private func read(_ request: Request) async throws -> Response {
        let (id, caller) = try await Self.callWithoutBody(request)
        let condition = ReadCondition(request.headers)
        let (mailbox, content) = try await waiters.read(id, by: caller.claim, when: condition, hangUp: request.hangUp)
        return try Self.response(to: caller, when: condition, from: mailbox, holding: content)
    }

    /// Out of line, or its values would enlarge the frame of each waiting read.
    @inline(never)
    private static func response(
        to caller: MailboxCaller, when condition: ReadCondition, from mailbox: Mailbox, holding content: MailboxContent?
    ) throws -> Response {
        let changed = try content.map { try Response(json: $0.answer(to: caller, from: mailbox)) }
        let response = changed ?? MailboxError.nothingNew.httpError.response
        return response.setting("ETag", to: mailbox.entityTag).setting(
            "Preference-Applied", to: condition.appliedPreference)
    }

    private func update(_ request: Request) async throws -> Response {
        let body = try await request.body.bytes(upTo: MailboxCaller.bodyLimit)
        let caller = try MailboxCaller(request.headers)
        // After a lost race the change is decided again, and must not pay again.
        var paidBytes = 0
        let written = try await store.change(MailboxID(request.parameters["id"]), key: caller.duplicateKey) { mailbox in
            let side = try mailbox.authorize(caller.claim, to: .write)
            let update = try rules.update(from: JSON.decode(from: body), by: caller, at: clock.now)
            let push = mailbox[side.other]?.token?.push(about: mailbox.id, at: clock.now)
            let change = MailboxChange(updating: mailbox, with: update, by: side, push: push)
            try await limits.admitWrite(to: mailbox, growth: change.growth - paidBytes, from: request.client)
            paidBytes = max(paidBytes, change.growth)
            return change
        }
        limits.quota.noteAdded(paidBytes)
        return try written.response {
            UpdateMailboxResponse(isPushNotificationSupported: $0.hasToken(of: caller.claim))
        }
    }

    private func delete(_ request: Request) async throws -> Response {
        let (id, caller) = try await Self.callWithoutBody(request)
        _ = try await store.change(id, key: nil) { mailbox in
            try mailbox.authorize(caller.claim, to: .delete)
            return MailboxChange(deleting: mailbox)
        }
        return try Response(json: JSONMembers([]))
    }

    private func relinquish(_ request: Request) async throws -> Response {
        let (id, caller) = try await Self.callWithoutBody(request)
        let written = try await store.change(id, key: caller.duplicateKey) { mailbox in
            guard mailbox.side(of: caller.claim) == .receiver else { throw MailboxError.notReceiver }
            try await limits.admitWrite(to: mailbox, growth: 0, from: request.client)
            return MailboxChange(relinquishing: mailbox)
        }
        return try Response(written.status, json: JSONMembers([]))
    }

    /// Chat apps and mail scanners open every link, so this asks for no claim and changes nothing.
    private func preview(_ request: Request) async throws -> Response {
        do {
            let id = try MailboxID(request.parameters["id"])
            if request.query[PreviewPage.receiving] != nil, let pages = previewPage.portal {
                return Response(.seeOther).setting("Location", to: pages.receivingPage(ofMailbox: id.text))
            }
            let (mailbox, display) = try await store.preview(id)
            return previewPage.response(of: mailbox, showing: display, link: link(to: id), to: request)
        } catch MailboxError.noSuchMailbox {
            return previewPage.noSuchMailbox(to: request)
        }
    }

    private func link(to id: MailboxID) -> String { "\(publicURL)/v1/m/\(id.text)" }

    private static func callWithoutBody(_ request: Request) async throws -> (MailboxID, MailboxCaller) {
        try await request.body.discard(upTo: MailboxCaller.bodyLimit)
        let caller = try MailboxCaller(request.headers)
        return (try MailboxID(request.parameters["id"]), caller)
    }
}

extension HTTPStatus {
    fileprivate static let seeOther: HTTPStatus = 303
}

extension MailboxStore.Written {
    fileprivate var status: HTTPStatus { isDuplicate ? .created : .ok }

    fileprivate func response(_ body: (Mailbox) -> some Encodable) throws -> Response {
        try Response(status, json: body(mailbox)).setting("ETag", to: isDuplicate ? nil : mailbox.entityTag)
    }
}
