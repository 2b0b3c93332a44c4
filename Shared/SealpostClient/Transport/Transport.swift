/// Carries one HTTPS request. Conform to it to use your own networking.
public protocol Transport: Sendable {
    /// Returns the answer, whatever its status. It must verify the server, follow no redirect and retry nothing.
    ///
    /// - Throws: `OutboundError` if no answer came, and `CancellationError` if the task was cancelled. Any other error
    ///   counts as a lost connection.
    func send(_ request: OutboundRequest, timeLimit: Duration) async throws -> OutboundResponse
}
