import FoundationEssentials
import WireModels

/// Makes the URLs at which attachments are put and fetched, with no other credentials.
protocol AttachmentLocator: Sendable {
    func location(of id: AttachmentID, for method: HTTPMethod, at now: Date) -> String
}

extension AttachmentLocator {
    static var lifetimeInSeconds: Int { 3600 }
}
