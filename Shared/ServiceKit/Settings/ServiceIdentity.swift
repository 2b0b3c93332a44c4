/// Which of the four executables this is.
package struct ServiceIdentity: Sendable {
    package static let version = "0.1.0"

    package let name: String
    let summary: String
    /// As in `SEALPOST_RELAY_URL`.
    package let settingPrefix: String
    let port: UInt16
    private let ownSettings: [KnownSetting]

    package static let relay = ServiceIdentity(
        name: "relay-mailbox", summary: "Passes encrypted keys between devices.", settingPrefix: "RELAY", port: 8441,
        ownSettings: KnownSetting.relay)

    package static let portal = ServiceIdentity(
        name: "auth-portal", summary: "Registers wallet users and logs them in.", settingPrefix: "PORTAL", port: 8442,
        ownSettings: KnownSetting.portal + KnownSetting.pages)

    package static let uaf = ServiceIdentity(
        name: "uaf-gateway", summary: "Serves FIDO UAF.", settingPrefix: "UAF", port: 8443,
        ownSettings: KnownSetting.uaf)

    package static let push = ServiceIdentity(
        name: "push-dispatcher", summary: "Makes every outbound delivery.", settingPrefix: "PUSH", port: 8444,
        ownSettings: KnownSetting.push + KnownSetting.status)

    static let all = [relay, portal, uaf, push]

    var operationsPort: UInt16 { port + 1000 }

    var settings: [KnownSetting] {
        [
            .init("\(settingPrefix)_URL", "The address at which clients reach \(name). Required."),
            .init("\(settingPrefix)_LISTEN", default: "127.0.0.1:\(port)", "Where it serves clients."),
            .init(
                "\(settingPrefix)_OPS_LISTEN", default: "127.0.0.1:\(operationsPort)",
                "Where it serves health and metrics."),
        ] + ownSettings
    }
}
