/// What `register_user` takes besides the address and the vault.
public enum PersonalField: String, CaseIterable, Sendable {
    case salutation, title, forename, lastname, company
    case streetAddress = "street_address"
    case streetNumber = "street_number"
    case zipCode = "zip_code"
    case city, state
    case countryCode = "country_code"
    case nationality
    case mobileNumber = "mobile_nr"
    case birthDay = "birth_day"
    case birthPlace = "birth_place"
}
