"""Languages, browsers and limits."""

import os

import pytest

from clients.portal import User, ok, problems


@pytest.mark.parametrize(
    ("headers", "salutation", "country"),
    [
        ({}, "Mr.", "Germany"),
        ({"Accept-Language": "fr, de-CH;q=0.9, en;q=0.8"}, "Herr", "Deutschland"),
        ({"Accept-Language": "de", "Accept-User-Language": "EN"}, "Mr.", "Germany"),
        ({"Accept-Language": "de;q=0", "Authorization": "Bearer ignored"}, "Mr.", "Germany"),
    ],
)
def test_the_lists_follow_the_language(portal, headers, salutation, country):
    assert ok(portal.get("/portal/user/salutation_list", headers)).json["salutations"][0] == salutation
    assert {"code": "DE", "name": country} in ok(portal.get("/portal/user/country_list", headers)).json["countries"]


def test_mails_follow_the_language_and_support_s_follow_the_registration(portal, outbox, operator):
    user = User(portal, outbox, headers={"Accept-Language": "de"}).set_up()
    assert user.mails()[0]["subject"] == "Sealpost: Bestätigen Sie Ihre E-Mail-Adresse"
    ok(operator("reset_tfa", email=user.email))
    user.notice("Der Support hat")


def test_a_squatter_cannot_flood_the_address_with_notices(newcomer):
    ok(newcomer.register())
    ok(newcomer.confirm_tfa())
    for _ in range(7):
        ok(newcomer.change_password(newcomer.password))
    ok(newcomer.device().follow_mail("confirm_email"))
    ok(newcomer.post("dashboard/logout", all=True))
    newcomer.notice("logged out everywhere")
    assert sum("password was changed" in mail["subject"] for mail in newcomer.outbox.wait_for(newcomer.email, 7)) == 5


def test_only_listed_origins_are_let_in(start, portal):
    path, origin = "/portal/user/dashboard/refresh", {"Origin": "https://wallet.example"}
    http = start("auth-portal", PORTAL_ORIGINS="https://wallet.example").http
    preflight = http.request("OPTIONS", path, None, origin | {"Access-Control-Request-Method": "POST"})
    assert "Accept-User-Language" in preflight.headers["Access-Control-Allow-Headers"]
    refusal = http.get(path, origin)
    assert (refusal.status, refusal.headers["Access-Control-Allow-Origin"]) == (401, origin["Origin"])
    assert "X-MessageCount" in refusal.headers["Access-Control-Expose-Headers"]
    for answer in [
        portal.get(path, origin),
        http.get(path, {"Origin": "https://other.example"}),
        http.post("/portal/admin/user", {}, origin),
    ]:
        assert "Access-Control-Allow-Origin" not in answer.headers
    assert portal.get("/.well-known/stellar.toml", origin).headers["Access-Control-Allow-Origin"] == "*"


def test_one_address_gets_five_registrations_a_minute(stack, start, outbox):
    replica = start(
        "auth-portal", RATE_LIMITS="on", DATABASE_URL=stack.new_database(), SEALING_KEY=os.urandom(32).hex()
    )
    client = User(replica.http, outbox)
    answers = [client.post("register_user") for _ in range(7)]
    assert [answer.status for answer in answers[:5]] == [400] * 5
    assert problems(answers[-1], 429) == [(1, None)] and int(answers[-1].headers["Retry-After"]) > 0
    assert client.post("login_step1").status == 400
