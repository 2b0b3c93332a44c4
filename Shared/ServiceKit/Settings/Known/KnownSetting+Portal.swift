extension KnownSetting {
    static let portal: [KnownSetting] = []
}
