import WireModels

package typealias Handler = @Sendable (Request) async throws -> Response
/// A handler whose errors have become answers.
package typealias Responder = @Sendable (Request) async -> Response
/// Runs around a route. It sees every answer that `next` gives, refusals too.
package typealias Middleware = @Sendable (Request, _ next: Responder) async throws -> Response

/// A method and a pattern, in which `{name}` is one segment and `{name...}` is all the rest of the path.
package struct Route: Sendable {
    /// A function that goes into a collection bare comes out inside two adapters. Each costs every call a copy of the
    /// request, and a frame that a long poll keeps while it waits.
    fileprivate struct Layer { let middleware: Middleware }

    package let method: HTTPMethod
    package fileprivate(set) var pattern: String
    var handler: Handler
    /// Whether only a browser's CORS preflight reaches it. To any other client, its path has no such method.
    var isPreflight = false
    private var changesState = false
    /// Innermost first.
    fileprivate var layers: [Layer] = []
    fileprivate var render: ErrorRenderer = { error, _ in error.httpError.response }

    package init(_ method: HTTPMethod, _ pattern: String, _ handler: @escaping Handler) {
        self.method = method
        self.pattern = pattern
        self.handler = handler
    }

    /// Marks a GET that has side effects, as some protocols' have, so that a HEAD does not set them off.
    package consuming func changingState() -> Route {
        changesState = true
        return self
    }

    /// The HEAD that goes with a GET without side effects. Its handler sees a GET, and the server leaves the body out.
    fileprivate var headRoute: Route? {
        guard method == .get, !changesState else { return nil }
        return Route(.head, pattern) { [responder] request in
            var request = request
            request.method = .get
            return await responder(request)
        }
    }

    var responder: Responder {
        var responder = answering(handler)
        for layer in layers { responder = answering { [responder] in try await layer.middleware($0, responder) } }
        return responder
    }

    private func answering(_ handler: @escaping Handler) -> Responder {
        { [render] request in
            do {
                return try await handler(request)
            } catch {
                return Self.response(to: request, failedBy: error, render)
            }
        }
    }

    /// Out of line, or its values would enlarge the frame of each layer of each waiting request.
    @inline(never)
    private static func response(to request: Request, failedBy error: any Error, _ render: ErrorRenderer) -> Response {
        let told = error as? any WireError ?? HTTPError.internalFault
        var response = render(told, request)
        if told.httpError.status.code >= 500 { response.fault = error }
        return response
    }
}

extension [Route] {
    package func under(_ prefix: String) -> [Route] {
        changing { $0.pattern = prefix + $0.pattern }
    }

    /// Adds a HEAD for each GET that has no side effects and no HEAD of its own.
    package func answeringHead() -> [Route] {
        let served = Set(filter { $0.method == .head }.map(\.pattern))
        return self + compactMap(\.headRoute).filter { !served.contains($0.pattern) }
    }

    /// Runs `check` just before each handler, inside all middleware.
    package func guarded(by check: @escaping @Sendable (Request) async throws -> Void) -> [Route] {
        changing { route in
            route.handler = { [handler = route.handler] request in
                try await check(request)
                return try await handler(request)
            }
        }
    }

    /// Each call adds a layer outside those before it.
    package func middleware(_ middleware: @escaping Middleware) -> [Route] {
        changing { $0.layers.append(Route.Layer(middleware: middleware)) }
    }

    /// Gives every error the shape of this protocol's own, a 405, 413, 429, 500 or 503 included.
    package func renderingErrors(as render: @escaping ErrorRenderer) -> [Route] {
        changing { $0.render = render }
    }

    private func changing(_ change: (inout Route) -> Void) -> [Route] {
        map { route in
            var route = route
            change(&route)
            return route
        }
    }
}
