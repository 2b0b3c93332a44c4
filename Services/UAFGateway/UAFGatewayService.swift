import ServiceKit

/// It has no routes of its own: it serves health and metrics on its operations port.
package struct UAFGatewayService: Service {
    package static let identity = ServiceIdentity.uaf

    package init(_ settings: SettingsReader) {}

    package func assemble(on platform: Platform) -> Assembly { Assembly() }
}
