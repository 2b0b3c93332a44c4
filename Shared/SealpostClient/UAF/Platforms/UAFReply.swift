/// What a UAF client that is another app answers to a `UAFCall`. A value is there only with `.noError`.
public enum UAFReply: Equatable, Sendable {
    case discover(UAF.ErrorCode, UAF.DiscoveryData? = nil)
    case checkPolicy(UAF.ErrorCode)
    case operation(UAF.ErrorCode, UAF.Message? = nil)

    var type: String {
        switch self {
        case .discover: "DISCOVER_RESULT"
        case .checkPolicy: "CHECK_POLICY_RESULT"
        case .operation: "UAF_OPERATION_RESULT"
        }
    }

    init(type: String, _ values: UAFExtras) throws(UAFClientError) {
        let code = UAF.ErrorCode(rawValue: try values.short("errorCode")) ?? .unknown
        switch type {
        case "DISCOVER_RESULT":
            self = .discover(code, code == .noError ? try values.json("discoveryData") as UAF.DiscoveryData : nil)
        case "CHECK_POLICY_RESULT":
            self = .checkPolicy(code)
        case "UAF_OPERATION_RESULT":
            // Some clients send no message after a deregistration.
            let hasMessage = code == .noError && values["message"] != nil
            self = .operation(code, hasMessage ? try values.json("message") as UAF.Message : nil)
        default:
            throw .init(.protocolError, "The type is not that of a result.")
        }
    }

    func values() throws -> UAFExtras {
        let (code, name, value): (UAF.ErrorCode, String, (any Encodable)?) =
            switch self {
            case .discover(let code, let data): (code, "discoveryData", data)
            case .checkPolicy(let code): (code, "", nil)
            case .operation(let code, let message): (code, "message", message)
            }
        var values: UAFExtras = ["errorCode": .short(code.rawValue)]
        if let value { values[name] = try UAFExtra(json: value) }
        return values
    }
}

extension UAFClient {
    /// Serves another app, whose facet this client was made with. Nil for a call that has no reply.
    ///
    /// A call that names an origin is refused, unless the platform says that its caller `mayActAsBrowser`.
    public func reply(to call: UAFCall, mayActAsBrowser: Bool = false) async -> UAFReply? {
        switch call {
        case .discover:
            return .discover(.noError, discover())
        case .checkPolicy(let message, let origin):
            guard Self.allows(origin, mayActAsBrowser) else { return .checkPolicy(.untrustedFacetID) }
            do { try await checkPolicy(message, origin: origin) } catch { return .checkPolicy(error.code) }
            return .checkPolicy(.noError)
        case .operation(let message, let binding, let origin):
            guard Self.allows(origin, mayActAsBrowser) else { return .operation(.untrustedFacetID) }
            do {
                return .operation(
                    .noError, try await processUAFOperation(message, channelBinding: binding, origin: origin))
            } catch {
                return .operation(error.code)
            }
        case .completionStatus(let message, let status):
            await notifyUAFResult(status, for: message)
            return nil
        }
    }

    /// Even a browser speaks only for web origins, and never for an app.
    private static func allows(_ origin: String?, _ mayActAsBrowser: Bool) -> Bool {
        guard let origin else { return true }
        return mayActAsBrowser && ["https://", "http://"].contains(where: origin.lowercased().hasPrefix)
    }
}
