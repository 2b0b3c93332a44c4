import Cryptography
import SealpostClient
import TestSupport
import Testing

/// A device with a software authenticator of a model of its own, whose user agrees to all but the text `No`.
struct TestPhone {
    static let facet = "ios:bundle-id:com.example.wallet"

    let authenticator: SoftwareAuthenticator
    let prompts = Recorder<SoftwareAuthenticator.Prompt>()
    let saved = Recorder<[UInt8]>()
    let client: UAFClient

    init(aaid: UAF.AAID? = nil, state: SoftwareAuthenticator.State = .init(), facet: String = facet) throws {
        let fresh = UAF.AAID(Hex.encode(.random(count: 2)) + "#" + Hex.encode(.random(count: 2)))
        authenticator = SoftwareAuthenticator(
            aaid: try #require(aaid ?? fresh), state: state, save: { [saved] in saved.record(try JSON.encode($0)) },
            verifyUser: { [prompts] prompt in
                prompts.record(prompt)
                return prompt.transaction == "No" ? nil : prompt.usernames.first
            })
        client = UAFClient(facetID: facet, authenticators: [authenticator], transport: try HTTPSTransport.stack())
    }

    /// One whose model the gateway knows.
    static func known() async throws -> TestPhone {
        let phone = try TestPhone()
        try await Backend.stack("UAF").administer("/uaf/metadata", body: phone.authenticator.metadataStatement())
        return phone
    }

    var gateway: UAFGatewayClient { get throws { UAFGatewayClient(try .stack("UAF"), client: client) } }

    func keyCount(appID: String? = nil) async throws -> Int {
        try await authenticator.keyIDs(for: appID ?? TestStack.setting("UAF_URL") + "/uaf/facets").count
    }
}
