import Glibc

/// A failure of a socket or of TLS. It holds no data from the peer.
package enum NetworkError: Error, Equatable, CustomStringConvertible {
    case closed
    case timedOut
    case unresolved(reason: String)
    case system(call: String, code: Int32)
    case tls(reason: String)
    case http2(reason: String)

    package var description: String {
        switch self {
        case .closed: "the connection is closed"
        case .timedOut: "timed out"
        case .unresolved(let reason): "the host name did not resolve: \(reason)"
        case .system(let call, let code): "\(call): \(String(cString: strerror(code)))"
        case .tls(let reason): "TLS: \(reason)"
        case .http2(let reason): "HTTP/2: \(reason)"
        }
    }
}

/// Throws for a system call's -1.
@discardableResult
func check(_ call: String, _ result: Int32) throws(NetworkError) -> Int32 {
    guard result >= 0 else { throw .system(call: call, code: errno) }
    return result
}
