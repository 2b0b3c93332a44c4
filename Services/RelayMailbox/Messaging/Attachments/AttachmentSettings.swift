import ServiceKit
import WireModels

struct AttachmentSettings: Sendable {
    let key: [UInt8]?
    let maximumSize: Int
    let bucket: S3Bucket?

    init(_ settings: SettingsReader) {
        key = settings.value("ATTACHMENT_KEY", expecting: "32 characters or more") {
            $0.utf8.count >= 32 ? $0.bytes : nil
        }
        maximumSize = settings.integer("ATTACHMENT_MAX_BYTES", in: 1...1 << 40) ?? 100 << 20
        bucket = Self.bucket(settings)
    }

    /// With some of its settings and not the others, the start fails: falling back to PostgreSQL would surprise.
    private static func bucket(_ settings: SettingsReader) -> S3Bucket? {
        let names = ["S3_URL", "S3_BUCKET", "S3_REGION", "S3_ACCESS_KEY", "S3_SECRET_KEY"]
        guard names.contains(where: { settings.text($0) != nil }) else { return nil }
        let url = settings.baseURL("S3_URL")
        for name in names { settings.require(name) }
        guard let url, let name = settings.text("S3_BUCKET"), let region = settings.text("S3_REGION"),
            let accessKey = settings.text("S3_ACCESS_KEY"), let secretKey = settings.text("S3_SECRET_KEY")
        else { return nil }
        return S3Bucket(url: url, name: name, region: region, accessKey: accessKey, secretKey: secretKey)
    }
}
