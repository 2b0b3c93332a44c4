/// Why a user's sessions end.
enum SecurityEvent: CaseIterable {
    case passwordChanged, passwordRecovered, vaultReplaced
    case tfaChanged, tfaRecovered, tfaResetBySupport
    case loggedOutEverywhere, loggedOutBySupport, suspended

    /// Whether a phone may be in the wrong hands. A change from the dashboard says nothing of the kind.
    var beginsEpoch: Bool { self != .passwordChanged && self != .tfaChanged }
}
