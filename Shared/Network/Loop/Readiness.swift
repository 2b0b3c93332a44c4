internal import CLibevent
internal import CLinux
import Glibc

/// The bells that a descriptor rings. They ring on a change, so wait only once a call has said that it would block.
package struct Readiness: Sendable {
    package let readable = Doorbell()
    package let writable = Doorbell()
    /// Opens when the peer has closed or reset its side, even while nobody reads.
    package let hangUp = Latch()

    package init() {}

    /// Rings a descriptor's bells while it lives. Make it on the loop, and release it there before closing.
    package final class Watch {
        private let descriptor: Int32
        private let event: LoopEvent

        package init(_ descriptor: Int32, ringing bells: Readiness) {
            self.descriptor = descriptor
            event = LoopEvent(source: descriptor, flags: EV_READ | EV_WRITE | EV_CLOSED | EV_ET | EV_PERSIST) { flags in
                if flags & EV_WRITE != 0 { bells.writable.ring() }
                let wentUnheard = flags & (EV_READ | EV_CLOSED) != 0 && !bells.readable.ring()
                // libevent reports a reset as plain readiness, so with no reader to find it we have to ask.
                if flags & EV_CLOSED != 0 || wentUnheard && Self.poll(descriptor, for: shim_POLLRDHUP) {
                    bells.hangUp.open()
                }
            }
        }

        /// For a library that reads the descriptor itself, and does not say whether it drained it.
        package var hasInput: Bool { Self.poll(descriptor, for: Int16(POLLIN)) }

        private static func poll(_ descriptor: Int32, for events: Int16) -> Bool {
            var entry = pollfd(fd: descriptor, events: events, revents: 0)
            return Glibc.poll(&entry, 1, 0) > 0
        }
    }
}
