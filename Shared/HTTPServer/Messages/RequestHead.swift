import WireModels

/// All of a request but its body, whichever version of HTTP brought it.
struct RequestHead: Sendable {
    static let maximumLineSize = 8192
    static let maximumFieldsSize = 32_768
    static let maximumFieldCount = 100

    let method: HTTPMethod
    /// The path and the query.
    let target: String
    var isHTTP10 = false
    var headers = HTTPHeaders()
    /// Absent where only the body's end will tell.
    var bodyLength: Int? = 0
}

extension HTTPError {
    static let lineTooLong = HTTPError(.uriTooLong, "The request line is longer than 8 KiB.")
    static let fieldsTooLarge = HTTPError(.headerFieldsTooLarge, "The headers exceed 32 KiB or 100 lines.")
}
