import hashlib
import uuid

import pytest

from clients.mailbox import Device, new_id, payload
from support.vectors import vectors
from support.waiting import simultaneously


@pytest.mark.parametrize("rights", ["R", "RW", "RD", "RWD", None])
def test_rights_hold_for_both_sides_but_the_sender_may_always_delete(sender, receiver, rights):
    def status(right):
        return 200 if right in (rights or "RD") else 401

    first, second = sender.share(rights=rights), sender.share(rights=rights)
    assert (receiver.read(first).status, receiver.read(second).status) == (200, 200)
    assert (sender.update(first).status, receiver.update(first).status) == (status("W"), status("W"))
    assert (receiver.delete(first).status, sender.delete(second).status) == (status("D"), 200)


def test_without_the_right_to_read_nobody_binds(sender, receiver):
    link = sender.share(rights="WD")
    assert [sender.read(link).status, receiver.read(link).status, receiver.update(link).status] == [401] * 3
    assert sender.update(link).status == 200


def test_only_a_read_binds(sender, receiver, stranger):
    link = sender.share()
    assert [call(link).status for call in (stranger.update, stranger.delete, stranger.relinquish)] == [401] * 3
    assert sender.read(link).json["isClaimed"] is False
    assert [receiver.read(link).status, receiver.read(link).status, stranger.read(link).status] == [200, 200, 401]


def test_of_32_receivers_over_two_replicas_one_wins(sender, relay, second_relay):
    for _ in range(3):
        link = sender.share()
        devices = [Device(http) for http in [relay, second_relay] * 16]
        statuses = simultaneously([lambda device=device, link=link: device.read(link).status for device in devices])
        assert sorted(statuses) == [200] + [401] * 31
        assert [device.read(link).status for device in devices] == statuses


def test_simultaneous_reads_by_one_receiver_all_succeed(sender, receiver, second_relay):
    link = sender.share()
    devices = [receiver, receiver.through(second_relay)] * 8
    assert simultaneously([lambda device=device: device.read(link).status for device in devices]) == [200] * 16


def test_simultaneous_updates_all_count(sender, receiver, link, second_relay, pushes):
    devices = [receiver, receiver.through(second_relay)] * 12
    answers = simultaneously([lambda device=device: device.update(link) for device in devices])
    assert [answer.status for answer in answers] == [200] * 24
    assert len({answer.headers["ETag"] for answer in answers}) == 24
    assert len(pushes(sender)) == 24


def test_relinquishing_frees_the_mailbox_and_keeps_the_payload(sender, receiver, stranger, link, pushes):
    receiver.update(link)
    assert sender.relinquish(link).status == 401
    assert receiver.relinquish(link).status == 200
    assert receiver.update(link).status == 401
    assert stranger.read(link).json["payload"] == payload(b"updated")
    assert (sender.update(link).status, receiver.read(link).status) == (200, 401)
    assert pushes(receiver) == []


def test_deleting_erases_all_but_the_identifier(stack, sender, receiver, link):
    receiver.update(link)
    assert [receiver.delete(link).status, receiver.delete(link).status, sender.read(link).status] == [200, 404, 404]
    [(left,)] = stack.sql("SELECT jsonb_strip_nulls(to_jsonb(m)) FROM relay.mailboxes m WHERE id = %s", link[-36:])
    assert set(left) == {"id", "expires_at", "version", "writes", "rights", "payload_size"}
    assert sender.create(mailboxIdentifier=link[-36:]).status == 401


def stored_digests(stack, relay, identifier, claim, request_id):
    Device(relay, claim=claim).share(mailboxIdentifier=identifier, request_id=request_id)
    query = "SELECT sender_claim, key FROM relay.mailboxes JOIN relay.mailbox_requests ON id = mailbox_id WHERE id = %s"
    return [digest.hex() for digest in stack.sql(query, identifier)[0]]


def test_claims_are_stored_as_salted_digests(stack, relay):
    identifier, claim, request_id = (uuid.uuid4() for _ in range(3))
    expected = [hashlib.sha256(a.bytes + b.bytes).hexdigest() for a, b in [(identifier, claim), (claim, request_id)]]
    assert stored_digests(stack, relay, str(identifier), str(claim), str(request_id)) == expected
    assert claim.hex not in stack.dump().replace("-", "")


def test_digest_vectors(stack, relay):
    case = vectors("mailbox/digests.json")
    stored = stored_digests(stack, relay, case["mailboxIdentifier"], case["claim"], case["requestID"])
    assert stored == [case["storedClaimHex"], case["duplicateKeyHex"]]


def test_logs_and_metrics_hold_the_route_and_request_id_alone(stack, start, sender, receiver, pushes):
    replica, request_id = start("relay-mailbox"), new_id()
    sender, receiver = sender.through(replica.http), receiver.through(replica.http)
    link = sender.share()
    receiver.read(link)
    receiver.update(link, request_id)
    sender.create(mailboxIdentifier=link[-36:])
    sender.read(link + "%23the-secret")
    sender.call("the-method", "/the-path", request_id="the-header")
    assert len(pushes(sender)) == 1
    metrics = replica.operations.get("/metrics").text
    assert replica.terminate() == 0
    assert '"route":"/v1/m/{id}"' in replica.log and request_id in replica.log
    assert 'sealpost_http_requests_total{method="PUT",route="/v1/m/{id}",status="200"} 1' in metrics
    tokens = [device.token["tokenData"] for device in (sender, receiver)]
    for secret in [
        link[-36:],
        sender.claim,
        receiver.claim,
        *tokens,
        "the-secret",
        "the-method",
        "the-path",
        "the-header",
    ]:
        assert secret not in stack.logs + metrics
