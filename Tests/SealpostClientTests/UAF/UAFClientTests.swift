import TestSupport
import Testing

@testable import SealpostClient

@Suite struct UAFClientTests {
    private static let any = UAF.MatchCriteria(authenticationAlgorithms: [1], assertionSchemes: ["UAFV1TLV"])
    private let phone: TestPhone

    init() throws { phone = try TestPhone() }

    static func registration(
        versions: [UAF.Version] = [.v11], appID: String? = nil, accepted: [[UAF.MatchCriteria]] = [[any]],
        exts: [UAF.Extension]? = nil
    ) throws -> UAF.Message {
        let requests = versions.map {
            UAF.RegistrationRequest(
                header: .init(upv: $0, op: .registration, appID: appID, exts: exts), challenge: "Y2hhbGxlbmdl",
                username: "ada", policy: UAF.Policy(accepted: accepted))
        }
        return UAF.Message(try JSON.text(requests))
    }

    private func authentication(showing form: UAF.Transaction? = nil) throws -> UAF.Message {
        let request = UAF.AuthenticationRequest(
            header: .init(upv: .v11, op: .authentication), challenge: "Y2hhbGxlbmdl",
            policy: UAF.Policy(accepted: [[Self.any]]), transaction: form.map { [$0] })
        return UAF.Message(try JSON.text([request]))
    }

    private func code(for message: UAF.Message, origin: String? = nil) async -> UAF.ErrorCode {
        do { try await phone.client.checkPolicy(message, origin: origin) } catch { return error.code }
        return .noError
    }

    @Test func checkPolicyGivesTheSpecificationsCodesWithoutAPrompt() async throws {
        #expect(try await code(for: Self.registration()) == .noError)
        #expect(try await code(for: Self.registration(versions: [.init(major: 2, minor: 0)])) == .unsupportedVersion)
        #expect(try await code(for: Self.registration(accepted: [[Self.any, Self.any]])) == .noSuitableAuthenticator)
        #expect(try await code(for: authentication()) == .noSuitableAuthenticator)
        #expect(try await code(for: Self.registration(), origin: "http://site.example") == .insecureTransport)
        #expect(try await code(for: Self.registration(appID: "ios:bundle-id:other")) == .untrustedFacetID)
        let critical = UAF.Extension(id: "x", data: "", failIfUnknown: true)
        let malformed = try [Self.registration(accepted: []), Self.registration(exts: [critical])]
        for message in malformed + ["", "[]", "{}", "[{}]"].map({ UAF.Message($0) }) {
            #expect(await code(for: message) == .protocolError)
        }
        #expect(phone.prompts.values.isEmpty)
    }

    @Test func facetsComeOnlyFromAListOfTheRightType() async throws {
        let gateway = try TestStack.setting("UAF_URL")
        let message = try Self.registration(appID: gateway + "/uaf/facets")
        #expect(await code(for: message) == .noError)
        #expect(await code(for: message, origin: "https://localhost") == .noError)
        #expect(await code(for: message, origin: "https://site.example") == .untrustedFacetID)
        let mistyped = try Meddler { $1.headers["Content-Type"] = "application/json" }
        let client = UAFClient(facetID: TestPhone.facet, authenticators: [phone.authenticator], transport: mistyped)
        #expect(
            await #expect(throws: UAFClientError.self) { try await client.checkPolicy(message) }?.code
                == .untrustedFacetID)
    }

    @Test func newestVersionIsAnsweredAndTheAppsDataComesBack() async throws {
        var request = try Self.registration(versions: [.v10, .init(major: 2, minor: 0), .v12, .v11])
        request.additionalData = try JSON.decode(from: #"{"a": [1, 2.5, true, null, "x", {}]}"#.bytes)
        let response = try await phone.client.processUAFOperation(request)
        let answers: [UAF.OperationResponse] = try JSON.decode(from: response.uafProtocolMessage.bytes)
        #expect(answers.map(\.header.upv) == [.v12])
        #expect(try JSON.text(response.additionalData) == #"{"a":[1,2.5,true,null,"x",{}]}"#)

        await phone.client.notifyUAFResult(.ok, for: response)
        await phone.client.notifyUAFResult(.requestInvalid, for: response)
        #expect(try await phone.keyCount(appID: TestPhone.facet) == 1)
    }

    @Test(arguments: [("image/png", "x"), ("text/plain", "Pay 1\r9"), ("text/plain", "")])
    func transactionThatCannotBeShownIsNotSigned(type: String, content: String) async throws {
        _ = try await phone.client.processUAFOperation(Self.registration())
        let request = try authentication(
            showing: UAF.Transaction(contentType: type, content: UAF.Octets(content.bytes)))
        let error = await #expect(throws: UAFClientError.self) { try await phone.client.processUAFOperation(request) }
        #expect(error?.code == .invalidTransactionContent && phone.prompts.values.count == 1)
    }

    @Test func policyOfTwoTakesBothAuthenticatorsOrNeither() async throws {
        let request = try Self.registration(accepted: [[Self.any, Self.any]])
        let declining = SoftwareAuthenticator(
            aaid: phone.authenticator.info.aaid, save: { _ in }, verifyUser: { _ in nil })
        let reluctant = UAFClient(facetID: TestPhone.facet, authenticators: [phone.authenticator, declining])
        await #expect(throws: UAFClientError(.userCancelled)) { try await reluctant.processUAFOperation(request) }
        #expect(try await phone.keyCount(appID: TestPhone.facet) == 0)

        let willing = UAFClient(
            facetID: TestPhone.facet, authenticators: [phone.authenticator, try TestPhone().authenticator])
        let response = try await willing.processUAFOperation(request).uafProtocolMessage
        #expect(try JSON.decode([UAF.OperationResponse].self, from: response.bytes).first?.assertions.count == 2)
    }

    @Test(arguments: [(UAF.Version.v10, 1), (.v11, 0)])
    func emptyNamesDeregisterAllFromVersion11On(version: UAF.Version, left: Int) async throws {
        _ = try await phone.client.processUAFOperation(Self.registration())
        _ = try await phone.client.processUAFOperation(Self.registration(), origin: "https://site.example")
        let request = UAF.DeregistrationRequest(
            header: .init(upv: version, op: .deregistration), authenticators: [.init(aaid: "", keyID: "")])
        #expect(try await phone.client.processUAFOperation(UAF.Message(JSON.text([request]))) == UAF.Message(""))
        #expect(try await phone.keyCount(appID: TestPhone.facet) == left)
        #expect(try await phone.keyCount(appID: "https://site.example") == 1)
    }
}
