import Cryptography
import Primitives

/// A JSON Web Token in compact form. Nothing in it is to be believed before `isSigned(by:)`.
package struct JWT: Sendable, CustomStringConvertible {
    package struct Header: Codable, Sendable {
        package var alg: String
        package var typ: String?
        package var kid: String?
        /// Certificates in standard base64, the signer's first.
        package var x5c: [String]?
    }

    package let header: Header
    /// The claims' JSON.
    package let payload: [UInt8]
    private let signedPart: [UInt8]
    private let signature: [UInt8]

    package var description: String { "JWT(redacted)" }

    package init?(_ text: String) {
        let bytes = text.bytes
        let parts = bytes.split(separator: UInt8(ascii: "."), maxSplits: 3, omittingEmptySubsequences: false)
        // With padding or line breaks allowed, one token would have many spellings.
        guard parts.count == 3, text.withBytes({ $0.areAll { $0.isVisible && $0 != UInt8(ascii: "=") } }) else {
            return nil
        }
        let decoded = parts.compactMap { Base64.decode(String(utf8: $0), alphabet: .urlSafe) }
        guard decoded.count == 3, let header = try? JSON.decode(Header.self, from: decoded[0]) else { return nil }
        self.header = header
        payload = decoded[1]
        signature = decoded[2]
        signedPart = Array(bytes[..<parts[1].endIndex])
    }

    package func claims<Claims: Decodable>(as type: Claims.Type = Claims.self) -> Claims? {
        try? JSON.decode(from: payload)
    }

    /// Verifies HS256. The kind of key decides the algorithm, and the header must agree.
    package func isSigned(by secret: [UInt8]) -> Bool {
        header.alg == "HS256" && HashFunction.sha256.hmac(signedPart, key: secret).equalsInConstantTime(signature)
    }

    /// Verifies ES256 for a P-256 key, and RS256 for an RSA key. The header must name that algorithm.
    package func isSigned(by key: PublicKey) -> Bool {
        guard let (name, scheme) = Self.algorithm(for: key.kind) else { return false }
        return header.alg == name && key.verifies(signature, of: signedPart, as: scheme)
    }

    package static func sign(_ claims: some Encodable, keyID: String?, with secret: [UInt8]) throws -> String {
        try compact(Header(alg: "HS256", typ: "JWT", kid: keyID), claims) { HashFunction.sha256.hmac($0, key: secret) }
    }

    package static func sign(_ claims: some Encodable, keyID: String?, type: String? = "JWT", with key: PrivateKey)
        throws -> String
    {
        guard let (name, scheme) = algorithm(for: key.publicKey.kind) else { throw CryptographyError.wrongKindOfKey }
        return try compact(Header(alg: name, typ: type, kid: keyID), claims) { try key.sign($0, as: scheme) }
    }

    private static func algorithm(for kind: KeyKind) -> (String, SignatureScheme)? {
        switch kind {
        case .p256: ("ES256", .ecdsaRaw)
        case .rsa: ("RS256", .rsaPKCS1)
        case .secp256k1, .ed25519: nil
        }
    }

    private static func compact(_ header: Header, _ claims: some Encodable, sign: ([UInt8]) throws -> [UInt8]) throws
        -> String
    {
        let signedPart = try Base64.encodeURL(JSON.encode(header)) + "." + Base64.encodeURL(JSON.encode(claims))
        return try signedPart + "." + Base64.encodeURL(sign(signedPart.bytes))
    }
}
