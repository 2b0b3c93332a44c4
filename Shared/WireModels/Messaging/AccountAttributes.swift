/// What a client sends with its verification code.
public struct AccountAttributes: Codable, Equatable, Sendable {
    public var signalingKey: SignalingKey
    public var supportsSms: Bool

    public init(signalingKey: SignalingKey, supportsSms: Bool = false) {
        self.signalingKey = signalingKey
        self.supportsSms = supportsSms
    }

    public init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        signalingKey = try fields.decode(SignalingKey.self, forKey: .signalingKey)
        supportsSms = try fields.decodeIfPresent(Bool.self, forKey: .supportsSms) ?? false
    }
}

public struct APNRegistration: Codable, Equatable, Sendable {
    /// The device token, in hex.
    public var apnRegistrationId: String

    public init(apnRegistrationId: String) { self.apnRegistrationId = apnRegistrationId }
}

public struct GCMRegistration: Codable, Equatable, Sendable {
    public var gcmRegistrationId: String

    public init(gcmRegistrationId: String) { self.gcmRegistrationId = gcmRegistrationId }
}

/// How many prekeys an account has left, or how many accounts a server has.
public struct CountResponse: Codable, Equatable, Sendable {
    public var count: Int

    public init(count: Int) { self.count = count }
}
