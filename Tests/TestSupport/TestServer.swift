import HTTPServer
import Network

/// Serves `routes` over TLS for as long as `body` runs.
package func withServer(
    _ routes: [Route], limits adjust: (inout ServerLimits) -> Void = { _ in },
    _ body: (Server, TestClient) async throws -> Void
) async throws {
    let certificate = try ServerCertificate(
        certificateFile: TestStack.setting("TLS_CERT_FILE"), keyFile: TestStack.setting("TLS_KEY_FILE"))
    var configuration = Server.Configuration(endpoint: Endpoint(host: "127.0.0.1", port: 0), certificate: certificate)
    adjust(&configuration.limits)
    let router = Router(routes)
    let server = try await Server(configuration, until: Latch()) { await router.respond(to: $0) }
    try await whileRunning {
        await server.run()
    } _: {
        try await body(server, TestClient(port: server.port))
    }
}
