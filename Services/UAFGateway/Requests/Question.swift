import Protocols
import WireModels

/// A `GetUAFRequest` whose members are all well formed.
struct Question {
    let op: UAF.Operation
    let username: Username?
    let transaction: TransactionText?
    let version: UAF.Version?
    let policy: UAF.Policy?
    let selection: KeySelection

    init(_ request: UAF.GetUAFRequest) throws(UAFError) {
        var context = UAF.RequestContext()
        if let text = request.context, !text.isEmpty {
            context = try JSON.decode(UAF.RequestContext.self, inMember: "context", text.bytes)
        }
        op = request.op
        username = try context.username.map(Username.init)
        transaction = try context.transaction.map(TransactionText.init)
        version = context.upv.flatMap { UAF.Version($0) }
        policy = context.policy
        selection = try KeySelection(context)
        guard version != nil || context.upv == nil else { throw .malformed("upv must be 1.0, 1.1 or 1.2.") }
        if let problem = policy?.problem { throw .malformed("policy \(problem).") }
    }
}
