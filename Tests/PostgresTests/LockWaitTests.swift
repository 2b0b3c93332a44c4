import Postgres
import TestSupport
import Testing

/// A batch's short wait for a lock stays with its session. Each test has one connection, so that others meet it there.
struct LockWaitTests {
    private static func lockWait(in session: some DatabaseSession, dividingBy divisor: Int = 1) async throws -> String {
        let rows = try await session.execute("SELECT current_setting('lock_timeout') AS wait, 1 / \(divisor)")
        return try #require(rows.first)["wait"]
    }

    private func batcher(on database: Database) -> Batcher<Int, String> {
        Batcher { [try await Self.lockWait(in: database, dividingBy: $0[0])] }
    }

    @Test(arguments: [true, false]) func eachStatementHasItsOwnWaitWhateverRanBefore(isPrepared: Bool) async throws {
        try await TestStack.withDatabase { url in
            let database = try TestStack.database(at: url) {
                $0.poolSize = 1
                $0.preparesStatements = isPrepared
            }
            let batcher = batcher(on: database)
            let transacting = Batcher<Int, String> { _ in
                [try await database.transaction { try await Self.lockWait(in: $0) }]
            }
            var random = SeededGenerator(seed: 1)
            for _ in 0..<200 {
                switch Int.random(in: 0..<6, using: &random) {
                case 0: #expect(try await batcher.submit(1) == "100ms")
                case 1: #expect(try await Self.lockWait(in: database) == "0")
                case 2: #expect(try await database.transaction { try await Self.lockWait(in: $0) } == "0")
                case 3: await #expect(throws: DatabaseError.self) { try await batcher.submit(0) }
                case 4: #expect(try await transacting.submit(1) == "100ms")
                default:
                    await #expect(throws: DatabaseError.self) { try await Self.lockWait(in: database, dividingBy: 0) }
                }
            }
        }
    }

    @Test func aNewStatementAfterABatchWaitsForALockedTable() async throws {
        try await TestStack.withDatabase { url in
            let other = try TestStack.database(at: url)
            try await other.execute("CREATE TABLE numbers AS SELECT 1 AS n")
            let database = try TestStack.database(at: url) { $0.poolSize = 1 }
            // These prepare every statement that sets a wait, so that only the count is new.
            for _ in 0..<2 {
                _ = try await Self.lockWait(in: database)
                _ = try await batcher(on: database).submit(1)
            }
            let count = try await other.transaction { transaction in
                try await transaction.execute("LOCK numbers")
                let count = Task { try await database.number(from: "SELECT count(*) FROM numbers") }
                try await eventually {
                    try await other.number(
                        from: """
                            SELECT count(*) FROM pg_locks
                            WHERE relation = \("numbers")::regclass AND waitstart < now() - interval '300 ms'
                            """) == 1
                }
                return count
            }
            #expect(try await count.value == 1)
        }
    }
}
