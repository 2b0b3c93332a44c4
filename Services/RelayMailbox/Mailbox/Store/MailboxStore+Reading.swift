import Postgres
import WireModels

extension MailboxStore {
    /// A read that leaves the content in the database.
    func look(at id: MailboxID, by claim: DeviceClaim, mayBind: Bool) async throws -> Mailbox {
        try await read(Mailbox.columns, of: id, by: claim, mayBind: mayBind).mailbox
    }

    func open(_ id: MailboxID, by claim: DeviceClaim, mayBind: Bool) async throws -> (Mailbox, MailboxContent) {
        let (mailbox, row) = try await read(
            "\(Mailbox.columns), \(MailboxContent.columns)", of: id, by: claim, mayBind: mayBind)
        return (mailbox, try MailboxContent(row))
    }

    func preview(_ id: MailboxID) async throws -> (Mailbox, DisplayInformation) {
        let row = try await select("\(Mailbox.columns), \(DisplayInformation.columns)", of: id, in: database)
        return try (Mailbox(row), DisplayInformation(row))
    }

    func select(_ columns: SQL, of id: MailboxID, in session: some DatabaseSession) async throws -> Row {
        let rows = try await session.execute("SELECT \(columns) FROM relay.mailboxes WHERE \(isLive(id))")
        guard let row = rows.first else { throw MailboxError.noSuchMailbox }
        return row
    }

    private func read(_ columns: SQL, of id: MailboxID, by claim: DeviceClaim, mayBind: Bool) async throws -> (
        mailbox: Mailbox, row: Row
    ) {
        var row = try await select(columns, of: id, in: database)
        var mailbox = try Mailbox(row)
        if mayBind, mailbox.wouldBind(claim) {
            row = try await bind(claim, to: id, returning: columns)
            mailbox = try Mailbox(row)
        }
        try mailbox.authorize(claim, to: .read)
        return (mailbox, row)
    }

    /// One statement, so that of many racing Receivers exactly one wins. The others see who did.
    private func bind(_ claim: DeviceClaim, to id: MailboxID, returning columns: SQL) async throws -> Row {
        let rows = try await database.execute(
            """
            UPDATE relay.mailboxes SET receiver_claim = \(claim.digest(for: id)), version = version + 1
            WHERE \(isLive(id)) AND receiver_claim IS NULL RETURNING \(columns)
            """)
        guard let row = rows.first else { return try await select(columns, of: id, in: database) }
        events.publish(id.changed)
        return row
    }
}
