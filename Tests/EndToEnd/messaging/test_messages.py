import os
import signal
import time
from functools import partial

import pytest

from clients.messaging import Phone, Signal, message, new_number
from support.stack import Stack
from support.waiting import eventually, simultaneously


def test_a_group_message_names_the_others_and_each_failure_stands_alone(ada, ben, phone):
    cy, nobody = phone(), new_number()
    answer = ada.send(
        message(ben, b"one", type=3, timestamp=str(2**63 - 1)),
        message("ben\0"),
        message(nobody),
        message(cy, relay="nowhere"),
        message(ben, b"", type=None, timestamp=5, relay=""),
    )
    assert answer == {"success": [ben.number, ben.number], "failure": ["ben\0", nobody, cy.number]}
    group = [nobody, cy.number]
    assert ben.receive() == [
        Signal(3, ada.number, None, group, 2**63 - 1, b"one"),
        Signal(0, ada.number, None, group, 5, b""),
    ]
    assert cy.receive() == []
    assert ada.send() == {"success": [], "failure": []}


def test_without_a_timestamp_it_is_the_servers(ada):
    ada.send(message(ada), message(ada, timestamp=0))
    assert [abs(signal.timestamp / 1000 - time.time()) < 60 for signal in ada.receive()] == [True, True]


def test_one_bad_message_refuses_the_whole_request(ada, ben):
    faults = [{"type": 4}, {"type": -1}, {"type": True}, {"timestamp": -1}, {"timestamp": 2**63}, {"timestamp": "x"}]
    for fault in [*faults, {"destination": None}, {"destination": 1}, {"relay": 1}, {"body": None}, {"body": "*"}]:
        answer = ada.post(message(ben), message(ben) | fault)
        assert answer.status == 415 and f"messages.1.{next(iter(fault))}" in answer.json["error"]
    assert ada.post(message(ben, bytes(96 * 1024 + 1))).status == 415
    assert ada.post(*[message(ben)] * 101).status == 415
    answer = ada.call("POST", "/messages", b" " * (2**21 + 1))
    assert answer.status == 413 and "Retry-After" not in answer.headers
    assert ben.receive() == []


def test_only_its_recipients_acknowledgement_removes_a_message(ada, ben):
    ada.send(message(ben))
    [entry] = ben.queue()["messages"]
    ada.ok("DELETE", f"/messages/uuid/{entry['guid']}")
    assert ben.call("DELETE", "/messages/uuid/nonsense").status == 400
    assert ben.queue()["messages"] == [entry]
    for _ in range(2):
        ben.ok("DELETE", f"/messages/uuid/{entry['guid'].upper()}")
        assert ben.queue() == {"messages": [], "more": False}


def test_a_page_holds_100_messages_in_order_of_arrival(ada, ben):
    ada.send(*[message(ben, bytes([n]), timestamp=1000 - n) for n in range(100)])
    assert ben.queue()["more"] is False
    ada.send(message(ben, bytes([100])))
    page = ben.queue()
    assert (len(page["messages"]), page["more"]) == (100, True)
    assert [signal.message[0] for signal in ben.receive()] == list(range(101))


def test_a_page_ends_once_it_passes_a_mebibyte(ada, ben):
    ada.send(*[message(ben, bytes(96 * 1024))] * 10)
    page = ben.queue()
    lengths = [len(entry["payload"]) for entry in page["messages"]]
    assert page["more"] and sum(lengths[:-1]) <= 2**20 < sum(lengths)


@pytest.mark.parametrize("size", [2750, 2800], ids=["fits", "too large"])
def test_a_push_copies_the_queued_message_if_it_fits(ada, ben, outbox, size):
    def push_and_entry(kind):
        push_id = ben.set_push_id(kind)
        ada.send(message(ben, os.urandom(size)))
        [push], entry = outbox.wait_for(push_id), ben.queue()["messages"][-1]
        return push, entry["guid"], entry["payload"] if size == 2750 else None

    push, guid, payload = push_and_entry("gcm")
    data = ({"type": "message", "message": payload} if payload else {"type": "fetch"}) | {"guid": guid}
    assert push["body"] == {"message": {"token": push["to"], "android": {"priority": "high"}, "data": data}}
    push, guid, payload = push_and_entry("apn")
    alert = {"aps": {"alert": "You have a new message!", "mutable-content": 1}, "guid": guid}
    assert push["body"] == alert | ({"m": payload} if payload else {})
    assert push["headers"]["apns-push-type"] == "alert"


@pytest.mark.parametrize("kind", ["apn", "gcm"])
@pytest.mark.parametrize(("refusal", "ids_left"), [("400", 1), ("410", 0)])
def test_a_message_arrives_though_the_provider_refuses_its_push(ada, ben, stack, kind, refusal, ids_left):
    """The development outbox answers a token of this form with that status."""
    push_id = "0" * 13 + refusal + os.urandom(24).hex()
    ben.ok("PUT", f"/accounts/{kind}", {f"{kind}RegistrationId": push_id})
    assert ada.send(message(ben, b"kept"))["success"] == [ben.number]
    pending = "SELECT 1 FROM outbox.deliveries WHERE state = 'pending' AND recipient = %s"
    eventually(lambda: not stack.sql(pending, push_id.encode()))
    eventually(lambda: len(stack.sql("SELECT 1 FROM relay.accounts WHERE push_token = %s", push_id)) == ids_left)
    assert [received.message for received in ben.receive()] == [b"kept"]


def test_crossing_group_messages_do_not_deadlock(phone, relay, second_relay, stack):
    group = [phone() for _ in range(5)]
    sends = [
        partial(sender.send, *map(message, order), via=via)
        for sender in group * 6
        for order, via in [(group, relay), (group[::-1], second_relay)]
    ]
    assert all(len(answer["success"]) == 5 for answer in simultaneously(sends))
    assert [len(member.queue()["messages"]) for member in group] == [60] * 5
    assert "deadlock" not in stack.logs


def test_a_success_survives_kill_9_and_arrives_though_no_push_does():
    with Stack.temporary(RATE_LIMITS="off") as stack:
        http = stack.service("relay-mailbox").http
        ada, pushed, large, unpushed = (Phone(http, stack.dev_outbox).register() for _ in range(4))
        pushed.set_push_id("gcm")
        large.set_push_id("apn")
        os.kill(stack.pid("push-dispatcher"), signal.SIGKILL)
        bodies = {pushed: b"small", large: os.urandom(96 * 1024), unpushed: b"no push id"}
        assert len(ada.send(*(message(to, body) for to, body in bodies.items()))["success"]) == 3
        os.kill(stack.pid("relay-mailbox"), signal.SIGKILL)
        with stack.replica("relay-mailbox") as successor:
            for recipient, body in bodies.items():
                recipient.http = successor.http
                assert [received.message for received in recipient.receive()] == [body]
        unsent = "SELECT count(*) FROM outbox.deliveries WHERE lane IN ('apns', 'fcm') AND request IS NOT NULL"
        assert stack.sql(unsent) == [(2,)]
