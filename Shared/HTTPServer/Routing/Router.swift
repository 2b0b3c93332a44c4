import WireModels

/// Picks a request's route. An unknown path is 404, and a wrong method 405 with `Allow`.
package struct Router: Sendable {
    private struct Action {
        let method: HTTPMethod
        let responder: Responder
    }

    private final class Resource: Sendable {
        let name: String
        let pattern: PathPattern
        private let actions: [Action]
        private let preflight: Action?
        let wrongMethod: Action

        init?(_ routes: [Route]) {
            guard var refusal = routes.first else { return nil }
            name = refusal.pattern
            pattern = PathPattern(refusal.pattern)
            preflight = routes.first(where: \.isPreflight).map(Self.action(of:))
            let routes = routes.filter { !$0.isPreflight }
            actions = routes.map(Self.action(of:))
            // The 405 goes through the first route's middleware, and so looks like that protocol's other refusals.
            let allowed = routes.map(\.method.rawValue).joined(separator: ", ")
            refusal.handler = { _ in throw HTTPError(.methodNotAllowed, "This path takes only \(allowed).") }
            let refuse = refusal.responder
            wrongMethod = Action(method: refusal.method) { request in
                let response = await refuse(request)
                return response.status == .methodNotAllowed ? response.setting("Allow", to: allowed) : response
            }
        }

        private static func action(of route: Route) -> Action {
            Action(method: route.method, responder: route.responder)
        }

        func action(for request: Request) -> Action? {
            let isPreflight = request.method == .options && request.headers["Access-Control-Request-Method"] != nil
            return (isPreflight ? preflight : nil) ?? actions.first { $0.method == request.method }
        }
    }

    private static let notFound = HTTPError(.notFound, "There is nothing at this path.").response

    /// The resources without parameters, by each spelling of their paths, since a service can have hundreds.
    private let literal: [[UInt8]: Resource]
    /// The others, the most specific first.
    private let parameterized: [Resource]

    package init(_ routes: [Route]) {
        let resources = Dictionary(grouping: routes, by: \.pattern).values.compactMap(Resource.init)
            .sorted { $0.pattern.generality.lexicographicallyPrecedes($1.pattern.generality) }
        let paths = resources.flatMap { resource in resource.pattern.literalPaths.map { ($0, resource) } }
        literal = Dictionary(paths) { first, _ in first }
        parameterized = resources.filter(\.pattern.literalPaths.isEmpty)
    }

    package func respond(to request: Request) async -> Response {
        var request = request
        guard let resource = resource(for: &request) else { return Self.notFound }
        var response = await (resource.action(for: request) ?? resource.wrongMethod).responder(request)
        response.route = resource.name
        return response
    }

    /// The most specific resource that takes the method, or else the most specific. Sets the request's parameters.
    ///
    /// Out of line, or its values would enlarge the frame of each waiting request.
    @inline(never)
    private func resource(for request: inout Request) -> Resource? {
        let path = request.path.bytes
        var chosen = literal[path]
        if chosen?.action(for: request) != nil { return chosen }
        for resource in parameterized {
            guard let parameters = resource.pattern.match(path) else { continue }
            let takesMethod = resource.action(for: request) != nil
            if takesMethod || chosen == nil {
                chosen = resource
                request.parameters = parameters
            }
            if takesMethod { break }
        }
        return chosen
    }
}
