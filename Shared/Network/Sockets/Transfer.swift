import Glibc

/// What one non-blocking read or write came to.
enum Transfer {
    case moved(Int)
    case needsReadable
    case needsWritable

    /// From the result of `recv` or `send`.
    init(_ call: String, _ result: Int, orElse blocked: Transfer) throws(NetworkError) {
        switch (result, errno) {
        case (1..., _): self = .moved(result)
        case (0, _), (_, ECONNRESET), (_, EPIPE): throw .closed
        case (_, EAGAIN): self = blocked
        case (_, let code): throw .system(call: call, code: code)
        }
    }
}
