extension KnownSetting {
    static let relay: [KnownSetting] = [
        .init("MAILBOX_MAX_TTL", default: "2592000", "The longest life of a mailbox, in seconds."),
        .init("MAILBOX_MAX_BYTES", default: "10737418240", "Live payloads in all, past which a create is refused."),
        .init("MAILBOX_PUSH", default: "apns,fcm", "The channels on which a mailbox may push."),
    ]
}
