import ServiceKit

/// For tests of the platform itself.
struct BareService: Service {
    static let identity = ServiceIdentity.uaf

    init(_ settings: SettingsReader) {}

    func assemble(on platform: Platform) -> Assembly { Assembly() }
}
