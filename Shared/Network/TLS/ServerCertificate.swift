import Synchronization

/// The certificate that new connections get, which can be read again from its files.
package final class ServerCertificate: Sendable {
    private let certificateFile: String
    private let keyFile: String
    private let current: Mutex<TLSContext>

    package init(certificateFile: String, keyFile: String) throws(NetworkError) {
        self.certificateFile = certificateFile
        self.keyFile = keyFile
        current = Mutex(try .server(certificateFile: certificateFile, keyFile: keyFile))
    }

    package var context: TLSContext { current.withLock { $0 } }

    /// If the files are broken, this throws and the certificate in use stays.
    package func reload() async throws {
        let context = try await DedicatedThread.run(named: "certificate") { [certificateFile, keyFile] in
            try TLSContext.server(certificateFile: certificateFile, keyFile: keyFile)
        }
        current.withLock { $0 = context }
    }
}
