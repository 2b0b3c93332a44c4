import HTTPServer
import Network
import Postgres

/// Whether a replica should be sent requests.
package struct Health: Sendable {
    package let migrated = Latch()
    let draining = Latch()
    private let migrations: [Migrations]
    /// A connection of its own, so that a busy pool does not take every replica out of the proxy.
    private let database: Database

    init(database configuration: Database.Configuration, migrations: [Migrations]) {
        var configuration = configuration
        configuration.poolSize = 1
        (configuration.waitLimit, configuration.queryLimit) = (.seconds(2), .seconds(2))
        database = Database(configuration)
        self.migrations = migrations
    }

    var routes: [Route] {
        let handlers: [String: Handler] = [
            "/healthz": { _ in Response(text: "ok\n") },
            "/readyz": { _ in
                try await checkReadiness()
                return Response(text: "ready\n")
            },
        ]
        return handlers.flatMap { [Route(.get, $0, $1), Route(.head, $0, $1)] }
    }

    /// A proxy may send requests to a new replica before its first check, and those need only wait a moment.
    func awaitSchema() async throws {
        if !migrated.isOpen { try await migrated.wait(until: .after(.seconds(2))) }
        try requireSchema()
    }

    private func requireSchema() throws {
        guard migrated.isOpen else { throw HTTPError.unavailable("The database is not ready yet.") }
    }

    private func checkReadiness() async throws {
        guard !draining.isOpen else { throw HTTPError.unavailable("The service is shutting down.") }
        try requireSchema()
        if migrations.isEmpty { try await database.execute("SELECT") }
        for migration in migrations where (try? await migration.isApplied(to: database)) != true {
            throw HTTPError.unavailable("The database is not available, or lacks this service's tables.")
        }
    }
}
