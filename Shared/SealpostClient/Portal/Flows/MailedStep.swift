/// Where a mailed link leads.
public enum MailedStep: Sendable {
    /// The address is confirmed. The user may go on to log in from here, without a code.
    case emailConfirmed(PendingLogin)
    case lostPassword(PasswordRecovery)
    case lostTwoFactor(TwoFactorRecovery)
}
