import Cryptography
import WireModels

extension ContactToken {
    /// The number is hashed with its plus.
    package init(of number: PhoneNumber) { self.init(truncating: HashFunction.sha1.hash(number.rawValue.bytes)) }
}
