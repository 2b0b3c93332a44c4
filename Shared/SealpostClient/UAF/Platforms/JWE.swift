internal import Cryptography

/// The JWE of section 7.1.2: A128CBC-HS256 directly under a key of 32 bytes, with no protected header.
struct JWE: Codable {
    private static let header = ["alg": "dir", "enc": "A128CBC-HS256"]

    private var unprotected = header
    private let iv: UAF.Octets
    private let ciphertext: UAF.Octets
    private let tag: UAF.Octets

    init(sealing plaintext: [UInt8], key: [UInt8]) throws(CryptographyError) {
        iv = UAF.Octets(.random(count: 16))
        ciphertext = UAF.Octets(try AESCBC(aes128Key: key.suffix(16), iv: iv.bytes).encrypt(plaintext))
        tag = UAF.Octets(Self.tag(of: iv.bytes + ciphertext.bytes, key: key))
    }

    func open(key: [UInt8]) throws(CryptographyError) -> [UInt8] {
        guard Self.header.allSatisfy({ unprotected[$0] == $1 }),
            Self.tag(of: iv.bytes + ciphertext.bytes, key: key).equalsInConstantTime(tag.bytes)
        else { throw .notAuthentic }
        return try AESCBC(aes128Key: key.suffix(16), iv: iv.bytes).decrypt(ciphertext.bytes)
    }

    /// The eight zero bytes are the length of the associated data, of which there is none.
    private static func tag(of content: [UInt8], key: [UInt8]) -> [UInt8] {
        Array(HashFunction.sha256.hmac(content + UInt64(0).bigEndianBytes, key: Array(key.prefix(16))).prefix(16))
    }
}
