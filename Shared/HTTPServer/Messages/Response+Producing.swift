import Network
import Synchronization

extension Response.Body {
    /// Writes the body from off the loop. Any failure is `NetworkError.closed`, as it is too late for another answer.
    @concurrent
    func produce(into write: Response.Writer) async throws(NetworkError) {
        let remaining = Atomic(length)
        do {
            switch self {
            case .bytes(let bytes):
                return try await write(bytes)
            case .stream(_, let produce):
                try await produce { bytes in
                    // Bytes past the declared length would be read as the next response.
                    guard remaining.subtract(bytes.count, ordering: .relaxed).newValue >= 0 else {
                        throw NetworkError.closed
                    }
                    try await write(bytes)
                }
            }
        } catch {
            throw .closed
        }
        guard remaining.load(ordering: .relaxed) == 0 else { throw .closed }
    }
}
