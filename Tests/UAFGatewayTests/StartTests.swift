import TestSupport
import Testing
import UAFGateway

@Test func itStartsOnAnEmptyDatabase() async throws {
    try await UAFGatewayService.running { service in
        let answer = try await service.client.send(.get, "/nowhere")
        #expect(answer.status == 404)
    }
}
