internal import CLibevent

/// Delivers the process's signals as a sequence, in place of their default actions.
package actor Signals {
    package nonisolated var unownedExecutor: UnownedSerialExecutor { EventLoop.executor }

    package nonisolated let received: AsyncStream<Int32>
    private var events: [LoopEvent] = []

    package init(_ numbers: [Int32]) async {
        let (stream, continuation) = AsyncStream<Int32>.makeStream(bufferingPolicy: .bufferingNewest(8))
        received = stream
        events = numbers.map { number in
            LoopEvent(source: number, flags: EV_SIGNAL | EV_PERSIST) { _ in continuation.yield(number) }
        }
    }

    isolated deinit { events = [] }
}
