import Branding
import HTTPServer
import Outbox
import ServiceKit

/// What the relay's features share. It is a class so that a call passes on one reference, and not every store.
package final class RelayContext: Sendable {
    let platform: Platform
    let brand: Brand
    let outbox: Outbox
    let outboxSettings: OutboxSettings
    /// Those whose pages may call every route.
    let origins: [CORS.Origin]
    /// How long messages and attachments are kept.
    let retention: Duration
    let accounts: AccountStore
    let contacts: ContactBudget
    let federation: Federation

    init(
        on platform: Platform, brand: Brand, outboxSettings: OutboxSettings, origins: [CORS.Origin],
        retention: Duration, federation: Federation
    ) {
        self.platform = platform
        self.brand = brand
        self.outboxSettings = outboxSettings
        self.origins = origins
        self.retention = retention
        self.federation = federation
        outbox = Outbox(on: platform)
        accounts = AccountStore(on: platform)
        contacts = ContactBudget(on: platform)
    }

    var cors: CORS { CORS(relayOrigins: origins) }

    var authenticator: MessagingAuthenticator {
        MessagingAuthenticator(accounts: accounts, federation: federation, limiter: platform.limiter)
    }

    /// Makes routes part of the TextSecure API. None may be cached, since several GETs change state.
    func messagingAPI(_ routes: [Route]) -> [Route] {
        routes.under("/v1").renderingErrors(as: MessagingError.render)
            .middleware { request, next in await next(request).setting("Cache-Control", to: "no-store") }
            .allowing(cors)
    }

    /// A job that hands `clear` each push token that its provider has declared dead.
    func retiringTokens(in lane: Lane, _ clear: @escaping @Sendable (RetiredToken) async throws -> Void) -> Job {
        LaneWorker([lane], courier: FactCourier(clear), outbox: outbox, settings: outboxSettings).job
    }
}

extension CORS {
    /// It lets through the headers of every revision of the mailbox draft, even those that the relay ignores.
    init(relayOrigins origins: [Origin]) {
        let requestIDs = ["Mailbox-Request-ID", "Mailbox-Correlation-ID", "X-Correlation-ID"]
        let claims = ["Mailbox-Device-Claim", "Device-Claim", "deviceClaim"]
        let attestations = ["Mailbox-Device-Attestation", "Device-Attestation", "deviceAttestation"]
        let standard = ["Authorization", "Content-Type", "If-None-Match", "Prefer"]
        self.init(
            origins: origins, requestHeaders: standard + requestIDs + claims + attestations,
            exposedHeaders: ["ETag", "Preference-Applied", "Retry-After"] + requestIDs)
    }
}
