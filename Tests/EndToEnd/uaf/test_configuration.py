import hashlib
import json

import pytest
from cryptography.hazmat.primitives import hashes

from clients.uaf import Gateway, Model, b64, sha256
from clients.uaf_certificates import Certified
from support.waiting import eventually


def bound_login(gateway, device, **binding):
    binding = {name: b64(value) for name, value in binding.items()}
    return gateway.respond(device.answer(gateway.request("Auth"), {"channelBinding": binding}))["statusCode"]


@pytest.mark.parametrize("setting", ["UAF_PUBLIC_CERTS", "UAF_PUBLIC_CERTS_FILE"])
def test_a_required_binding_follows_the_proxy_s_certificate(gateway_with, device, tmp_path, setting):
    first, renewed, file = Certified(digest=hashes.SHA384), Certified(), tmp_path / "public.pem"
    file.write_text(Certified().pem + first.pem)
    strict = gateway_with(UAF_CHANNEL_BINDING="require", **{setting: file})
    assert bound_login(strict, device) == bound_login(strict, device, serverEndPoint=sha256(first.der)) == 1490
    assert bound_login(strict, device, serverEndPoint=hashlib.sha384(first.der).digest()) == 1200
    file.write_text(renewed.pem)
    eventually(lambda: bound_login(strict, device, tlsServerCertificate=renewed.der) == 1200)
    assert bound_login(strict, device, tlsServerCertificate=first.der) == 1200


def test_the_operator_s_choices_are_used(gateway_with, device, tmp_path):
    policy, file = {"accepted": [[{"aaid": [device.model.aaid.lower()]}]]}, tmp_path / "policy.json"
    file.write_text(json.dumps(policy))
    own = gateway_with(
        UAF_APP_ID="https://example.com/app",
        UAF_VERSION="1.0",
        UAF_REQUEST_TTL=9,
        UAF_POLICY=file,
        UAF_CHANNEL_BINDING="off",
    )
    request = own.request("Auth")
    assert (request["header"]["appID"], request["header"]["upv"]["minor"]) == ("https://example.com/app", 0)
    assert request["policy"]["accepted"] == policy["accepted"] and own.ask("Auth")["lifetimeMillis"] == 9000
    assert bound_login(own, device, serverEndPoint=b"anything") == 1200


def test_bad_settings_are_all_named(start, tmp_path):
    file = tmp_path / "policy.json"
    file.write_text('{"accepted": [[]]}')
    bad = {"UAF_VERSION": "2", "UAF_FACETS": "com.example.app", "UAF_POLICY": file, "UAF_PUBLIC_CERTS": file}
    replica = start("uaf-gateway", wait=False, **bad)
    assert replica.child.wait(30) != 0
    assert [name for name in bad if f"SEALPOST_{name} " not in replica.log] == []


@pytest.mark.parametrize("scope", ["backend", "metadata"])
def test_a_key_opens_only_its_scope(start, user, scope):
    key = "k" * 32
    gateway = Gateway(start("uaf-gateway", API_KEYS=f"own:{scope}:{key}").http, key)
    imported = gateway.admin("POST", "/uaf/metadata", Model().statement)
    outcome = gateway.ask("Reg", key, username=user)["statusCode"], gateway.list_keys(user).status, imported.status
    assert outcome == {"backend": (1200, 200, 401), "metadata": (1401, 401, 200)}[scope]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"accepted": [[{"aaid": ["FFFF#0001"], "keyIds": ["AAAA"]}]]}', "accepted.0.0.keyIds"),
        ('{"accepted": [[{"aaid": "FFFF#0001"}]]}', "accepted.0.0.aaid must be an array"),
        ('{"accepted": ', "a JSON object"),
    ],
)
def test_a_mistyped_policy_stops_the_start(start, tmp_path, text, words):
    (file := tmp_path / "policy.json").write_text(text)
    replica = start("uaf-gateway", wait=False, UAF_POLICY_FILE=file)
    assert replica.child.wait(30) != 0 and words in replica.log
