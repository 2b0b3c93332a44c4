import json

import pytest
from playwright.sync_api import expect

from clients.portal import ok, problems


def bearer(request):
    return request.headers["authorization"].removeprefix("Bearer ")


def test_messages_are_counted_archived_and_shown_as_text(dashboard, send_message):
    title, text = "<img src=x onerror=alert(1)>", "<script>alert(1)</script>\n<b>Second</b> line &amp; " + "x" * 200
    badge = dashboard.page.locator(".badge")
    dashboard.follow("Messages").at("Messages", "empty inbox").shows("no unread messages")
    send_message("Your payment has arrived", "Thank you.")
    send_message(title, text)
    dashboard.follow("Inbox").shows("Inbox (2)").at("Messages")
    expect(badge).to_have_text("2")
    expect(dashboard.page.get_by_role("link", name="Messages 2 unread")).to_be_visible()
    dashboard.follow(title).at(title, "message")
    assert dashboard.page.locator(".message").inner_text() == text
    assert dashboard.page.locator("main :is(img, script, b)").count() == 0
    expect(badge).to_have_text("1")
    dashboard.page.go_back()
    dashboard.follow("Archive (1)").shows(title)
    dashboard.page.evaluate("location.hash = 'message/0'")
    dashboard.at("That did not work").shows("no such message")


def test_change_password(dashboard, user):
    dashboard.open_setting("Change password").fill({"Current password": "Not the one 1"})
    old = user.password
    dashboard.choose_password(user, "Another one 22", "Change my password").complains("Current password", "wrong")
    dashboard.fill({"Current password": old}).press("Change my password").at("Settings").shows("password is changed")
    assert user.unlock(ok(user.follow_mail("lost_tfa")).json) == user.words
    dashboard.open_setting("Your 24 words").fill({"Password": user.password}).press("Show my words")
    assert dashboard.read_words() == user.words
    dashboard.at("Your 24 words", "revealed words")


def test_change_2fa(dashboard, profile, user):
    release = dashboard.open_setting("Change 2FA").hold("crypto.subtle", "deriveBits")
    abandoned = dashboard.fill({"Password": user.password}).press("Continue").page.query_selector("form .button")
    dashboard.follow("Wallet").at("Your wallet")
    release()
    abandoned.evaluate("async one => { while (one.ariaDisabled === 'true') await new Promise(requestAnimationFrame) }")
    assert not any("new_2fa_secret" in request for request in profile.requests)

    dashboard.open_setting("Change 2FA").fill({"Password": user.password}).press("Continue")
    dashboard.scan(user).at("Change 2FA", "new secret").fill({"2FA code": user.authenticator.wrong_code()})
    dashboard.press("Confirm the code").complains("2FA code", "is wrong")
    dashboard.enrol(user).at("Settings").shows("new authenticator is set up")
    ok(user.log_in())


def test_export_and_then_delete(tab, user, operator, send_message):
    # A fresh secret has two codes at once.
    user.scan(operator("reset_tfa"))
    dashboard = tab.log_in(user).is_in(user)
    send_message("Hello", "World")
    with dashboard.open_setting("Export your data").page.expect_download() as download:
        dashboard.press("Download")
    exported = json.loads(download.value.path().read_text())
    assert (exported["email"], exported["messages"][0]["message"]) == (user.email, "World")
    assert user.unlock(exported) == user.words

    dashboard.open_setting("Delete account").shows("only your 24 words reach your funds")
    consent = "I have my 24 words, or do not need this wallet."
    dashboard.fill({"Password": user.password, "2FA code": user.authenticator.code()}).press("Delete my account")
    dashboard.complains(consent, "required").field(consent).check()
    dashboard.press("Delete my account").at("Log in").shows("account is deleted")
    assert problems(user.begin_login(with_code=False)) == [(1000, "email")]


def test_logging_out_clears_the_screen_at_once_and_ends_the_session_on_the_server(dashboard, user):
    release = dashboard.hold("window", "fetch")
    dashboard.press("Log out").at("Log in").shows("You are logged out")
    with dashboard.page.expect_response("**/logout") as response:
        release()
    assert user.device(token=bearer(response.value.request)).get("dashboard/refresh").status == 401
    ok(user.get("dashboard/refresh"))
    dashboard.page.go_back()
    expect(dashboard.page.locator("#notice")).to_be_hidden()
    dashboard.at("Log in")


def test_an_idle_tab_warns_and_then_logs_out(stack, profile, user):
    clock = profile.context.clock
    clock.install()
    tab = profile.open(stack["PORTAL_URL"]).log_in(user).is_in(user)
    warning = tab.page.get_by_role("alert").filter(has_text="Still there?")
    clock.fast_forward("13:00")
    expect(warning).to_be_in_viewport()
    tab.photograph("idle")
    tab.page.keyboard.press("Shift")
    expect(warning).to_be_hidden()
    clock.fast_forward("12:00")
    tab.at("Your wallet")
    with tab.page.expect_response("**/logout") as response:
        clock.fast_forward("03:00")
    tab.at("Log in").shows("15 minutes without activity")
    assert user.device(token=bearer(response.value.request)).get("dashboard/refresh").status == 401


@pytest.mark.slow
def test_the_key_press_that_wakes_a_device_does_not_keep_the_words_on_show(tab, newcomer):
    ok(newcomer.register())
    ok(newcomer.confirm_tfa())
    ok(newcomer.follow_mail("confirm_email"))
    tab.log_in(newcomer).at("Write down your 24 words")
    words_after_waking = """async () => {
        const now = Date.now;
        Date.now = () => now() + 3600_000;
        dispatchEvent(new KeyboardEvent("keydown"));
        await new Promise(requestAnimationFrame);
        return document.querySelectorAll(".words li").length;
    }"""
    assert tab.page.evaluate(words_after_waking) == 0
    tab.at("Log in").shows("without activity")


def test_logging_out_everywhere(dashboard, user):
    dashboard.follow("Settings").press("Log out on all devices").at("Log in").shows("on all devices")
    assert user.get("dashboard/refresh").status == 401


def test_the_token_is_refreshed_until_the_session_ends(stack, profile, user, send_message):
    profile.context.clock.install()
    with profile.context.expect_event("response", lambda response: response.url.endswith("/refresh")) as first:
        tab = profile.open(stack["PORTAL_URL"]).log_in(user).is_in(user)
    first.value.finished()
    send_message("News", "Found by the next refresh.")
    with tab.page.expect_response("**/dashboard/refresh") as refreshed:
        profile.context.clock.fast_forward("05:00")
    expect(tab.page.locator(".badge")).to_have_text("1")
    with tab.page.expect_request("**/get_user_messages_list*") as request:
        tab.follow("Messages").shows("News")
    assert bearer(request.value) == refreshed.value.json()["token"]
    ok(user.post("dashboard/logout", all=True))
    profile.context.clock.fast_forward("05:00")
    tab.at("Log in").shows("session has ended")
