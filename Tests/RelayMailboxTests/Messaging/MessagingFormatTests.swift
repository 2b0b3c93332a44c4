import Cryptography
import FoundationEssentials
import Protocols
import ServiceKit
import TestSupport
import Testing
import WireModels

@testable import RelayMailbox

struct MessagingFormatTests {
    private struct EnvelopeVector: Decodable {
        let signalingKey: SignalingKey
        let signalHex, ivHex, payload: String
    }

    private struct TokenVector: Decodable {
        let number: PhoneNumber
        let token: String
    }

    private struct S3Vector: Decodable { let endpoint, region, bucket, id, method, accessKey, secretKey, url: String }

    /// 2024-01-02T03:04:05Z, at which the S3 vectors were signed.
    private let signingTime = Date(timeIntervalSince1970: 1_704_164_645)

    @Test(.enabled(if: Vectors.arePresent)) func envelopesMatchTheReferenceServers() throws {
        for vector in try Vectors.load("messaging/envelopes.json", as: [EnvelopeVector].self) {
            let signal = try vector.signalingKey.open(#require(Base64.decode(vector.payload)))
            #expect(Hex.encode(signal.protobuf) == vector.signalHex)
            let envelope = try vector.signalingKey.seal(signal, iv: #require(Hex.decode(vector.ivHex)))
            #expect(Base64.encode(envelope, padded: false) == vector.payload)
        }
    }

    @Test(.enabled(if: Vectors.arePresent)) func tokensMatchTheReferenceServers() throws {
        for vector in try Vectors.load("messaging/tokens.json", as: [TokenVector].self) {
            #expect(ContactToken(of: vector.number).base64 == vector.token)
        }
    }

    @Test(.enabled(if: Vectors.arePresent)) func presignedURLsMatchBotocores() throws {
        for vector in try Vectors.load("messaging/s3-urls.json", as: [S3Vector].self) {
            let bucket = S3Bucket(
                url: try #require(BaseURL(vector.endpoint)), name: vector.bucket, region: vector.region,
                accessKey: vector.accessKey, secretKey: vector.secretKey)
            let method = HTTPMethod(rawValue: vector.method)
            #expect(try bucket.location(of: AttachmentID(vector.id), for: method, at: signingTime) == vector.url)
        }
    }

    @Test func aBucketsURLIsSignedAsClientsWillSendIt() throws {
        let locations = try ["https://s3.example.com/base", "HTTPS://S3.example.com:443/base/"].map {
            S3Bucket(url: try #require(BaseURL($0)), name: "b", region: "r", accessKey: "a", secretKey: "s")
                .location(of: AttachmentID(rawValue: 1), for: .get, at: signingTime)
        }
        #expect(locations[0].hasPrefix("https://s3.example.com/base/b/1?") && locations[0] == locations[1])
    }

    @Test func anEnvelopeOpensOnlyUnchangedAndWhole() throws {
        let key = try #require(SignalingKey(bytes: .random(count: 52)))
        let number = try #require(PhoneNumber(rawValue: "+298123456"))
        let signal = MessageSignal(
            type: .keyExchange, source: number, relay: "beta", destinations: [number], timestamp: .max, message: [1, 2])
        let envelope = try key.seal(signal)
        #expect(try key.open(envelope) == signal)
        #expect(try key.seal(signal) != envelope)
        for index in envelope.indices {
            var changed = envelope
            changed[index] ^= 1
            #expect(throws: CryptographyError.notAuthentic) { try key.open(changed) }
            #expect(throws: CryptographyError.notAuthentic) { try key.open(Array(envelope.prefix(index))) }
        }
    }
}
