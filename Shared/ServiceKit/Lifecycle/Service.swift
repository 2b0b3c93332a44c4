import HTTPServer

/// One of the four executables. `main` and the tests wire it in the same way, through `ServiceHost`.
package protocol Service: Sendable {
    static var identity: ServiceIdentity { get }

    /// Reads its own settings. The start fails if `settings` has noted a problem, whether or not this throws.
    init(_ settings: SettingsReader) throws

    func assemble(on platform: Platform) throws -> Assembly
}

/// What a service, or one feature of it, is made of.
package struct Assembly: Sendable {
    package var migrations: [Migrations]
    package var routes: [Route]
    /// They start once the migrations are applied.
    package var jobs: [Job]

    package init(migrations: [Migrations] = [], routes: [Route] = [], jobs: [Job] = []) {
        (self.migrations, self.routes, self.jobs) = (migrations, routes, jobs)
    }

    package init(joining parts: [Assembly]) {
        self.init(migrations: parts.flatMap(\.migrations), routes: parts.flatMap(\.routes), jobs: parts.flatMap(\.jobs))
    }
}
