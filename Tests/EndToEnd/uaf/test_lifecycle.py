import base64

import pytest

from clients.uaf import FULL, SURROGATE, Authenticator, Model, answer_together, b64, message_in, new_username, unb64
from clients.uaf_certificates import ALGORITHMS
from support.waiting import simultaneously


@pytest.mark.parametrize("attestation", [FULL, SURROGATE])
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_device_registers_logs_in_confirms_and_leaves(gateway, key, user, algorithm, attestation):
    device = gateway.enrol(gateway.trust(Model(algorithm, attestation=attestation)), user)
    login = gateway.claims(gateway.log_in(device, username=user))
    assert (login["sub"], login["authenticators"], login["exp"] - login["iat"]) == (user, [device.reference], 300)
    assert "transaction" not in login

    payment = gateway.claims(gateway.log_in(device, key, username=user, transaction="Pay 25 XLM\nto Bob"))
    assert payment["transaction"] == "Pay 25 XLM\nto Bob" and payment["jti"] != login["jti"]

    assert gateway.request("Dereg", key, username=user)["authenticators"] == [device.reference]
    assert gateway.log_in(device)["statusCode"] == 1481


@pytest.mark.parametrize("minor", [0, 1, 2])
def test_each_version_is_spoken(gateway, key, model, user, minor):
    device, request = Authenticator(model), gateway.request("Reg", key, username=user, upv=f"1.{minor}")
    assert request["header"]["upv"] == {"major": 1, "minor": minor}
    assert gateway.respond(device.answer(request)) == {"statusCode": 1200}
    assert gateway.claims(gateway.log_in(device, upv=f"1.{minor}"))["sub"] == user


def test_any_replica_takes_the_response_and_signs_with_the_one_key(stack, gateway, second_gateway, device, user):
    assert gateway.claims(second_gateway.respond(device.answer(gateway.request("Auth"))))["sub"] == user
    [published] = second_gateway.http.get("/.well-known/jwks.json").json["keys"]
    assert "d" not in published and unb64(published["x"]).hex() not in stack.dump()


@pytest.mark.parametrize("op", ["Reg", "Auth"])
def test_one_response_sent_16_times_to_two_replicas_succeeds_once(gateway, second_gateway, key, device, user, op):
    # A counter that stays at 0 is no help against a replay.
    answering, changes = (device, {"counter": 0}) if op == "Auth" else (Authenticator(device.model), {})
    response = answering.answer(gateway.request(op, key, username=user), **changes)
    answers = simultaneously([lambda g=g: g.respond(response) for g in [gateway, second_gateway] * 8])
    assert sorted(answer["statusCode"] for answer in answers) == [1200] + [1491] * 15


def test_of_racing_logins_with_one_counter_one_wins(gateway, second_gateway, device):
    calls = [(g, device.answer(g.request("Auth"), counter=7)) for g in [gateway, second_gateway] * 4]
    answers = simultaneously([lambda g=g, r=r: g.respond(r) for g, r in calls])
    assert sorted(answer["statusCode"] for answer in answers) == [1200] + [1494] * 7


def test_of_racing_registrations_of_one_key_one_wins(gateway, key, model):
    device = Authenticator(model)
    responses = [device.answer(gateway.request("Reg", key, username=new_username())) for _ in range(8)]
    answers = simultaneously([lambda r=r: gateway.respond(r) for r in responses])
    assert sorted(answer["statusCode"] for answer in answers) == [1200] + [1494] * 7


def test_a_user_has_at_most_32_keys_however_they_are_asked_for(gateway, key, model, user):
    responses = [Authenticator(model).answer(gateway.request("Reg", key, username=user)) for _ in range(36)]
    answers = simultaneously([lambda r=r: gateway.respond(r) for r in responses])
    assert sorted(answer["statusCode"] for answer in answers) == [1200] * 32 + [1403] * 4
    assert gateway.ask("Reg", key, username=user)["statusCode"] == 1403


def test_two_authenticators_register_and_log_in_together(gateway, key, model, user):
    devices = [Authenticator(model), Authenticator(gateway.trust(Model(2)))]
    policy = {"accepted": [[{"aaid": [device.model.aaid]} for device in devices]]}
    request = gateway.request("Reg", key, username=user, policy=policy)
    assert gateway.respond(answer_together(request, *devices)) == {"statusCode": 1200}
    login = gateway.respond(answer_together(gateway.request("Auth", key, username=user, policy=policy), *devices))
    assert gateway.claims(login)["authenticators"] == [device.reference for device in devices]


def test_keys_are_listed_oldest_first(gateway, device, user):
    newer = gateway.enrol(device.model, user)
    gateway.log_in(device)
    used, unused = gateway.keys(user)
    assert (used["keyID"], used["signCounter"], used["description"]) == (
        b64(device.key_id),
        1,
        "A software authenticator",
    )
    assert used["lastUsedAt"] >= used["createdAt"] and "lastUsedAt" not in unused
    assert unused["keyID"] == b64(newer.key_id) and gateway.keys(new_username()) == []
    assert gateway.list_keys(user, "wrong").status == gateway.http.get("/uaf/authenticators").status == 401
    assert gateway.list_keys("").status == 400


def test_deregistration_selects_a_key_a_model_or_all(gateway, key, device, user):
    other = gateway.trust(Model())
    second, third, _ = gateway.enrol(device.model, user), gateway.enrol(other, user), gateway.enrol(other, user)
    neighbour = gateway.enrol(device.model, new_username())

    def deregister(**context):
        answer = gateway.ask("Dereg", key, username=user, **context)
        if answer["statusCode"] != 1200:
            return answer["statusCode"]
        message = message_in(answer["uafRequest"])
        assert "serverData" not in message["header"] and "lifetimeMillis" not in answer
        return message["authenticators"]

    aaid = device.model.aaid
    assert deregister(deregisterAAID=aaid, deregisterKeyID=b64(neighbour.key_id)) == 1404
    assert deregister(deregisterAAID=aaid.lower(), deregisterKeyID=b64(device.key_id)) == [device.reference]
    assert deregister(deregisterAAID=aaid, upv="1.0") == [second.reference]
    gateway.enrol(device.model, user)
    assert deregister(deregisterAAID=aaid) == [{"aaid": aaid, "keyID": ""}]
    assert gateway.log_in(third)["statusCode"] == 1200
    assert deregister(deregisterAll=True) == [{"aaid": "", "keyID": ""}]
    assert deregister() == 1404 and gateway.log_in(neighbour)["statusCode"] == 1200


def test_an_aaid_compares_without_case_and_keeps_the_device_s_spelling(gateway, key, model, user):
    model.aaid = model.aaid.lower()
    device = gateway.enrol(model, user)
    criterion = {"aaid": [model.aaid], "keyIDs": [b64(device.key_id)]}
    assert gateway.request("Auth", key, username=user)["policy"]["accepted"] == [[criterion]]
    assert criterion in gateway.request("Reg", key, username=user)["policy"]["disallowed"]
    model.aaid = model.aaid.upper()
    assert gateway.log_in(device, key, username=user)["statusCode"] == 1200


def test_sloppy_but_honest_responses_pass(gateway, device):
    binding = {"serverEndPoint": "", "tlsServerCertificate": None, "tlsUnique": "x", "cid_pubkey": ""}
    response = device.answer(
        gateway.request("Auth"), {"channelBinding": binding, "new": 1}, tags={0x3E12: b"", 0x0104: b"?"}
    )
    response["header"] |= {"appID": "", "exts": [{"id": "x", "data": "", "fail_if_unknown": False}]}
    sent = response["assertions"][0]
    sent |= {"assertion": base64.encodebytes(unb64(sent["assertion"])).decode(), "exts": None}
    assert gateway.respond(response)["statusCode"] == 1200


def test_logs_hold_no_name_and_no_token(stack, gateway, device, user):
    token = gateway.log_in(device)["additionalTokens"][0]["value"]
    gateway.list_keys(user)
    assert not any(secret in stack.logs for secret in [user.split("@")[0], token, gateway.api_key])


def test_logins_at_once_of_a_key_that_keeps_no_counter_all_pass(gateway, device):
    responses = [device.answer(gateway.request("Auth"), counter=0) for _ in range(16)]
    assert [answer["statusCode"] for answer in simultaneously([lambda r=r: gateway.respond(r) for r in responses])] == [
        1200
    ] * 16


def test_logins_at_once_each_get_their_own_token(gateway, model):
    devices = {name: gateway.enrol(model, name) for name in (new_username() for _ in range(12))}
    responses = [device.answer(gateway.request("Auth")) for device in devices.values()]
    answers = simultaneously([lambda r=r: gateway.respond(r) for r in responses])
    assert [gateway.claims(answer)["sub"] for answer in answers] == list(devices)
