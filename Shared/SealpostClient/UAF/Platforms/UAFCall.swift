/// What an app asks of a UAF client that is another app.
public enum UAFCall: Equatable, Sendable {
    case discover
    case checkPolicy(UAF.Message, origin: String? = nil)
    case operation(UAF.Message, channelBinding: UAF.ChannelBinding = UAF.ChannelBinding(), origin: String? = nil)
    /// It has no reply.
    case completionStatus(UAF.Message, responseCode: UAF.Status)

    /// As `UAFIntentType` and `UAFxType` name it.
    var type: String {
        switch self {
        case .discover: "DISCOVER"
        case .checkPolicy: "CHECK_POLICY"
        case .operation: "UAF_OPERATION"
        case .completionStatus: "UAF_OPERATION_COMPLETION_STATUS"
        }
    }

    init(type: String, _ values: UAFExtras) throws(UAFClientError) {
        switch type {
        case "DISCOVER":
            self = .discover
        case "CHECK_POLICY":
            self = try .checkPolicy(values.json("message"), origin: values.optionalString("origin"))
        case "UAF_OPERATION":
            self = try .operation(
                values.json("message"), channelBinding: values.json("channelBindings"),
                origin: values.optionalString("origin"))
        case "UAF_OPERATION_COMPLETION_STATUS":
            guard let status = UAF.Status(rawValue: Int(try values.short("responseCode"))) else {
                throw .init(.protocolError, "responseCode must be a UAF status code.")
            }
            self = .completionStatus(try values.json("message"), responseCode: status)
        default:
            throw .init(.protocolError, "The type is not that of a request.")
        }
    }

    func values() throws -> UAFExtras {
        let values: [String: UAFExtra?] =
            switch self {
            case .discover: [:]
            case .checkPolicy(let message, let origin):
                ["message": try UAFExtra(json: message), "origin": origin.map(UAFExtra.string)]
            case .operation(let message, let binding, let origin):
                try [
                    "message": UAFExtra(json: message), "channelBindings": UAFExtra(json: binding),
                    "origin": origin.map(UAFExtra.string),
                ]
            case .completionStatus(let message, let status):
                ["message": try UAFExtra(json: message), "responseCode": .short(Int16(status.rawValue))]
            }
        return values.compactMapValues(\.self)
    }
}
