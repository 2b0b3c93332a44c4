internal import Protocols

/// The request that a client answers, out of the versions that a message offers.
enum ServerRequest {
    case registration(UAF.RegistrationRequest)
    case authentication(UAF.AuthenticationRequest)
    case deregistration(UAF.DeregistrationRequest)

    init(_ message: UAF.Message) throws {
        let offers: [Offer] = try JSON.decode(from: message.uafProtocolMessage.bytes)
        guard !offers.isEmpty else { throw UAFClientError(.protocolError, "The message holds no request.") }
        guard let request = offers.compactMap(\.request).max(by: { $0.header.upv.minor < $1.header.upv.minor }) else {
            throw UAFClientError(.unsupportedVersion, "The message has no request of version 1.0, 1.1 or 1.2.")
        }
        self = request
        if let problem = policy?.problem { throw UAFClientError(.protocolError, "The policy \(problem).") }
        guard header.exts?.contains(where: \.failIfUnknown) != true else {
            throw UAFClientError(.protocolError, "The request has a critical extension.")
        }
    }

    var header: UAF.OperationHeader {
        switch self {
        case .registration(let request): request.header
        case .authentication(let request): request.header
        case .deregistration(let request): request.header
        }
    }

    var policy: UAF.Policy? {
        switch self {
        case .registration(let request): request.policy
        case .authentication(let request): request.policy
        case .deregistration: nil
        }
    }

    /// Whether it is this operation, with this text to confirm and no other.
    func asks(for operation: UAF.Operation, confirming transaction: String?) -> Bool {
        guard case .authentication(let request) = self else { return header.op == operation }
        let texts = request.transaction?.filter { $0.contentType == UAF.Transaction.textType }.map(\.content.bytes)
        return header.op == operation && texts == transaction.map { [$0.bytes] }
    }

    /// Of a version that we do not know, nothing but the version is read.
    private struct Offer: Decodable {
        private struct Outline<Header: Decodable>: Decodable { let header: Header }
        private struct Versioned: Decodable { let upv: UAF.Version }

        var request: ServerRequest?

        init(from decoder: any Decoder) throws {
            guard UAF.Version.supported.contains(try Outline<Versioned>(from: decoder).header.upv) else { return }
            request =
                switch try Outline<UAF.OperationHeader>(from: decoder).header.op {
                case .registration: .registration(try .init(from: decoder))
                case .authentication: .authentication(try .init(from: decoder))
                case .deregistration: .deregistration(try .init(from: decoder))
                }
        }
    }
}
