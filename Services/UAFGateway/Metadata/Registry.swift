import WireModels

/// The names that MDS3 uses where older statements have the numbers of FIDO's registry.
struct Registry {
    static let algorithms = Registry(numbers: [
        "secp256r1_ecdsa_sha256_raw": 1, "secp256r1_ecdsa_sha256_der": 2, "rsassa_pss_sha256_raw": 3,
        "rsassa_pss_sha256_der": 4, "secp256k1_ecdsa_sha256_raw": 5, "secp256k1_ecdsa_sha256_der": 6,
        "rsa_emsa_pkcs1_sha256_raw": 8, "rsa_emsa_pkcs1_sha256_der": 9,
    ])
    static let keyEncodings = Registry(numbers: [
        "ecc_x962_raw": 0x100, "ecc_x962_der": 0x101, "rsa_2048_raw": 0x102, "rsa_2048_der": 0x103,
    ])
    static let attestationTypes = Registry(numbers: ["basic_full": 0x3E07, "basic_surrogate": 0x3E08, "ecdaa": 0x3E09])
    static let userVerification = flags(
        "presence_internal", "fingerprint_internal", "passcode_internal", "voiceprint_internal", "faceprint_internal",
        "location_internal", "eyeprint_internal", "pattern_internal", "handprint_internal", "none", "all",
        "passcode_external", "pattern_external")
    static let keyProtection = flags("software", "hardware", "tee", "secure_element", "remote_handle")
    static let matcherProtection = flags("software", "tee", "on_chip")
    static let attachmentHint = flags(
        "internal", "external", "wired", "wireless", "nfc", "bluetooth", "network", "ready", "wifi_direct")
    static let tcDisplay = flags("any", "privileged_software", "tee", "hardware", "remote")

    private let numbers: [String: Int]

    private static func flags(_ names: String...) -> Registry {
        Registry(numbers: Dictionary(uniqueKeysWithValues: names.enumerated().map { ($1, 1 << $0) }))
    }

    /// A number or a name, or a list of them.
    struct Terms: Decodable {
        private var names: [String] = []
        private var numbers: [Int] = []

        init(from decoder: any Decoder) throws {
            guard var list = try? decoder.unkeyedContainer() else {
                try add(from: decoder)
                return
            }
            while !list.isAtEnd { try add(from: list.superDecoder()) }
        }

        private mutating func add(from decoder: any Decoder) throws {
            if let number = try? UInt32(from: decoder) {
                numbers.append(Int(number))
            } else if let name = try? String(from: decoder) {
                names.append(name)
            } else {
                throw JSONError(at: decoder.codingPath, "must be an unsigned number or a name")
            }
        }

        /// Unknown names are left out.
        func numbers(in registry: Registry) -> [Int] { numbers + names.compactMap { registry.numbers[$0] } }

        func flags(in registry: Registry) -> Int { numbers(in: registry).reduce(0, |) }
    }
}
