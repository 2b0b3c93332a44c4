import json
import threading
import time
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from clients.biometrics import Fingerprint
from clients.portal import ok, problems
from clients.uaf import Authenticator, Gateway
from support.process import free_port
from support.waiting import eventually, simultaneously

REFUSED = [(1000, "token")]

RECOVERIES = {
    "lost password": lambda user, support: user.device().recover_password("another"),
    "lost 2FA": lambda user, support: user.device().recover_tfa(),
    "logout everywhere": lambda user, support: user.post("dashboard/logout", all=True),
    "reset_tfa": lambda user, support: support("reset_tfa", user),
    "end_sessions": lambda user, support: support("end_sessions", user),
    "deletion": lambda user, support: user.delete_account(),
}


@pytest.fixture
def finger(gateway, model, ada):
    return Fingerprint(gateway, model, ada)


@pytest.fixture
def own_signer(start, tmp_path):
    """A portal that takes a key of ours for the gateway's, and a function that signs with it."""
    key = ec.generate_private_key(ec.SECP256R1())
    listed = jwt.algorithms.ECAlgorithm.to_jwk(key.public_key(), as_dict=True)
    (tmp_path / ".well-known").mkdir()
    (tmp_path / ".well-known/jwks.json").write_text(
        json.dumps({"keys": [listed | {"kid": "ours", "alg": "ES256", "use": "sig"}]})
    )
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        portal = start("auth-portal", UAF_INTERNAL_URL=f"http://127.0.0.1:{server.server_port}")
        yield portal.http, lambda claims: jwt.encode(claims, key, "ES256", {"kid": "ours"})
        server.shutdown()


def test_the_key_stands_in_for_the_code_and_not_for_the_password(ada, finger):
    for _ in range(5):
        ada.post("login_step1", email=ada.email, tfa_code=ada.authenticator.wrong_code())
    first = ok(ada.post("login_uaf", token=finger.token()))
    assert (first.json["login_step1_status"], first.json["tfa_confirmed"]) == ("success", True)
    assert ada.get("dashboard/refresh").status == 401
    ok(ada.finish_login(first))
    ok(ada.get("dashboard/refresh"))


def test_a_token_logs_in_once_over_two_replicas(start, ada, finger):
    replicas, token = [ada.http, start("auth-portal").http] * 4, finger.token()
    answers = simultaneously([partial(ada.device(http).post, "login_uaf", token=token) for http in replicas])
    assert [problems(answer) for answer in answers if answer.status != 200] == [REFUSED] * 7


def test_other_tokens_never_log_in(stack, start, gateway, model, ada, finger):
    good = finger.token()
    claims, header = jwt.decode(good, options={"verify_signature": False}), jwt.get_unverified_header(good)
    forger = ec.generate_private_key(ec.SECP256R1())
    elsewhere = start("uaf-gateway", UAF_URL="https://localhost:1", UAF_APP_ID=claims["aud"])
    foreign = Gateway(elsewhere.http, stack["API_KEY"]).log_in(finger.key)["additionalTokens"][0]["value"]
    for kind, token in {
        "a transaction": finger.token(transaction="Log in"),
        "enrolled with an API key": Fingerprint(gateway, model, ada, gateway.api_key).token(),
        "another issuer": foreign,
        "another signer": jwt.encode(claims, forger, "ES256", header),
        "an unknown key": jwt.encode(claims, forger, "ES256", {"kid": "unknown"}),
        "unsigned": jwt.encode(claims, None, "none", {"kid": header["kid"]}),
        "the portal's own": ada.token,
        "no JWT": "a.b",
    }.items():
        assert problems(ada.post("login_uaf", token=token)) == REFUSED, kind
    assert problems(ada.post("login_uaf")) == [(1002, "token")]
    ok(ada.post("login_uaf", token=good))


def test_an_expired_token_never_logs_in(own_signer, ada, finger):
    (http, sign), claims = own_signer, jwt.decode(finger.token(), options={"verify_signature": False})
    assert problems(ada.device(http).post("login_uaf", token=sign(claims | {"exp": int(time.time())}))) == REFUSED
    ok(ada.device(http).post("login_uaf", token=sign(claims)))


@pytest.mark.parametrize("recovery", RECOVERIES)
def test_a_recovery_shuts_the_phone_out(gateway, ada, finger, support, recovery):
    token, unfinished = finger.token(), gateway.request("Reg", ada.token, username=ada.email)
    ok(RECOVERIES[recovery](ada, support))
    assert problems(ada.post("login_uaf", token=token)) == REFUSED
    eventually(lambda: not finger.is_known())
    assert gateway.respond(Authenticator(finger.key.model).answer(unfinished))["statusCode"] in (1401, 1491)
    assert gateway.keys(ada.email) == []


def test_changes_from_the_dashboard_keep_the_key(ada, finger):
    ok(ada.change_password("another"))
    ok(ada.change_tfa())
    ok(finger.log_in())


def test_a_new_phone_works_after_a_recovery_and_the_back_end_s_key_stays(gateway, model, ada, finger):
    managed = Fingerprint(gateway, model, ada, gateway.api_key)
    ok(ada.recover_tfa())
    new = Fingerprint(gateway, model, ada)
    eventually(lambda: not finger.is_known())
    ok(new.log_in())
    assert managed.is_known()


def test_a_suspended_account_is_told_so(ada, finger, support):
    token = finger.token()
    ok(support("suspend", ada))
    assert problems(ada.post("login_uaf", token=token)) == [(1015, None)]
    ok(support("resume", ada))
    assert problems(ada.post("login_uaf", token=token)) == REFUSED


def test_the_gateway_s_keys_are_fetched_once_it_is_up_and_then_cached(stack, start, ada, finger):
    port = free_port()
    phone = ada.device(start("auth-portal", UAF_INTERNAL_URL=f"https://localhost:{port}").http)
    token = finger.token()
    assert problems(phone.post("login_uaf", token=token), 503) == [(1, None)]
    with stack.replica("uaf-gateway", port=port):
        eventually(lambda: phone.post("login_uaf", token=token).status == 200)
    ok(phone.post("login_uaf", token=finger.token()))
