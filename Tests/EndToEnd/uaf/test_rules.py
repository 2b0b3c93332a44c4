"""Each test breaks one row of the manual's table of rules, and is named after it."""

import json
import os

import pytest
from cryptography.hazmat.primitives.asymmetric import rsa

from clients.uaf import SURROGATE, Authenticator, Model, answer_together, b64, message_in, new_username, sha256, unb64
from clients.uaf_certificates import Certified, new_key, public_bytes
from support.waiting import eventually

CRITICAL = [{"id": "unknown", "data": "", "fail_if_unknown": True}]


def refused(answer, status, words):
    assert answer["statusCode"] == status and words in answer["description"], answer
    assert "additionalTokens" not in answer


@pytest.fixture
def login(gateway, device):
    """Sends a login whose assertion has these changes."""
    return lambda *parameters, **changes: gateway.respond(
        device.answer(gateway.request("Auth"), *parameters, **changes)
    )


@pytest.fixture
def response(gateway, device):
    return device.answer(gateway.request("Auth"))


@pytest.fixture
def register(gateway, user):
    """Sends a registration with these changes, which must store nothing."""

    def register(model, **changes):
        answer = gateway.register(Authenticator(model), user, **changes)
        assert gateway.keys(user) == []
        return answer

    return register


def test_1_a_malformed_response_leaves_its_request_alone(gateway, response):
    header = response["header"]
    for change, words in [
        ({"header": header | {"upv": {"major": 1, "minor": 3}}}, "upv"),
        ({"header": header | {"op": "Dereg"}}, "op"),
        ({"header": header | {"exts": [CRITICAL[0] | {"id": ""}]}}, "id"),
        ({"assertions": []}, "1 to 8"),
        ({"assertions": response["assertions"] * 9}, "1 to 8"),
        ({"fcParams": "!"}, "base64"),
        ({"fcParams": b64(b"{")}, "fcParams"),
        ({"fcParams": b64(b'{"appID":"","challenge":"","facetID":""}')}, "fcParams.channelBinding is missing"),
    ]:
        refused(gateway.respond(response | change), 1400, words)
    for held in [[response], json.dumps(response), "[]", json.dumps([response] * 2), None]:
        refused(gateway.call("/uaf/response", {"uafResponse": held}), 1400, "uafResponse")
    assert gateway.respond(response)["statusCode"] == 1200


@pytest.mark.parametrize("server_data", [None, "", "!", b64(bytes(32))])
def test_2_the_request_must_be_known(gateway, response, server_data):
    response["header"]["serverData"] = server_data
    refused(gateway.respond(response), 1491, "serverData")


def test_2_a_refused_response_uses_up_its_request(gateway, response):
    refused(gateway.respond(response | {"assertions": [{"assertionScheme": "x", "assertion": ""}]}), 1400, "Scheme")
    refused(gateway.respond(response), 1491, "serverData")


@pytest.mark.parametrize("change", [{"op": "Reg"}, {"upv": {"major": 1, "minor": 0}}])
def test_3_op_and_upv_must_be_the_request_s(gateway, response, change):
    response["header"] |= change
    refused(gateway.respond(response), 1491, f"{next(iter(change))} is not")


def test_3_the_challenge_must_be_the_request_s(gateway, login):
    refused(login({"challenge": gateway.request("Auth")["challenge"]}), 1491, "challenge")


def test_4_the_app_and_the_facet_must_be_ours(gateway, login, response):
    refused(login({"appID": "https://example.com"}), 1498, "appID")
    refused(login({"facetID": "ios:bundle-id:com.example.wallet2"}), 1498, '"ios:bundle-id:com.example.wallet2"')
    response["header"]["appID"] = "https://example.com"
    refused(gateway.respond(response), 1498, "appID")
    assert login({"facetID": f"{gateway.http.url}/login"})["statusCode"] == 1200


def test_5_a_channel_binding_must_name_our_certificate(gateway, login):
    with gateway.http.socket() as connection:
        ours, other = connection.getpeercert(binary_form=True), Certified().der
    good = {"tlsServerCertificate": b64(ours), "serverEndPoint": b64(sha256(ours))}
    assert login({"channelBinding": good})["statusCode"] == 1200
    for bad in [{"tlsServerCertificate": b64(other)}, {"serverEndPoint": b64(sha256(other))}, {"serverEndPoint": "!"}]:
        refused(login({"channelBinding": good | bad}), 1490, "not ours")


def test_6_assertions_must_parse_and_be_of_the_op_and_distinct(gateway, device, login):
    for tags in [{0x2E0F: None}, {0x2E0F: bytes(7)}, {0x2E09: bytes(31)}, {0x2E0D: bytes(8)}, {0x2E0B: b"FFFF-0001"}]:
        refused(login(tags=tags), 1400, f"{next(iter(tags)):X}")
    refused(login(tags={0x0104: bytes(4096)}), 1400, "4096")
    for alter, words in [
        (lambda whole, _: whole[:-1], "past the end"),
        (lambda whole, _: whole + bytes(4), "one element"),
        (lambda _, fc_params: device.registration(fc_params), "another op"),
    ]:
        response = device.answer(gateway.request("Auth"))
        sent = response["assertions"][0]
        sent["assertion"] = b64(alter(unb64(sent["assertion"]), response["fcParams"]))
        refused(gateway.respond(response), 1400, words)
    refused(gateway.respond(answer_together(gateway.request("Auth"), device, device)), 1400, "one key")


def test_7_a_critical_extension_is_refused_wherever_it_is(gateway, device, login):
    for place in [lambda response: response["header"], lambda response: response["assertions"][0]]:
        response = device.answer(gateway.request("Auth"))
        place(response)["exts"] = CRITICAL
        refused(gateway.respond(response), 1498, "critical")
    for tag in [0x3E11, 0x2EFF]:
        refused(login(tags={tag: b""}), 1498, "critical")


def test_r1_the_model_must_be_known(register):
    model = Model()
    refused(register(model), 1480, model.aaid)


def test_r2_the_model_and_its_attestation_key_must_not_be_revoked(gateway, register, model):
    refused(register(gateway.trust(model, "REVOKED", "FIDO_CERTIFIED")), 1493, "model")
    for certificate in [None, model.leaf.base64, model.leaf.issuer.base64, model.root.base64]:
        gateway.trust(model, {"status": "ATTESTATION_KEY_COMPROMISE", "certificate": certificate})
        refused(register(model), 1493, "attestation key")


def test_r3_the_algorithm_and_encoding_must_be_supported_and_in_the_metadata(gateway, register):
    model = gateway.trust(Model(authenticationAlgorithm=[1, 7, 10], publicKeyAlgAndEncoding=[0x100, 0x104]))
    for change in [{"algorithm": 2}, {"algorithm": 7}, {"algorithm": 10}, {"encoding": 0x101}, {"encoding": 0x104}]:
        refused(register(model, **change), 1495, "algorithm")


def test_r4_the_key_must_be_sound(gateway, register):
    raw, der, pkcs1 = (gateway.trust(Model(algorithm)) for algorithm in (1, 2, 4))
    for model, public_key in [
        (raw, b"\x04" + os.urandom(64)),
        (raw, b"\x00"),
        (raw, b""),
        (der, public_bytes(new_key(5), 0x101)),
        (pkcs1, public_bytes(rsa.generate_private_key(65537, 1024), 0x103)),
        (pkcs1, public_bytes(rsa.generate_private_key(3, 2048), 0x103)),
        (pkcs1, public_bytes(pkcs1.leaf.key, 0x103)[:-1] + b"\x02"),
        (pkcs1, public_bytes(new_key(), 0x101)),
    ]:
        refused(register(model, tags={0x2E0C: public_key}), 1494, "public key")


def test_r5_the_final_challenge_and_the_mode_must_be_right(register, model):
    refused(register(model, tags={0x2E0A: bytes(32)}), 1498, "final challenge")
    refused(register(model, mode=2), 1498, "mode")


def test_r6_the_attestation_must_hold(gateway, register, model):
    root, garbled = model.root, Certified(model.root)
    garbled.der = b"no certificate"
    for leaf, words in [
        (Certified(gateway.trust(Model()).root), "no path"),
        (Certified(root, days=(-9, -1)), "no path"),
        (Certified(root, days=(1, 9)), "no path"),
        (Certified(Certified(root, ca=False)), "no path"),
        (Certified(root, aaid="FFFF#FFFF"), "another AAID"),
        (garbled, "does not parse"),
    ]:
        refused(register(model, leaf=leaf), 1496, words)
    refused(register(model, signer=new_key()), 1496, "signature")
    refused(register(model, attestation=SURROGATE), 1496, "does not list")
    model.statement["attestationTypes"] += [SURROGATE, 0x3E09]
    refused(register(gateway.trust(model), attestation=SURROGATE), 1496, "lists roots")
    refused(register(model, attestation=0x3E09), 1496, "ECDAA")
    refused(register(gateway.trust(Model(attestation=SURROGATE)), signer=new_key()), 1496, "signature")


def test_r7_a_key_is_never_replaced(gateway, device, user):
    impostor = Authenticator(device.model)
    impostor.key_id = device.key_id
    for name in [user, new_username()]:
        refused(gateway.register(impostor, name), 1494, "already registered")
    assert gateway.claims(gateway.log_in(device))["sub"] == user


def test_a1_an_unknown_key_is_told_to_go(gateway, model):
    stranger = Authenticator(model)
    answer = gateway.log_in(stranger)
    refused(answer, 1481, "not registered")
    message = message_in(answer["newUAFRequest"])
    assert (message["header"]["op"], message["authenticators"]) == ("Dereg", [stranger.reference])


def test_a2_the_algorithm_must_be_the_registered_one(login):
    refused(login(algorithm=2), 1495, "registered one")


def test_a3_the_final_challenge_and_the_signature_must_be_right(login):
    refused(login(tags={0x2E0A: bytes(32)}), 1498, "final challenge")
    refused(login(signer=new_key()), 1498, "signature")


def test_a4_the_keys_must_be_one_user_s(gateway, device, user):
    other = gateway.enrol(device.model, f"\u00e9{user}")
    for name in [user, f"e\u0301{user}"]:
        answer = gateway.log_in(other, username=name)
        assert answer["statusCode"] == 1401 and "newUAFRequest" not in answer
    assert gateway.respond(answer_together(gateway.request("Auth"), device, other))["statusCode"] == 1401


def test_a5_the_model_must_still_be_known_and_unrevoked(gateway, model, login):
    gateway.forget(model)
    refused(login(), 1480, model.aaid)
    gateway.trust(model, "USER_VERIFICATION_BYPASS")
    refused(login(), 1493, "revoked")


def test_a6_the_request_decides_whether_there_is_a_transaction(gateway, device, login):
    for changes in [{"content": None}, {"content": b"Pay 1"}, {"mode": 1}]:
        request = gateway.request("Auth", transaction="Pay 1000")
        refused(gateway.respond(device.answer(request, **changes)), 1498, "does not confirm")
    for changes in [{"content": b"Pay 1"}, {"mode": 2}, {"content": b"Pay 1", "mode": 1}]:
        refused(login(**changes), 1498, "mode")


def test_8_the_policy_that_was_sent_must_be_met(gateway, key, model, user, register):
    silent = gateway.trust(Model(userVerificationDetails=[[{"userVerification": 512}]]))
    refused(register(silent), 1492, "policy")
    request = gateway.request("Reg", key, username=user)
    refused(gateway.respond(answer_together(request, Authenticator(model), Authenticator(silent))), 1492, "policy")
    assert gateway.keys(user) == []
    device = gateway.enrol(model, user)
    refused(gateway.log_in(device, key, policy={"accepted": [[{"aaid": [model.aaid]}] * 2]}), 1492, "policy")


def test_8_a_transaction_needs_a_display(gateway, user):
    device = gateway.enrol(gateway.trust(Model(tcDisplay=0)), user)
    refused(gateway.log_in(device, transaction="Pay"), 1492, "display")


def test_9_a_counter_must_rise_unless_it_stays_at_zero(stack, login):
    process = stack.service("uaf-gateway")
    before = process.metric("uaf_responses_total", status=1494)
    counters = [0, 0, 5, 5, 4, 0, 6, 2**32 - 1, 2**32 - 1]
    assert [login(counter=n)["statusCode"] for n in counters] == [1200, 1200, 1200, 1494, 1494, 1494, 1200, 1200, 1494]
    assert process.metric("uaf_responses_total", status=1494) == before + 4
    eventually(lambda: "counter did not rise" in process.log)


def test_9_counters_start_at_the_registration_s_and_move_together(gateway, device, user):
    ahead = Authenticator(device.model)
    ahead.counter = 10
    gateway.register(ahead, user)
    ahead.counter = 9
    refused(gateway.respond(answer_together(gateway.request("Auth"), device, ahead)), 1494, "counter")
    assert [key["signCounter"] for key in gateway.keys(user)] == [0, 10]
