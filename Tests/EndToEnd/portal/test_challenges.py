import base64

from clients.portal import new_words, ok, problems

REFUSED = [(1013, "sep0010")]


def test_any_bad_challenge_is_refused_alike_and_spends_nothing(user):
    phone = user.device()
    ok(phone.begin_login())
    challenge = ok(user.get("dashboard/get_sep10_challenge")).json["sep0010"]
    signed = user.sign(challenge)
    raw = base64.b64decode(signed)
    for bad in [
        challenge,
        user.sign(challenge, new_words()),
        phone.signed("auth"),
        "not base64!",
        *(base64.b64encode(cut).decode() for cut in (raw[:-1], raw + b"\0", raw[-148:], raw[:-72] + raw[-144:-72])),
    ]:
        assert problems(user.post("dashboard/tfa_secret", sep0010=bad)) == REFUSED
    ok(user.post("dashboard/tfa_secret", sep0010=signed))


def test_a_login_s_challenge_also_fetches_the_secret_once(user):
    signed = user.sign(ok(user.begin_login()).json["sep0010"])
    ok(user.device(token=user.token).post("auth/login_step2", sep0010=signed))
    assert problems(user.post("auth/login_step2", sep0010=signed)) == REFUSED
    ok(user.post("auth/login_step2", sep0010=user.signed("auth")))
    assert problems(user.post("dashboard/new_2fa_secret", sep0010=signed)) == REFUSED
    assert ok(user.post("dashboard/tfa_secret", sep0010=signed)).json == {"tfa_secret": user.authenticator.secret}
    assert problems(user.post("dashboard/tfa_secret", sep0010=signed)) == REFUSED


def test_a_session_keeps_its_newest_sixteen(user):
    oldest, kept, *_ = (ok(user.get("dashboard/get_sep10_challenge")).json["sep0010"] for _ in range(17))
    assert problems(user.post("dashboard/tfa_secret", sep0010=user.sign(oldest))) == REFUSED
    ok(user.post("dashboard/tfa_secret", sep0010=user.sign(kept)))
