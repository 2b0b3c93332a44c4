import FoundationEssentials
import Postgres
import ServiceKit
import WireModels

/// Takes each message to where its recipient is: into our queue, or to a peer.
///
/// It is a class so that a call passes on one reference, and not each member.
final class MessageSender: Sendable {
    private enum SendResult { case accepted, undeliverable, unavailable }

    private struct Address: Hashable {
        let number: PhoneNumber
        /// Nil for one of ours.
        let peer: Peer?
    }

    private struct Item {
        /// Its place in the request.
        let index: Int
        let address: Address
        let signal: MessageSignal
    }

    private static let limit = RateLimit(
        "messages", burst: 60, per: .minutes(1), message: "Too many messages were sent to one destination.")
    /// A peer writes for all of its accounts, and so gets this many shares of the store's reserve.
    private static let sharesOfAPeer = 16

    private let store: MessageStore
    private let context: RelayContext
    private let hasher: KeyedHasher
    private let writes: Batcher<[PendingMessage], MessageStore.Receipt>

    init(store: MessageStore, in context: RelayContext) {
        self.store = store
        self.context = context
        hasher = context.platform.hasher(for: "conversations")
        // One request can hold 2 MiB, so a batch is kept small.
        writes = Batcher(maximumSize: 32, store.write)
    }

    /// Our own recipients come first, so that no peer can hold their messages up.
    func send(_ messages: [OutgoingMessage], from account: Account) async throws -> SendMessagesResponse {
        let items = items(for: messages, from: account.number)
        let reached = try await enqueue(items, from: account.caller)
        var results = [SendResult](repeating: .undeliverable, count: messages.count)
        for item in items where item.address.peer == nil && reached.contains(item.address.number) {
            results[item.index] = .accepted
        }
        for (index, result) in await forward(items.filter { $0.address.peer != nil }) { results[index] = result }

        func destinations(_ wanted: SendResult...) -> [String] {
            zip(messages, results).filter { wanted.contains($1) }.map(\.0.destination)
        }
        return SendMessagesResponse(
            success: destinations(.accepted), failure: destinations(.undeliverable, .unavailable),
            unavailable: destinations(.unavailable))
    }

    /// The peer is named as the relay whatever it claims, so it cannot pass a message off as one of our own accounts'.
    func receive(_ message: RelayedMessage, from peer: Peer) async throws {
        guard let number = PhoneNumber(rawValue: message.destination) else { throw MessagingError.noSuchAccount }
        var signal = message.signal
        signal.relay = peer.name
        if signal.timestamp == 0 { signal.timestamp = nowInMilliseconds }
        let item = Item(index: 0, address: Address(number: number, peer: nil), signal: signal)
        guard try await enqueue([item], from: peer.caller).contains(number) else { throw MessagingError.noSuchAccount }
    }

    /// Charges for every item, and queues all of those for our own accounts, or none. Returns the accounts reached.
    private func enqueue(_ items: [Item], from caller: MessagingCaller) async throws -> Set<PhoneNumber> {
        let messages = items.filter { $0.address.peer == nil }.map { item in
            let conversation = hasher.hash(caller.subject(towards: item.address.number))
            return PendingMessage(recipient: item.address.number, conversation: conversation, signal: item.signal)
        }
        guard messages.isEmpty || !store.quota.isFull else { throw MessagingError.storeFull }
        if context.platform.limiter.isEnabled {
            // Room is checked first, so that a request which a full queue refuses has spent nothing.
            var usage = try await store.conversations(of: messages, in: context.platform.database)
            try usage?.add(messages)
            let numbers = Array(Set(items.map(\.address.number)))
            let charges = numbers.map { Self.limit.charge(to: caller.subject(towards: $0)) }
            try await context.contacts.spend(
                charges + reserveCharges(for: messages, from: caller), naming: numbers, by: caller)
        }
        return messages.isEmpty ? [] : try await writes.submit(messages).get()
    }

    private func reserveCharges(for messages: [PendingMessage], from sender: MessagingCaller) -> [RateLimit.Charge] {
        guard store.quota.isInReserve else { return [] }
        var bytes = messages.reduce(0) { $0 + $1.signal.protobuf.count + PendingMessage.overhead }
        if case .peer = sender { bytes /= Self.sharesOfAPeer }
        return store.quota.charges(for: bytes, to: sender.subject)
    }

    /// Leaves out a message whose destination is not a number, or whose relay is unknown.
    private func items(for messages: [OutgoingMessage], from source: PhoneNumber) -> [Item] {
        let now = nowInMilliseconds
        var seen = Set<PhoneNumber>()
        let group = messages.compactMap { PhoneNumber(typed: $0.destination) }.filter { seen.insert($0).inserted }
        return messages.enumerated().compactMap { index, message in
            guard let number = PhoneNumber(typed: message.destination),
                let address = try? Address(number: number, peer: context.federation.peer(forRelay: message.relay))
            else { return nil }
            let signal = MessageSignal(
                type: message.type, source: source, destinations: group.filter { $0 != number },
                timestamp: message.timestamp == 0 ? now : message.timestamp, message: message.body)
            return Item(index: index, address: address, signal: signal)
        }
    }

    private var nowInMilliseconds: Int { Int(context.platform.clock.now.timeIntervalSince1970 * 1000) }

    /// Recipients are served side by side. The results are keyed by each message's place in the request.
    private func forward(_ items: [Item]) async -> [Int: SendResult] {
        guard !items.isEmpty else { return [:] }
        return await withTaskGroup { group in
            for (address, items) in Dictionary(grouping: items, by: \.address) {
                if let peer = address.peer { group.addTask { await Self.forward(items, to: peer) } }
            }
            return await group.reduce(into: [:]) { $0.merge($1) { first, _ in first } }
        }
    }

    /// One recipient's messages go in order. After a failure the rest fail alike, without waiting for the peer again.
    private static func forward(_ items: [Item], to peer: Peer) async -> [Int: SendResult] {
        var results: [Int: SendResult] = [:]
        var result = SendResult.accepted
        for item in items {
            do {
                if result == .accepted { try await peer.send(item.signal, to: item.address.number) }
            } catch {
                result = error == .notAtPeer ? .undeliverable : .unavailable
            }
            results[item.index] = result
        }
        return results
    }
}
