internal import COpenSSL

package enum CryptographyError: Error, Equatable {
    case wrongKeySize
    case wrongKindOfKey
    /// The key is wrong, or the message was changed.
    case notAuthentic
    /// A value was sealed under a key that the settings no longer list.
    case unknownSealingKey
    case libraryFailure(function: String)
}

/// Turns OpenSSL's 1-for-success into a thrown error, and leaves this thread's error queue empty.
func check(_ result: Int32, function: String = #function) throws(CryptographyError) {
    guard result != 1 else { return }
    ERR_clear_error()
    throw .libraryFailure(function: function)
}
