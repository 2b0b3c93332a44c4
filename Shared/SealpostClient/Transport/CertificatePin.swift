/// The key of a server's certificate. It outlives a renewal that keeps the key.
public struct CertificatePin: Hashable, Sendable {
    /// The SHA-256 of the SubjectPublicKeyInfo.
    public let digest: [UInt8]

    /// Nil unless `base64` holds 32 bytes, after an optional `sha256/` or `sha256//`.
    public init?(sha256 base64: String) {
        let text = base64.trimmed
        // A digest may itself start with a slash, so it is counted from the end.
        let digits = text.hasPrefix("sha256/") ? text.suffix(text.hasSuffix("=") ? 44 : 43) : text[...]
        guard ["", "sha256/", "sha256//"].contains(text.dropLast(digits.count)),
            let digest = Base64.decode(digits), digest.count == 32
        else { return nil }
        self.digest = digest
    }
}
