extension KnownSetting {
    static let uaf: [KnownSetting] = []
}
