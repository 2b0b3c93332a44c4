import pytest

from clients.portal import User, ok, ready_user
from clients.uaf import Authenticator, answer_together
from support.process import free_port
from support.waiting import eventually


@pytest.fixture(scope="module")
def owner(stack):
    """Its session stays alive."""
    return ready_user(stack)


def test_a_portal_user_manages_their_own_keys(stack, gateway, model):
    owner = ready_user(stack)
    device = gateway.enrol(model, owner.email, owner.token)
    assert gateway.claims(gateway.log_in(device, owner.token, username=owner.email))["sub"] == owner.email
    assert len(gateway.list_keys(owner.email, owner.token).json["authenticators"]) == 1
    assert gateway.request("Dereg", owner.token, username=owner.email)["authenticators"] == [device.reference]


def test_a_token_opens_no_other_name_and_no_policy(gateway, device, user, owner):
    assert [gateway.ask(op, owner.token, username=user)["statusCode"] for op in ["Reg", "Auth", "Dereg"]] == [1403] * 3
    assert gateway.list_keys(user, owner.token).status == 403
    policy = {"accepted": [[{"aaid": [device.model.aaid]}]]}
    assert gateway.ask("Reg", owner.token, username=owner.email, policy=policy)["statusCode"] == 1401


def test_an_unconfirmed_address_plants_no_key(stack, gateway):
    squatter = User(stack.service("auth-portal").http, stack.dev_outbox)
    ok(squatter.register())
    assert gateway.ask("Reg", squatter.token, username=squatter.email)["statusCode"] == 1401
    ok(squatter.confirm_tfa())
    answer = gateway.ask("Reg", squatter.token, username=squatter.email)
    assert answer["statusCode"] == 1403 and "not confirmed" in answer["description"]


def test_the_portal_claim_needs_every_key_from_one_epoch(stack, gateway, model):
    user = ready_user(stack)

    def claim(*devices):
        return gateway.claims(gateway.respond(answer_together(gateway.request("Auth"), *devices))).get("portal")

    def account():
        verdict = stack.service("auth-portal").http.post(
            "/portal/admin/introspect", {"token": user.token}, {"Authorization": f"Bearer {gateway.api_key}"}
        )
        return {name: verdict.json[name] for name in ["sub", "epoch"]}

    first, second = (gateway.enrol(model, user.email, user.token) for _ in range(2))
    planted, before, ended = gateway.enrol(model, user.email), account(), user.token
    assert (claim(first), claim(first, second), claim(planted), claim(first, planted)) == (before, before, None, None)

    asked_before = gateway.request("Reg", user.token, username=user.email)
    ok(user.post("dashboard/logout", all=True))
    assert gateway.ask("Reg", ended, username=user.email)["statusCode"] == 1401
    ok(user.log_in())
    eventually(lambda: len(gateway.keys(user.email)) == 1)
    assert gateway.respond(Authenticator(model).answer(asked_before))["statusCode"] == 1401
    assert claim(gateway.enrol(model, user.email, user.token)) == account() != before


def test_logins_go_on_while_the_portal_is_down(gateway_with, device, user, owner):
    alone = gateway_with(PORTAL_INTERNAL_URL=f"https://localhost:{free_port()}")
    assert alone.ask("Reg", owner.token, username=owner.email)["statusCode"] == 1500
    assert alone.list_keys(owner.email, owner.token).status == 503
    assert (
        alone.log_in(device)["statusCode"] == alone.log_in(device, alone.api_key, username=user)["statusCode"] == 1200
    )


def test_a_key_stands_in_for_the_portal_s_second_factor(gateway, model, owner):
    device, phone = gateway.enrol(model, owner.email, owner.token), owner.device()
    token = gateway.log_in(device)["additionalTokens"][0]["value"]
    ok(phone.finish_login(phone.post("login_uaf", token=token)))
