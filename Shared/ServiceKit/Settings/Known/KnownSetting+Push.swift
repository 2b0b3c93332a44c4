extension KnownSetting {
    static let push: [KnownSetting] = []
}
