import Cryptography
import FoundationEssentials
import HTTPServer
import Protocols
import WireModels

/// An MDS3 blob whose signature leads to the root that the operator gave with it.
struct MetadataBlob {
    struct Upload: Decodable {
        let blob: String
        let root: String
    }

    struct Warning: Decodable {
        let aaid: UAF.AAID
        private let statusReports: [Skippable<StatusReport>]

        var standing: Standing { Standing(statusReports.compactMap(\.value)) }
    }

    private struct Payload: Decodable {
        let no: Int
        let entries: [Item]
    }

    private enum Item: Decodable {
        case entry(MetadataEntry)
        case warning(Warning)
        case other

        init(from decoder: any Decoder) {
            if let entry = try? MetadataEntry(from: decoder) {
                self = .entry(entry)
            } else if let warning = try? Warning(from: decoder), warning.standing != .good {
                self = .warning(warning)
            } else {
                self = .other
            }
        }
    }

    /// The digest of the root's key, under which serial numbers are compared.
    let rootKey: [UInt8]
    let number: Int
    private(set) var entries: [MetadataEntry] = []
    /// Bad news in entries that cannot be read whole. It still holds for a model that we know.
    private(set) var warnings: [Warning] = []

    init(_ upload: Upload, at now: Date) throws {
        let roots = Certificate.all(inPEM: upload.root.bytes)
        guard !roots.isEmpty else { throw HTTPError(.badRequest, "root must be a certificate in PEM.") }
        guard let token = JWT(upload.blob.trimmed) else { throw HTTPError(.badRequest, "blob must be a JWT.") }
        let chain = (token.header.x5c ?? []).compactMap { Base64.decode($0).flatMap { Certificate(der: $0) } }
        guard let signer = chain.first,
            let root = signer.path(through: Array(chain.dropFirst()), to: roots, at: now)?.last
        else { throw HTTPError(.badRequest, "The blob's x5c has no path, valid now, to root.") }
        guard let key = signer.publicKey, token.isSigned(by: key) else {
            throw HTTPError(.badRequest, "The blob's signature is wrong, or is neither RS256 nor ES256.")
        }
        let payload = try JSON.decode(Payload.self, from: token.payload)
        (rootKey, number) = (root.keyDigest, payload.no)
        for item in payload.entries {
            switch item {
            case .entry(let entry): entries.append(entry)
            case .warning(let warning): warnings.append(warning)
            case .other: break
            }
        }
    }
}
