import AuthPortal
import TestSupport
import Testing

@Test func itStartsOnAnEmptyDatabase() async throws {
    try await AuthPortalService.running { service in
        let answer = try await service.client.send(.get, "/nowhere")
        #expect(answer.status == 404)
    }
}
