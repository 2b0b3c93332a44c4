import HTTPServer
import ServiceKit

extension CORS {
    /// It lets through the headers of every revision of the draft, those that the relay ignores too.
    static func relay(_ settings: SettingsReader) -> CORS {
        let requestIDs = ["Mailbox-Request-ID", "Mailbox-Correlation-ID", "X-Correlation-ID"]
        let claims = ["Mailbox-Device-Claim", "Device-Claim", "deviceClaim"]
        let attestations = ["Mailbox-Device-Attestation", "Device-Attestation", "deviceAttestation"]
        return CORS(
            origins: settings.list("RELAY_ORIGINS", of: "origins such as https://example.com", Origin.init) ?? [],
            requestHeaders: ["Authorization", "Content-Type", "If-None-Match", "Prefer"] + requestIDs + claims
                + attestations,
            exposedHeaders: ["ETag", "Preference-Applied", "Retry-After"] + requestIDs)
    }
}
