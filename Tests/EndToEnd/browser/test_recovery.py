import pytest

from clients.portal import new_words, ok


def follow_mail(tab, user, request, purpose, heading):
    tab.follow(request).at(request).fill({"E-mail address": user.email}).press("Send the link").at("Check your mail")
    tab.page.goto(link := user.mailed_link(purpose))
    tab.at(heading).press("Start")
    return link


def test_the_words_set_a_new_password(tab, user):
    link = follow_mail(tab, user, "Forgot your password?", "lost_password", "Set a new password")
    tab.at("Enter your 2FA code").fill({"2FA code": user.authenticator.code()}).press("Continue")
    words = user.words.split()
    tab.at("Enter your 24 words").keep_secret(words)
    for typed, complaint in [
        (" ".join(words[:23]), "you have entered 23"),
        (" ".join([words[0], "zzyzx", *words[2:]]), "Word 2, “zzyzx”"),
        (new_words(), "not the words of this account"),
    ]:
        tab.fill({"Your 24 words": typed}).press("Continue").complains("Your 24 words", complaint)
    sloppy = ",\n".join(f" {place}. {word[:4].upper()}" for place, word in enumerate(words, 1))
    tab.fill({"Your 24 words": sloppy}).press("Continue").at("Choose a new password")
    tab.choose_password(user, "Another one 22").at("Log in", "password set").shows("new password is set")
    assert user.get("dashboard/refresh").status == 401

    tab.page.goto(link)
    tab.press("Start").at("This link no longer works").follow("Get a new link").at("Forgot your password?")
    # A code may take 30 s to come, and this mail gives the vault without one.
    assert user.unlock(ok(user.follow_mail("lost_tfa")).json) == user.words


@pytest.mark.parametrize("has_2fa", [False, True])
def test_unconfirmed_words_give_way_to_new_ones(tab, newcomer, has_2fa):
    ok(newcomer.register())
    if has_2fa:
        ok(newcomer.confirm_tfa())
    ok(newcomer.follow_mail("confirm_email"))
    follow_mail(tab, newcomer, "Forgot your password?", "lost_password", "Set a new password")
    if has_2fa:
        tab.at("Enter your 2FA code").fill({"2FA code": newcomer.authenticator.code()}).press("Continue")
    tab.at("Choose a new password", "new wallet").shows("new wallet").choose_password(newcomer, "Another one 22")
    tab.at("Log in")
    assert newcomer.unlock(ok(newcomer.follow_mail("lost_tfa")).json) != newcomer.words


def test_an_unconfirmed_address_is_led_to_a_new_mail(tab, newcomer):
    ok(newcomer.register())
    newcomer.mailed_link("confirm_email")
    tab.follow("Forgot your password?").fill({"E-mail address": newcomer.email}).press("Send the link")
    tab.complains("E-mail address", "not confirmed").follow("Get a new confirmation mail").at(
        "Get a new confirmation mail"
    )
    tab.fill({"E-mail address": newcomer.email}).press("Send the link").at("Check your mail")
    ok(newcomer.follow_mail("confirm_email"))


def test_a_link_that_was_cut_short_says_so(stack, profile):
    profile.open(stack["PORTAL_URL"] + "/portal/link?purpose=lost_tfa").at("This link no longer works")
    tab = profile.open(stack["PORTAL_URL"] + "/portal/link?purpose=lost_tfa&token=abc").press("Start")
    tab.at("This link no longer works").follow("Get a new link").at("Lost your authenticator?")


def test_the_password_sets_up_a_new_authenticator(tab, user):
    old = user.authenticator.secret
    follow_mail(tab, user, "Lost your authenticator?", "lost_tfa", "Set up 2FA again")
    tab.at("Enter your password").fill({"Password": "Not the one 1"}).press("Continue").complains("Password", "wrong")
    tab.fill({"Password": user.password}).press("Continue").at("Set up your authenticator").enrol(user).is_in(user)
    assert user.authenticator.secret != old
    ok(user.log_in())
