extension KnownSetting {
    static let pages: [KnownSetting] = [
        .init("PORTAL_OPTIONAL_FIELDS", "Personal fields that the registration page offers besides the required ones.")
    ]
}
