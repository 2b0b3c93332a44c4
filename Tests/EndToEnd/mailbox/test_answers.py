"""The table of routes, and the order in which refusals apply."""

import re
import uuid

import pytest

from clients.mailbox import REVISIONS, SPEC, TIGRESS, Device, apns_token, new_id, path_of, payload, seal, unseal
from support.vectors import vectors

METHODS = ["POST", "PUT", "DELETE", "PATCH"]


def test_the_demo_plays_both_workflows(stack):
    story = stack.play_demo("mailbox")
    assert "is woken by APNS" in story and "is woken by FCM" in story


@pytest.mark.parametrize("revision", REVISIONS, ids=lambda revision: f"{revision.request_id}+{revision.claim}")
def test_every_revision_gets_the_documented_bodies(relay, revision):
    sender, receiver = Device(relay, revision, apns_token()), Device(relay, revision, apns_token())
    created = sender.create()
    link, expiration = created.json["urlLink"], created.json["expiration"]
    assert created.json == {"urlLink": link, "isPushNotificationSupported": True, "expiration": expiration}
    assert re.fullmatch(re.escape(relay.url) + "/v1/m/[0-9a-f-]{36}", link)
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", expiration)
    content = {"payload": payload(), "displayInformation": {"title": "Car key", "description": "A key to my car"}}
    assert sender.read(link).json == content | {"expiration": expiration, "isClaimed": False}
    assert receiver.read(link).json == content | {"expiration": expiration, "isClaimed": True}
    assert receiver.update(link).json == {"isPushNotificationSupported": True}
    assert sender.read(link).json["payload"] == payload(b"updated")
    for answer in receiver.relinquish(link), sender.delete(link):
        assert (answer.status, answer.json) == (200, {})


@pytest.mark.parametrize("size", [16, 32])
def test_a_sealed_key_arrives_intact(sender, receiver, size):
    secret = bytes(range(size))
    link = sender.share(payload=seal(secret, b"key" * 1000))
    assert unseal(secret, receiver.read(link).json["payload"]) == b"key" * 1000


def test_nist_vectors_pass_through_unchanged(sender, receiver):
    for case in vectors("mailbox/payloads.json"):
        received = receiver.read(sender.share(payload=case["payload"])).json["payload"]
        assert received == case["payload"]
        assert unseal(bytes.fromhex(case["secretHex"]), received).hex() == case["plaintextHex"]


def test_the_link_ignores_host_and_lowers_the_identifier(sender):
    identifier = new_id()
    answer = sender.create(mailboxIdentifier=identifier.upper(), headers={"Host": "evil.example"})
    assert answer.json["urlLink"] == f"{sender.http.url}/v1/m/{identifier}"
    assert uuid.UUID(sender.share()[-36:]).version == 4


def test_paths(sender, link):
    identifier = link[-36:]
    for path in f"/m/{identifier}", f"/v1/m/{identifier.upper()}", f"/v1/m/{identifier}?v=a":
        assert sender.http.post(path, b"ignored", sender.headers() | {"Content-Type": "image/png"}).status == 200
    assert sender.read(f"/v1/{identifier}").status == 404
    assert sender.update(f"/m/{identifier}").status == 200
    assert sender.delete(f"/m/{identifier}").status == 200


@pytest.mark.parametrize("revision", REVISIONS[:3], ids=lambda revision: revision.request_id)
@pytest.mark.parametrize("request_id", [new_id().upper(), "not a uuid", "caf\xe9"], ids=["uuid", "text", "latin1"])
def test_the_request_id_is_echoed_on_every_answer(relay, link, revision, request_id):
    device = Device(relay, revision)
    for method, path in [("POST", "/v1/m"), ("POST", link), ("GET", link), ("PUT", "/v1/m/x"), ("OPTIONS", link)]:
        answer = device.call(method, path, request_id=request_id)
        assert answer.headers.get_all(revision.request_id) == [request_id]
        assert answer.headers.get_all("Cache-Control") == ["no-store"]


def test_without_a_request_id_nothing_is_a_duplicate(relay):
    body, headers = Device(relay).creation(), {"Device-Claim": new_id()}
    first, second = relay.post("/v1/m", body, headers), relay.post("/v1/m", body, headers)
    assert (first.status, second.status) == (200, 200)
    assert uuid.UUID(first.headers["X-Correlation-ID"]) != uuid.UUID(second.headers["X-Correlation-ID"])


def test_of_several_headers_the_first_in_order_counts(sender, link):
    others = {
        "Device-Claim": "junk",
        "deviceClaim": new_id(),
        "X-Correlation-ID": "junk",
        "deviceAttestation": "x" * 8192,
    }
    answer = sender.read(link, others)
    assert answer.status == 200 and "X-Correlation-ID" not in answer.headers


@pytest.mark.parametrize("method", METHODS)
def test_refusals_apply_in_order(relay, link, method):
    def status(path, body=b"{", claim=None, request_id=None):
        answer = relay.request(method, path, body, {"Device-Claim": claim, "Mailbox-Request-ID": request_id})
        assert list(answer.json) == ["error"] and answer.json["error"].endswith(".")
        return answer.status

    bound = path_of(link)
    assert status("/v1/m/x", b"x" * (512 * 1024 + 1), request_id="x") == 413
    assert status("/v1/m/x", b"x" * (512 * 1024), request_id="x") == 400
    for claim in None, "", "x", "+" + new_id()[1:], new_id().replace("-", ""):
        assert status("/v1/m/x", claim=claim) == 401
    for path in "/v1/m/x", f"/v1/m/{new_id()}", bound + "%23secret":
        assert status(path, claim=new_id()) == 404
    assert status(bound, claim=new_id()) == 401


def test_a_bad_body_comes_before_an_identifier_in_use(sender, stranger, link):
    assert stranger.create(mailboxIdentifier=link[-36:], payload=None).status == 400
    assert stranger.create(mailboxIdentifier=link[-36:]).status == 401
    assert sender.create(mailboxIdentifier=link[-36:]).status == 401
    assert sender.update(link, payload=None).status == 400
    assert sender.read(link).json["payload"] == payload()


def test_style_decides_what_may_be_left_out(relay, link, sender):
    old = Device(relay, SPEC, claim=sender.claim)
    assert old.create(mailboxIdentifier=None).json == {"error": "mailboxIdentifier is missing."}
    assert old.update(link).json == {"error": "notificationToken is missing."}
    assert sender.update(link, notificationToken=None).json == {"isPushNotificationSupported": True}


@pytest.mark.parametrize(
    "writer, written, reader, read",
    [
        (SPEC, "AES128", TIGRESS, "AEAD_AES_128_GCM"),
        (SPEC, "AES256", TIGRESS, "AEAD_AES_256_GCM"),
        (TIGRESS, "AEAD_AES_128_GCM", SPEC, "AES128"),
        (TIGRESS, "AEAD_AES_256_GCM", SPEC, "AES256"),
        (SPEC, "AEAD_AES_128_GCM", SPEC, "AEAD_AES_128_GCM"),
        (TIGRESS, "AES128", TIGRESS, "AES128"),
        (SPEC, "ChaCha20 Poly1305", TIGRESS, "ChaCha20 Poly1305"),
    ],
)
def test_cipher_names_follow_the_reader(relay, writer, written, reader, read):
    link = Device(relay, writer).share(payload=payload(type=written))
    assert Device(relay, reader).read(link).json["payload"]["type"] == read
