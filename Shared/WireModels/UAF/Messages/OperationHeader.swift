extension UAF {
    public struct OperationHeader: Codable, Equatable, Sendable {
        public var upv: Version
        public var op: Operation
        public var appID: String?
        public var serverData: String?
        public var exts: [Extension]?

        public init(
            upv: Version, op: Operation, appID: String? = nil, serverData: String? = nil, exts: [Extension]? = nil
        ) {
            self.upv = upv
            self.op = op
            self.appID = appID
            self.serverData = serverData
            self.exts = exts
        }
    }

    public struct Extension: Codable, Equatable, Sendable {
        public var id: String
        public var data: String
        public var failIfUnknown: Bool

        public init(id: String, data: String, failIfUnknown: Bool) {
            self.id = id
            self.data = data
            self.failIfUnknown = failIfUnknown
        }

        private enum CodingKeys: String, CodingKey {
            case id, data
            case failIfUnknown = "fail_if_unknown"
        }
    }
}
