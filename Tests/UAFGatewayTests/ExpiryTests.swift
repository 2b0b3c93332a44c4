import Postgres
import ServiceKit
import TestSupport
import Testing
import WireModels

@testable import UAFGateway

@Suite struct UAFExpiryTests {
    private func call<Answer: Decodable>(_ path: String, _ body: some Encodable, on service: RunningService)
        async throws -> Answer
    {
        try await service.client.send(.post, path, headers: ["Content-Type": UAF.mediaType], body: JSON.encode(body))
            .json()
    }

    /// A response that is good up to rule 4, so that 1498 shows that its request was found.
    private func response(on service: RunningService) async throws -> UAF.SendUAFResponse {
        let answer: UAF.ReturnUAFRequest = try await call(
            "/uaf/request", UAF.GetUAFRequest(op: .authentication), on: service)
        let requests: [UAF.AuthenticationRequest] = try JSON.decode(from: answer.uafRequest?.bytes ?? [])
        let request = try #require(requests.first)
        let parameters = UAF.FinalChallengeParams(
            appID: "", challenge: request.challenge, facetID: "", channelBinding: .init())
        let message = UAF.OperationResponse(
            header: request.header, fcParams: Base64.encodeURL(try JSON.encode(parameters)),
            assertions: [.init(assertionScheme: UAF.assertionScheme, assertion: "")])
        return UAF.SendUAFResponse(uafResponse: String(utf8: try JSON.encode([message])))
    }

    @Test(arguments: [(299, UAF.Status.unacceptableContent), (300, .requestInvalid)])
    func rule2ARequestExpires(seconds: Int, status: UAF.Status) async throws {
        try await UAFGatewayService.running { service in
            let response = try await response(on: service)
            service.clock.advance(by: .seconds(seconds))
            let outcome: UAF.ServerResponse = try await call("/uaf/response", response, on: service)
            #expect(outcome.statusCode == status)
        }
    }

    @Test func theSweepTakesOnlyExpiredRequests() async throws {
        try await UAFGatewayService.running { service in
            for _ in 0..<2 {
                _ = try await response(on: service)
                service.clock.advance(by: .seconds(200))
            }
            try await RequestStore(on: service.platform, lifetime: .zero).deleteExpired()
            let left = try await service.platform.database.execute("SELECT FROM uaf.requests")
            #expect(left.count == 1)
        }
    }
}
