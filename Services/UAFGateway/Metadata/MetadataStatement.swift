import Cryptography
import WireModels

/// What we use of a model's metadata. It is read with numbers or with MDS3's names, and stored with numbers.
struct MetadataStatement: Encodable, Sendable {
    struct Method: Encodable, Sendable {
        let userVerification: Int
    }

    let aaid: UAF.AAID
    let description: String
    let authenticationAlgorithms: [Int]
    let publicKeyAlgAndEncodings: [Int]
    let attestationTypes: [Int]
    let attestationRootCertificates: [UAF.Octets]
    let userVerificationDetails: [[Method]]
    let keyProtection: Int
    let matcherProtection: Int
    let attachmentHint: Int
    let tcDisplay: Int
    let tcDisplayContentType: String?
    let tcDisplayPNGCharacteristics: [UAF.PNGCharacteristics]
}

extension MetadataStatement: Decodable {
    private struct Written: Decodable {
        struct Method: Decodable {
            let userVerification, userVerificationMethod: Registry.Terms?
        }

        let aaid: UAF.AAID
        let description: String
        let authenticationAlgorithm, authenticationAlgorithms: Registry.Terms?
        let publicKeyAlgAndEncoding, publicKeyAlgAndEncodings: Registry.Terms?
        let attestationTypes: Registry.Terms
        let attestationRootCertificates: [UAF.Octets]
        let userVerificationDetails: [[Method]]
        let keyProtection, matcherProtection, attachmentHint, tcDisplay: Registry.Terms?
        let tcDisplayContentType: String?
        let tcDisplayPNGCharacteristics: [Skippable<UAF.PNGCharacteristics>]?
    }

    init(from decoder: any Decoder) throws {
        func refusal(_ member: String, _ problem: String) -> JSONError {
            .field(path: (decoder.codingPath.map(\.stringValue) + [member]).joined(separator: "."), problem: problem)
        }
        func numbers(_ member: String, _ spellings: Registry.Terms?..., in registry: Registry) throws -> [Int] {
            guard spellings.contains(where: { $0 != nil }) else { throw refusal(member, "is missing") }
            return spellings.flatMap { $0?.numbers(in: registry) ?? [] }
        }

        let written = try Written(from: decoder)
        if let index = written.attestationRootCertificates.firstIndex(where: { Certificate(der: $0.bytes) == nil }) {
            throw refusal("attestationRootCertificates.\(index)", "must be a certificate")
        }
        (aaid, description) = (written.aaid, written.description)
        authenticationAlgorithms = try numbers(
            "authenticationAlgorithms", written.authenticationAlgorithm, written.authenticationAlgorithms,
            in: .algorithms)
        publicKeyAlgAndEncodings = try numbers(
            "publicKeyAlgAndEncodings", written.publicKeyAlgAndEncoding, written.publicKeyAlgAndEncodings,
            in: .keyEncodings)
        attestationTypes = written.attestationTypes.numbers(in: .attestationTypes)
        attestationRootCertificates = written.attestationRootCertificates
        userVerificationDetails = try written.userVerificationDetails.map { methods in
            try methods.flatMap {
                try numbers(
                    "userVerificationDetails.userVerificationMethod", $0.userVerification, $0.userVerificationMethod,
                    in: .userVerification)
            }.map(Method.init)
        }
        keyProtection = written.keyProtection?.flags(in: .keyProtection) ?? 0
        matcherProtection = written.matcherProtection?.flags(in: .matcherProtection) ?? 0
        attachmentHint = written.attachmentHint?.flags(in: .attachmentHint) ?? 0
        tcDisplay = written.tcDisplay?.flags(in: .tcDisplay) ?? 0
        tcDisplayContentType = written.tcDisplayContentType
        tcDisplayPNGCharacteristics = written.tcDisplayPNGCharacteristics?.compactMap(\.value) ?? []
    }
}

/// An item of a list that may fail to parse without failing the list.
struct Skippable<Value: Decodable>: Decodable {
    let value: Value?

    init(from decoder: any Decoder) { value = try? Value(from: decoder) }
}
