import Cryptography
import Outbox
import Postgres

extension MailboxStore {
    enum Change {
        case update(MailboxUpdate, by: Mailbox.Side, push: Delivery?)
        case relinquish
        case delete
    }

    /// Writes what `decide` makes of the mailbox, with its key and its push, unless the mailbox has changed meanwhile.
    ///
    /// Two devices rarely write at once, so the first try takes no lock. After a lost race, the second does.
    func change(_ id: MailboxID, key: SHA256Digest?, _ decide: (Mailbox) async throws -> Change) async throws -> Written
    {
        do {
            if let written = try await attempt(id, key: key, in: database, decide) { return written }
        } catch let error as DatabaseError where error.brokenUniqueConstraint != nil {
            // The same key was just recorded for another mailbox, which the second try will see.
        }
        return try await database.transaction { transaction in
            try await transaction.execute("SELECT FROM relay.mailboxes WHERE id = \(id) FOR NO KEY UPDATE")
            // With the row locked, only its expiry can make the write miss.
            guard let written = try await attempt(id, key: key, in: transaction, decide) else {
                throw MailboxError.noSuchMailbox
            }
            return written
        }
    }

    private func attempt(
        _ id: MailboxID, key: SHA256Digest?, in session: some DatabaseSession,
        _ decide: (Mailbox) async throws -> Change
    ) async throws -> Written? {
        let isKnown: SQL = "EXISTS (SELECT FROM relay.mailbox_requests WHERE key = \(key)) AS is_known"
        let row = try await select("\(Mailbox.columns), \(isKnown)", of: id, in: session)
        if try row["is_known"] {
            if let duplicate = try await duplicate(of: key, in: session) { return duplicate }
            try await deleteExpired(holding: id, or: key, in: session)
        }
        let mailbox = try Mailbox(row)
        return try await write(decide(mailbox), to: mailbox, key: key, in: session)
    }

    private func write(_ change: Change, to mailbox: Mailbox, key: SHA256Digest?, in session: some DatabaseSession)
        async throws -> Written?
    {
        let pushes = if case .update(_, _, let push?) = change { [push] } else { [Delivery]() }
        let rows = try await session.execute(
            """
            WITH changed AS (
                UPDATE relay.mailboxes SET version = version + 1, writes = writes + 1, \(change.assignments)
                WHERE \(isLive(mailbox.id)) AND version = \(mailbox.version) RETURNING \(Mailbox.columns)
            ), recorded AS (
                INSERT INTO relay.mailbox_requests SELECT \(key), id FROM changed WHERE \(key != nil)
            ), pushed AS (
                \(outbox.insertion(of: pushes, where: "EXISTS (TABLE changed)"))
            )
            TABLE changed
            """)
        guard let row = rows.first else { return nil }
        session.afterCommit {
            events.publish(mailbox.id.changed)
            outbox.announce(pushes)
        }
        return Written(mailbox: try Mailbox(row), isDuplicate: false)
    }
}

extension MailboxStore.Change {
    fileprivate var assignments: SQL {
        switch self {
        case .update(let update, let side, _):
            let payload = update.payload
            let content: SQL = """
                payload_type = \(payload.type), payload_style = \(payload.style), payload = \(payload.data), \
                payload_size = \(payload.data.count)
                """
            guard case .replace(let token) = update.token else { return content }
            return "\(content), \(side.setting(token))"
        case .relinquish:
            return "receiver_claim = NULL, \(Mailbox.Side.receiver.setting(nil))"
        case .delete:
            return """
                sender_claim = NULL, \(Mailbox.Side.sender.setting(nil)), \(Self.relinquish.assignments), \
                (\(MailboxContent.columns)) = (NULL, NULL, NULL, NULL, NULL, NULL), payload_size = 0
                """
        }
    }
}
