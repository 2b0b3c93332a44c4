import WireModels

extension Fields {
    /// An APNs token comes out in lower-case hex, so that it has one spelling.
    func device() -> UserDevice? {
        let platform = required("platform", { text($0, upTo: 16) }).flatMap { name in
            UserDevice.Platform(rawValue: name.lowercased()) ?? refuse(.invalid("platform", must: "be apns or fcm"))
        }
        guard let token = required("token", { text($0, upTo: 4096) }), let platform else { return nil }
        switch platform {
        case .apns:
            guard let bytes = Hex.decode(token) else { return refuse(.invalid("token", must: "be hex, for APNs")) }
            guard bytes.count <= 256 else { return refuse(.wrongLength("token", must: "hold at most 256 bytes")) }
            return UserDevice(platform: platform, token: Hex.encode(bytes))
        case .fcm:
            guard token.utf8.allSatisfy(\.isVisible) else {
                return refuse(.invalid("token", must: "hold only the characters from ! to ~"))
            }
            return UserDevice(platform: platform, token: token)
        }
    }
}
