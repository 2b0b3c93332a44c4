extension KnownSetting {
    static let uaf: [KnownSetting] = [
        .init(
            "UAF_APP_ID", default: "its URL + /uaf/facets",
            "The appID. Keys are bound to it: changing it orphans them all."),
        .init("UAF_FACETS", default: "its URL", "The apps and web origins that may use the keys, comma-separated."),
        .init("UAF_VERSION", default: "1.1", "The UAF version of a request that names none: 1.0, 1.1 or 1.2."),
        .init("UAF_REQUEST_TTL", default: "300", "How long a request can be answered, in seconds."),
        .init("UAF_POLICY", "A JSON file with the policy, in place of one that refuses only silent authenticators."),
        .init(
            "UAF_CHANNEL_BINDING", default: "verify", "verify checks a binding if one is sent; also require and off."),
        .init("UAF_PUBLIC_CERTS", default: "its TLS certificate", "A PEM file of the certificates that clients see."),
    ]
}
