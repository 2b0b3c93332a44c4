internal import COpenSSL

/// A hash function, and HMAC over it.
///
/// `@unchecked`: OpenSSL never changes a fetched algorithm, and documents it as shareable between threads.
package struct HashFunction: @unchecked Sendable {
    package static let sha1 = HashFunction("SHA1")
    package static let sha256 = HashFunction("SHA256")
    package static let sha512 = HashFunction("SHA512")

    /// Fetched once: naming the algorithm on each call costs more than hashing a short message.
    let algorithm: OpaquePointer?

    private init(_ name: String) { algorithm = EVP_MD_fetch(nil, name, nil) }

    package func hash(_ message: [UInt8]) -> [UInt8] {
        output { EVP_Digest(message, message.count, $0, $1, algorithm, nil) == 1 }
    }

    package func hmac(_ message: [UInt8], key: [UInt8]) -> [UInt8] {
        output { HMAC(algorithm, key, Int32(clamping: key.count), message, message.count, $0, $1) != nil }
    }

    /// Slow by design, so a service runs it on a thread of its own.
    package func pbkdf2(_ password: [UInt8], salt: [UInt8], rounds: Int, count: Int) throws(CryptographyError)
        -> [UInt8]
    {
        var key = [UInt8](repeating: 0, count: count)
        let text = password.map(CChar.init(truncatingIfNeeded:))
        try check(
            PKCS5_PBKDF2_HMAC(
                text, Int32(clamping: text.count), salt, Int32(clamping: salt.count), Int32(clamping: rounds),
                algorithm,
                Int32(clamping: count), &key))
        return key
    }

    private func output(_ compute: (UnsafeMutablePointer<UInt8>?, UnsafeMutablePointer<UInt32>) -> Bool) -> [UInt8] {
        [UInt8](unsafeUninitializedCapacity: Int(EVP_MAX_MD_SIZE)) { digest, count in
            var length: UInt32 = 0
            // No input makes this fail, and carrying on with a digest that is not one would be worse than stopping.
            precondition(compute(digest.baseAddress, &length), "OpenSSL could not hash")
            count = Int(length)
        }
    }
}
