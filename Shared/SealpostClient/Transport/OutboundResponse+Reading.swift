extension OutboundResponse {
    var retryAfter: Duration? { headers["Retry-After"].flatMap { Int(digits: $0.utf8) }.map { .seconds($0) } }

    /// The service's own sentence about a refusal.
    var refusalMessage: String { (try? JSON.decode(ErrorBody.self, from: body))?.error ?? status.reasonPhrase }

    var refusal: BackendError { .refused(status, message: refusalMessage) }

    @discardableResult
    func successful() throws(BackendError) -> Self {
        guard status.isSuccess else { throw refusal }
        return self
    }

    func json<Value: Decodable>(_ type: Value.Type = Value.self) throws(BackendError) -> Value {
        try successful()
        do { return try JSON.decode(from: body) } catch { throw .unexpectedAnswer(error.description) }
    }
}
