extension KnownSetting {
    static let common: [KnownSetting] = [
        .init("DATABASE_URL", "PostgreSQL, as a libpq URL. Required."),
        .init("DATABASE_POOL", default: "16", "The most connections that one replica opens for its work."),
        .init("DATABASE_PREPARE", default: "on", "Prepared statements. Turn off behind PgBouncer."),
        .init("REDIS_URL", "Redis, as redis:// or rediss://. Required."),
        .init("REDIS_CA_FILE", "Roots to trust for rediss://, in place of the system's."),
        .init(
            "SEALING_KEY", "32 bytes in hex, the same in every service; several, comma-separated, to rotate. Required."),
        .init("API_KEY", "The key of your own back end, 32 characters or more."),
        .init("TLS", default: "on", "Turn off to serve plain HTTP behind a proxy."),
        .init("TLS_CERT_FILE", "The certificate and its chain, in PEM. Required with TLS."),
        .init("TLS_KEY_FILE", "The certificate's key, in PEM. Required with TLS."),
        .init("INTERNAL_CA_FILE", "Roots to trust when one service calls another."),
        .init("TRUSTED_PROXIES", "CIDRs whose X-Forwarded-For is believed."),
        .init("MAX_CONNECTIONS", default: "16000", "Client connections of one replica."),
        .init("RATE_LIMITS", default: "on", "Turn off for load tests."),
        .init("DRAIN_SECONDS", default: "0", "How long to go on serving after SIGTERM, while not ready."),
        .init("LOG_LEVEL", default: "info", "debug, info, warning or error."),
        .init("DEV", default: "off", "Turns on the development outbox. Only with a public URL on localhost."),
        .init("OUTBOX_LEASE_SECONDS", default: "60", "How long a claimed delivery is left to the replica that has it."),
        .init("OUTBOX_IN_FLIGHT", default: "1000", "Deliveries under way in one lane of one replica."),
        .init("OUTBOX_BACKOFF_SCALE", default: "1", "Multiplies every wait between attempts; for tests."),
        .init("RUN_DIR", default: ".run", "The local stack's folder."),
        .init("PORT_OFFSET", default: "0", "Added to every port of the local stack."),
    ]
}
