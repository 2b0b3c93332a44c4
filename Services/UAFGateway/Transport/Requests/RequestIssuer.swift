import Cryptography
import Protocols
import WireModels

/// Makes the request messages that clients ask for.
struct RequestIssuer: Sendable {
    /// What a Reg or Auth request says, before it has a challenge.
    private struct Terms {
        let user: User?
        let policy: EncodedPolicy
        /// The forms of the transaction, if there is one.
        var forms: [UAF.Transaction] = []
    }

    let gateway: Gateway
    let requests: RequestStore
    private let drawing = DrawingQueue()

    func answer(_ parsed: ParsedRequest, from caller: UAFCaller) async throws -> UAF.ReturnUAFRequest {
        guard parsed.policy == nil || caller.isBackEnd else { throw UAFError.unauthorized }
        let policy = try parsed.policy.map(EncodedPolicy.init) ?? gateway.party.policy
        let version = parsed.version ?? gateway.party.version
        let terms: Terms
        switch (parsed.op, caller, parsed.username) {
        case (.deregistration, _, let name):
            return try await deregister(parsed.selection, of: caller.acting(for: name), in: version)
        case (.registration, _, let name):
            terms = try await registration(for: caller.acting(for: name), policy: policy)
        case (.authentication, .anonymous, _), (.authentication, _, nil):
            // A login reads nothing about the user, so that nobody learns from it who has an account.
            let forms = parsed.transaction.map { [$0.plainForm] } ?? []
            terms = Terms(user: parsed.username.map { User(name: $0) }, policy: policy, forms: forms)
        case (.authentication, _, let name):
            terms = try await stepUp(for: caller.acting(for: name), confirming: parsed.transaction, policy: policy)
        }
        return try await issue(terms, for: parsed, from: caller, in: version)
    }

    private func registration(for user: User, policy: EncodedPolicy) async throws -> Terms {
        let owned = try await gateway.keys.keys(of: user.name).map { UAF.MatchCriteria($0.key.reference) }
        guard owned.count < KeyStore.maximumKeysPerUser else { throw UAFError.tooManyKeys }
        return Terms(user: user, policy: try policy.disallowing(owned))
    }

    private func stepUp(for user: User, confirming text: TransactionText?, policy: EncodedPolicy) async throws -> Terms
    {
        let owned = try await gateway.keys.keys(of: user.name).map(\.key)
        let stepUp = try await StepUp(keys: owned, policy: policy.value, catalog: gateway.metadata.catalog())
        let forms = try await text?.forms(for: stepUp.displays, in: drawing) ?? []
        return Terms(user: user, policy: try EncodedPolicy(stepUp.policy), forms: forms)
    }

    /// Stores the request, and writes its message.
    private func issue(_ terms: Terms, for parsed: ParsedRequest, from caller: UAFCaller, in version: UAF.Version)
        async throws -> UAF.ReturnUAFRequest
    {
        let serverData = ServerData(isFromBackEnd: caller.isBackEnd, generation: terms.user?.account?.generation ?? 0)
        let request = PendingRequest(
            serverData: serverData.bytes, challenge: .random(count: 32), op: parsed.op, version: version,
            user: terms.user, policy: terms.policy.json,
            transaction: terms.forms.isEmpty ? nil : parsed.transaction?.text,
            formHashes: terms.forms.flatMap { SHA256Digest(of: $0.content.bytes).bytes })
        let catalog = try await gateway.metadata.catalog(stamped: requests.add(request))
        let policy = try terms.policy.disallowing(catalog.revokedModels)
        try parsed.previous?.checkRenewal(policy: policy.value, by: caller)
        let body: JSONMembers = [
            "challenge": UAF.Octets(request.challenge),
            "policy": policy.message,
            "username": request.op == .registration ? terms.user?.name.text : nil,
            "transaction": terms.forms.isEmpty ? nil : terms.forms,
        ]
        let message = try gateway.party.message(request.op, in: version, serverData: request.serverData, body)
        return UAF.ReturnUAFRequest(
            statusCode: .ok, op: request.op, uafRequest: message, lifetimeMillis: Int(requests.lifetime.seconds * 1000))
    }

    private func deregister(_ selection: KeySelection, of user: User, in version: UAF.Version) async throws
        -> UAF.ReturnUAFRequest
    {
        let deleted = try await gateway.keys.delete(selection, of: user.name)
        guard !deleted.isEmpty else { throw UAFError.noKeyToDeregister }
        let instructions = selection.instructions(afterDeleting: deleted, in: version)
        let message = try gateway.party.message(.deregistration, in: version, ["authenticators": instructions])
        return UAF.ReturnUAFRequest(statusCode: .ok, op: .deregistration, uafRequest: message)
    }
}
