import FoundationEssentials
import Outbox
import Postgres

// The statements that write many callers' mailboxes at once.

extension MailboxStore {
    /// Returns a row for each mailbox that was created. The duplicate key goes in before its mailbox, so that of two
    /// identical requests at once, the slower is a duplicate and not a clash of identifiers.
    ///
    /// A mailbox whose identifier is taken, in the table or earlier in the batch, is skipped, and so fails no other.
    /// An identifier that we drew is random, and is not looked up.
    static func insert(_ creations: [NewMailbox], into database: Database) async throws -> Rows {
        var identifiers = Set<MailboxID>(minimumCapacity: creations.count)
        let isFirst = creations.map { identifiers.insert($0.mailbox.id).inserted }
        let displays = creations.map(\.content.display)
        let payloads = creations.map(\.content.payload)
        return try await database.execute(
            """
            WITH given AS (
                SELECT * FROM unnest(
                    \(Mailbox.arrays(of: creations.map(\.mailbox))),
                    \(displays.map(\.title)), \(displays.map(\.description)), \(displays.map(\.imageURL)),
                    \(payloads.map(\.type)), \(payloads.map(\.style)), \(payloads.map(\.data)), \(creations.map(\.duplicateKey)),
                    \(isFirst), \(creations.map(\.isNamed))
                ) WITH ORDINALITY AS given (\(allColumns), key, is_first, is_named, place)
                WHERE is_first AND (NOT is_named OR (SELECT true FROM relay.mailboxes WHERE id = given.id) IS NULL)
            ), recorded AS (
                INSERT INTO relay.mailbox_requests (key, mailbox_id)
                SELECT key, id FROM given WHERE key IS NOT NULL ORDER BY key
                ON CONFLICT DO NOTHING RETURNING key, mailbox_id
            ), fresh AS (
                SELECT * FROM given WHERE key IS NULL OR (key, id) IN (TABLE recorded)
            ), created AS (
                INSERT INTO relay.mailboxes (\(allColumns)) SELECT \(allColumns) FROM fresh
            )
            SELECT place FROM fresh
            """)
    }

    /// Returns a row for each change that was written. A mailbox that has changed or lost a dead token meanwhile is skipped.
    static func apply(
        _ changes: [MailboxChange], at now: Date, outbox: Outbox, in session: some DatabaseSession
    ) async throws -> Rows {
        let payloads = changes.map(\.payload)
        let pushes = changes.compactMap(\.push)
        let rows = try await session.execute(
            """
            WITH changed AS (
                UPDATE relay.mailboxes AS old SET (\(Mailbox.changingColumns), \(MailboxContent.columns)) = (
                    new.version, new.writes, new.payload_size,
                    new.sender_claim, new.sender_channel, new.sender_token, new.sender_token_at,
                    new.receiver_claim, new.receiver_channel, new.receiver_token, new.receiver_token_at,
                    \(unlessDeleted("old.title")), \(unlessDeleted("old.description")), \(unlessDeleted("old.image_url")),
                    \(unlessDeleted("coalesce(new.payload_type, old.payload_type)")),
                    \(unlessDeleted("coalesce(new.payload_style, old.payload_style)")),
                    \(unlessDeleted("coalesce(new.payload, old.payload)"))
                )
                FROM unnest(
                    \(Mailbox.arrays(of: changes.map(\.mailbox))),
                    \(payloads.map { $0?.type }), \(payloads.map { $0?.style }), \(payloads.map { $0?.data }),
                    \(changes.map(\.duplicateKey)), \(changes.map(\.push?.id)), \(changes.map(\.previousTokenCount))
                ) WITH ORDINALITY AS new (
                    \(Mailbox.columns), payload_type, payload_style, payload, key, push, previous_tokens, place)
                WHERE old.id = new.id AND new.expires_at > \(now)
                    AND (old.version + 1, old.expires_at, num_nonnulls(old.sender_token, old.receiver_token))
                        IS NOT DISTINCT FROM (new.version, new.expires_at, new.previous_tokens)
                RETURNING new.id, new.key, new.push, new.place
            ), recorded AS (
                INSERT INTO relay.mailbox_requests (key, mailbox_id) SELECT key, id FROM changed WHERE key IS NOT NULL
            ), pushed AS (
                \(outbox.insertion(of: pushes, where: "delivery.id IN (SELECT push FROM changed)"))
            )
            SELECT place FROM changed
            """)
        session.afterCommit { outbox.announce(pushes) }
        return rows
    }

    private static func unlessDeleted(_ value: SQL) -> SQL {
        "CASE WHEN new.sender_claim IS NOT NULL THEN \(value) END"
    }
}
