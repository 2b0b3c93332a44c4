extension KnownSetting {
    static let status: [KnownSetting] = []
}
