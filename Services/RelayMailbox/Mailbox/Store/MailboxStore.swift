import Cryptography
import FoundationEssentials
import Outbox
import Postgres
import ServiceKit
import WireModels

/// The mailboxes in PostgreSQL. Every query tests the expiry, and none relies on the sweep.
///
/// It is a class so that a call passes on one reference, and not each member.
final class MailboxStore: Sendable {
    /// What a write left, or for a duplicate, the mailbox of the request that it repeats.
    struct Written {
        let mailbox: Mailbox
        let isDuplicate: Bool
    }

    private struct Lookup {
        let id: MailboxID
        /// The row's `is_known` says whether this duplicate key is recorded.
        var key: SHA256Digest?
    }

    typealias Decision = (Mailbox) async throws -> MailboxChange

    static let allColumns: SQL = "\(Mailbox.columns), \(MailboxContent.columns)"

    private let database: Database
    private let clock: WallClock
    private let events: EventBus
    private let outbox: Outbox
    private let creations: Batcher<NewMailbox, Row?>
    private let changes: Batcher<MailboxChange, Row?>
    /// Reads a mailbox without its content, for permission checks and long polls.
    private let metadataReads: Batcher<Lookup, Row?>
    private let contentReads: Batcher<Lookup, Row?>

    init(on platform: Platform, outbox: Outbox) {
        database = platform.database
        clock = platform.clock
        events = platform.events
        self.outbox = outbox
        // With one turn the batches are twice as large, which spares PostgreSQL more than the overlap would gain.
        creations = .matchingRows(turns: 1) { [database] in try await Self.insert($0, into: database) }
        changes = .matchingRows(turns: 1) { [database, clock] in
            try await Self.apply($0, at: clock.now, outbox: outbox, in: database)
        }
        metadataReads = .matchingRows(turns: 1) { [database, clock] in
            try await Self.select(Mailbox.columns, $0, at: clock.now, in: database)
        }
        contentReads = .matchingRows { [database, clock] in
            try await Self.select(Self.allColumns, $0, at: clock.now, in: database)
        }
    }

    /// A duplicate is answered as one whatever its body, so a refusal by `make` stands only if this is none.
    func create(for caller: MailboxCaller, _ make: () async throws -> NewMailbox) async throws -> Written {
        let key = caller.duplicateKey
        let new: NewMailbox
        do {
            new = try await make()
        } catch {
            guard let duplicate = try await duplicate(of: key, in: database) else { throw error }
            return duplicate
        }
        if let written = try await attempt(new) { return written }
        try await deleteExpired(holding: new.mailbox.id, or: key, in: database)
        guard let written = try await attempt(new) else { throw MailboxError.identifierInUse }
        return written
    }

    private func attempt(_ new: NewMailbox) async throws -> Written? {
        do {
            if try await creations.submit(new) != nil { return Written(mailbox: new.mailbox, isDuplicate: false) }
            return try await duplicate(of: new.duplicateKey, in: database)
        } catch let error as DatabaseError where error.brokenUniqueConstraint == "mailboxes_pkey" {
            // Another replica took the identifier while the statement ran.
            return nil
        }
    }

    /// A read that leaves the content in the database.
    func metadata(of id: MailboxID, by claim: DeviceClaim, mayBind: Bool) async throws -> Mailbox {
        try await read(id, through: metadataReads, by: claim, mayBind: mayBind).mailbox
    }

    func content(of id: MailboxID, by claim: DeviceClaim, mayBind: Bool) async throws -> (Mailbox, MailboxContent) {
        let (mailbox, row) = try await read(id, through: contentReads, by: claim, mayBind: mayBind)
        return (mailbox, try MailboxContent(row))
    }

    func preview(_ id: MailboxID) async throws -> (Mailbox, DisplayInformation) {
        let columns: SQL = "\(Mailbox.columns), \(DisplayInformation.columns)"
        let row = try await Self.select(columns, [Lookup(id: id)], at: clock.now, in: database).first.found()
        return try (Mailbox(row), DisplayInformation(row))
    }

    /// A row for each mailbox that is neither expired nor deleted.
    private static func select(_ columns: SQL, _ lookups: [Lookup], at now: Date, in session: some DatabaseSession)
        async throws
        -> Rows
    {
        try await session.execute(
            """
            SELECT place, found.*, (SELECT true FROM relay.mailbox_requests WHERE key = given.key) IS TRUE AS is_known
            FROM unnest(\(lookups.map(\.id)), \(lookups.map(\.key))) WITH ORDINALITY AS given (id, key, place), LATERAL (
                SELECT \(columns) FROM relay.mailboxes WHERE id = given.id LIMIT 1
            ) AS found
            WHERE expires_at > \(now) AND sender_claim IS NOT NULL
            """)
    }

    private func read(_ id: MailboxID, through batcher: Batcher<Lookup, Row?>, by claim: DeviceClaim, mayBind: Bool)
        async throws -> (mailbox: Mailbox, row: Row)
    {
        let row = try await batcher.submit(Lookup(id: id)).found()
        let mailbox = try Mailbox(row)
        if mayBind, mailbox.wouldBind(claim) {
            try await bind(claim, to: mailbox)
            return try await read(id, through: batcher, by: claim, mayBind: false)
        }
        try mailbox.authorize(claim, to: .read)
        return (mailbox, row)
    }

    /// One statement, so that of many racing Receivers exactly one wins. Each then reads again, and sees who did.
    private func bind(_ claim: DeviceClaim, to mailbox: Mailbox) async throws {
        let result = try await database.execute(
            """
            UPDATE relay.mailboxes SET receiver_claim = \(claim.digest(for: mailbox.id)), version = version + 1
            WHERE id = \(mailbox.id) AND expires_at > \(clock.now)
                AND sender_claim = \(mailbox.sender?.claim) AND receiver_claim IS NULL
            """)
        if result.affectedRows == 1 { events.publish(mailbox.id.changed) }
    }

    /// Writes what `decide` makes of the mailbox, with its key and its push, unless the mailbox has changed meanwhile.
    ///
    /// Two devices rarely write at once, so the first try takes no lock. After a lost race, the second try locks the row.
    func change(_ id: MailboxID, key: SHA256Digest?, _ decide: Decision) async throws -> Written {
        do {
            let row = try await metadataReads.submit(Lookup(id: id, key: key)).found()
            if let written = try await attempt(on: row, key: key, in: database, decide, write: changes.submit) {
                return written
            }
        } catch let error as DatabaseError where error.brokenUniqueConstraint != nil {
            // The same key was just recorded for another mailbox, which the second try will see.
        }
        return try await database.transaction { transaction in
            try await transaction.execute("SELECT FROM relay.mailboxes WHERE id = \(id) FOR NO KEY UPDATE")
            let row = try await Self.select(
                Mailbox.columns, [Lookup(id: id, key: key)], at: clock.now, in: transaction
            ).first.found()
            let written = try await attempt(on: row, key: key, in: transaction, decide) {
                try await Self.apply([$0], at: clock.now, outbox: outbox, in: transaction).first
            }
            // With the row locked, only its expiry can make the write miss.
            guard let written else { throw MailboxError.noSuchMailbox }
            return written
        }
    }

    private func attempt(
        on row: Row, key: SHA256Digest?, in session: some DatabaseSession, _ decide: Decision,
        write: (MailboxChange) async throws -> Row?
    ) async throws -> Written? {
        let mailbox = try Mailbox(row)
        if try row["is_known"] {
            if let duplicate = try await duplicate(of: key, in: session) { return duplicate }
            try await deleteExpired(holding: mailbox.id, or: key, in: session)
        }
        var change = try await decide(mailbox)
        change.duplicateKey = key
        guard try await write(change) != nil else { return nil }
        session.afterCommit { [events] in events.publish(mailbox.id.changed) }
        return Written(mailbox: change.mailbox, isDuplicate: false)
    }

    /// The mailbox of an earlier request with this key, even if it has since been deleted.
    private func duplicate(of key: SHA256Digest?, in session: some DatabaseSession) async throws -> Written? {
        guard let key else { return nil }
        return try await session.execute(
            """
            SELECT \(Mailbox.columns) FROM relay.mailbox_requests JOIN relay.mailboxes ON id = mailbox_id
            WHERE key = \(key) AND expires_at > \(clock.now)
            """
        ).first.map { Written(mailbox: try Mailbox($0), isDuplicate: true) }
    }

    /// Frees an identifier or a key from an expired mailbox that the sweep has not reached.
    private func deleteExpired(holding id: MailboxID, or key: SHA256Digest?, in session: some DatabaseSession)
        async throws
    {
        try await session.execute(
            """
            DELETE FROM relay.mailboxes WHERE expires_at <= \(clock.now)
                AND id IN (\(id), (SELECT mailbox_id FROM relay.mailbox_requests WHERE key = \(key)))
            """)
    }

    /// A mailbox can have 1,000 keys, so a batch of such mailboxes could outlast the limit on a query. Their keys go first.
    @Sendable func deleteExpired() async throws {
        let hasExpired: SQL = "expires_at <= \(clock.now)"
        try await database.sweep(
            "relay.mailbox_requests",
            deletingWhere: "mailbox_id IN (SELECT id FROM relay.mailboxes WHERE \(hasExpired) AND writes > 10)")
        try await database.sweep("relay.mailboxes", deletingWhere: hasExpired)
    }

    @Sendable func storedBytes() async throws -> Int {
        try await database.number(
            from: "SELECT sum(payload_size) FROM relay.mailboxes WHERE expires_at > \(clock.now)")
    }

    /// A token that its device has registered again since is kept.
    @Sendable func clear(_ retired: RetiredToken) async throws {
        for side: SQL in ["sender", "receiver"] {
            try await database.execute(
                """
                UPDATE relay.mailboxes SET \(side)_channel = NULL, \(side)_token = NULL, \(side)_token_at = NULL
                WHERE id = \(MailboxID(retired.reference)) AND \(side)_token = \(retired.token)
                    AND \(side)_token_at < \(retired.invalidSince)
                """)
        }
    }
}

extension Row? {
    fileprivate func found() throws(MailboxError) -> Row {
        guard let self else { throw .noSuchMailbox }
        return self
    }
}
