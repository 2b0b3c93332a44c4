import ServiceKit

/// It has no routes of its own: it serves health and metrics on its operations port.
package struct AuthPortalService: Service {
    package static let identity = ServiceIdentity.portal

    package init(_ settings: SettingsReader) {}

    package func assemble(on platform: Platform) -> Assembly { Assembly() }
}
