import HTTPServer
import Outbox
import ServiceKit

/// Wallet registration, login and recovery. It holds ciphertext and a public key, and never sees a password.
package struct AuthPortalService: Service {
    package static let identity = ServiceIdentity.portal

    private let settings: PortalSettings
    private let pageSettings: PageSettings

    package init(_ settings: SettingsReader) {
        self.settings = PortalSettings(settings)
        pageSettings = PageSettings(settings)
    }

    package func assemble(on platform: Platform) -> Assembly {
        let portal = Portal(settings, on: platform)
        let sweep = Job.every(.seconds(60), "sweep the portal") {
            try await PortalSchema.sweep(platform.database, now: platform.clock.now)
            try await portal.capacity.measure()
        }
        return Assembly(
            migrations: [Outbox.migrations, PortalSchema.migrations],
            routes: PortalRoutes(portal: portal).all + WalletPage(pageSettings, on: portal).routes,
            jobs: [sweep, Devices.retirements(on: portal)])
    }
}
