import Postgres
import ServiceKit
import TestSupport
import Testing

struct MigrationsTests {
    private let steps: [SQL] = ["CREATE TABLE s.t (n int); INSERT INTO s.t VALUES (1)", "INSERT INTO s.t VALUES (2)"]

    @Test func eachStepRunsOnceAndAFailedRunLeavesNothing() async throws {
        try await TestStack.withDatabase { url in
            let database = try TestStack.database(at: url)
            func apply(_ steps: [SQL]) async throws {
                try await Migrations("m", schema: "s", steps: steps).apply(to: database)
            }
            try await apply([steps[0]])
            await #expect(throws: DatabaseError.self) { try await apply(steps + ["NONSENSE"]) }
            #expect(try await database.execute("TABLE s.t").count == 1)
            try await apply(steps)
            // An older release starts on the newer schema.
            try await apply([steps[0]])
            #expect(try await database.execute("TABLE s.t").count == 2)
        }
    }
}
