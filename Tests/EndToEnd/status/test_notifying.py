import os
from functools import partial
from unittest.mock import ANY

import pytest

from clients import status_messages as pb
from clients.status import Installation, Server, envelope, request, shake
from support.waiting import eventually, simultaneously

CHAT, AUTHOR, OTHER = shake(b"chat"), shake(b"author"), shake(b"other")
MENTION, JOINED = {"type": pb.MENTION}, {"allowed_mentions_chat_list": [OTHER, CHAT]}
TABLE = {
    "no type": ({}, {"type": 0}, "UNKNOWN", 0),
    "unknown type": ({}, {"type": 5, "installation_id": "nobody"}, "UNKNOWN", 0),
    "long chat id": ({}, {"chat_id": bytes(257)}, "UNKNOWN", 0),
    "other key": ({}, {"public_key": OTHER}, "NOT_REGISTERED", 0),
    "no key": ({}, {"public_key": b""}, "NOT_REGISTERED", 0),
    "other installation": ({}, {"installation_id": "a\0" * 5000, "access_token": ""}, "NOT_REGISTERED", 0),
    "unregistered": ({"unregister": True}, {}, "NOT_REGISTERED", 0),
    "no token": ({}, {"access_token": ""}, "WRONG_TOKEN", 0),
    "wrong token and disabled": ({"enabled": False}, {"access_token": "x"}, "WRONG_TOKEN", 0),
    "disabled": ({"enabled": False}, {}, "success", 0),
    "blocked author": ({"blocked_chat_list": [OTHER, AUTHOR]}, {}, "success", 0),
    "blocked chat": ({"blocked_chat_list": [CHAT]}, {"type": pb.CONTACT_REQUEST}, "success", 0),
    "muted chat": ({"muted_chat_list": [CHAT]}, {}, "success", 0),
    "mention in a muted chat": (JOINED | {"muted_chat_list": [CHAT]}, MENTION, "success", 0),
    "muted author in a group": ({"muted_chat_list": [AUTHOR], "blocked_chat_list": [OTHER]}, {}, "success", 1),
    "mentions blocked": (JOINED | {"block_mentions": True}, MENTION, "success", 0),
    "mention elsewhere": ({"allowed_mentions_chat_list": [OTHER]}, MENTION, "success", 0),
    "mention": (JOINED, MENTION, "success", 1),
    "message with mentions blocked": ({"block_mentions": True}, {"chat_id": bytes(256)}, "success", 1),
}


@pytest.mark.parametrize(("preferences", "fields", "report", "count"), TABLE.values(), ids=TABLE)
def test_the_first_rule_that_matches_decides(status, phone, pushes, preferences, fields, report, count):
    assert status.notify(phone.registered(**preferences).notification(**fields)) == [report]
    assert len(pushes(phone.device_token)) == count


def test_an_installation_id_that_is_not_text_is_not_registered(status):
    data = envelope(pb.REQUEST, b"\x0a\x05\x22\x01\xff\x30\x01" + b"\x12\x01m")
    assert pb.Envelope.FromString(status.post(data).body).payload == b"\x0a\x01m" + b"\x12\x05\x10\x03\x22\x01\xff"


def test_a_registration_replaces_the_last_one_whole(status, phone, pushes):
    phone.registered(blocked_chat_list=[CHAT], device_token="00").registered(device_token=phone.device_token.upper())
    assert status.notify(phone.notification()) == ["success"]
    assert len(pushes(phone.device_token)) == 1


@pytest.mark.parametrize(
    ("kind", "text", "screen"),
    [
        (pb.MESSAGE, "You have a new message", "chats"),
        (pb.MENTION, "Someone mentioned you", "ac"),
        (pb.REQUEST_TO_JOIN_COMMUNITY, "Someone requested to join a community you are an admin of", "ac"),
        (pb.CONTACT_REQUEST, "Someone sent you a contact request", "contact-requests"),
    ],
)
def test_the_pushes_are_what_gorush_would_send(linking, pushes, kind, text, screen):
    iphone, android = (Installation(linking, token_type=t).registered(**JOINED) for t in (1, 2))
    linking.notify(
        iphone.notification(type=kind, message=b"\xab" * 1500), android.notification(type=kind, message=bytes(1501))
    )
    [apns], [fcm] = pushes(iphone.device_token), pushes(android.device_token)
    headers = {"apns-topic": "com.example.wallet", "apns-push-type": "alert", "apns-priority": "10"}
    assert (apns["channel"], fcm["channel"]) == ("apns", "fcm")
    assert apns["headers"] == headers | {"apns-id": ANY}
    assert apns["body"] == {
        "aps": {"alert": text, "sound": "default", "content-available": 1},
        "chatId": f"0x{CHAT.hex()}",
        "publicKey": f"0x{iphone.key_hash.hex()}",
        "encryptedMessage": "0x" + "ab" * 1500,
        "deepLink": f"status-app://{screen}",
    }
    data = {"chatId": f"0x{CHAT.hex()}", "publicKey": f"0x{android.key_hash.hex()}", "encryptedMessage": "0x"}
    assert fcm["body"] == {"message": {"token": android.device_token, "notification": {"body": text}, "data": data}}


@pytest.fixture(scope="module")
def linking(stack):
    with stack.replica("push-dispatcher", STATUS_LINK_SCHEME="status-app") as replica:
        yield Server(replica.http)


def test_only_a_push_spends_a_message_id_and_only_for_its_installation(status, phone, pushes):
    notify, tablet = partial(status.notify, message_id=os.urandom(256)), Installation(status, phone.key).registered()
    refused, filtered = phone.registered().notification(access_token="old"), phone.notification(**MENTION)
    assert notify(refused, filtered) == ["WRONG_TOKEN", "success"]
    assert pushes(phone.device_token) == []
    assert notify(phone.notification(), refused, phone.notification()) == ["success", "WRONG_TOKEN", "success"]
    assert notify(phone.notification(), tablet.notification()) == ["success"] * 2
    assert [len(pushes(device.device_token)) for device in (phone, tablet)] == [1, 1]


def test_one_request_sent_to_two_replicas_pushes_once(status, second_status, pushes):
    phones = [Installation(status).registered() for _ in range(4)]
    for _ in range(5):
        entries, message_id = [phone.notification() for phone in phones], os.urandom(32)
        calls = [partial(server.notify, *entries, message_id=message_id) for server in [status, second_status] * 4]
        assert simultaneously(calls) == [["success"] * 4] * 8
    assert [len(pushes(phone.device_token)) for phone in phones] == [5] * 4


def test_concurrent_requests_each_get_their_own_reports(status, phone):
    kinds = {"success": {}, "WRONG_TOKEN": {"access_token": ""}, "NOT_REGISTERED": {"public_key": OTHER}}
    wanted = [[*kinds, *kinds][start:] for start in range(6)] * 4
    phone.registered()
    calls = [partial(status.notify, *(phone.notification(**kinds[name]) for name in names)) for names in wanted]
    assert simultaneously(calls) == wanted


def test_a_request_may_have_100_entries_and_needs_an_id(status, phone):
    entry = phone.notification()
    assert status.notify(*[entry] * 100) == ["NOT_REGISTERED"] * 100
    for data in request(*[entry] * 101), request(entry, message_id=b""), request(entry, message_id=bytes(257)):
        assert status.exchange(data) is None


def test_an_apns_push_is_queued_for_the_app_that_owns_its_topic(stack, start):
    database = stack.new_database()
    settings = {"APPS": "chat", "APP_CHAT_APNS_TOPIC": "com.example.chat", "DEV": None}
    server = Server(start("push-dispatcher", DATABASE_URL=database, **settings).http)
    phones = [Installation(server).registered(apn_topic=topic) for topic in ("com.example.chat", "com.example.other")]
    assert server.notify(*(phone.notification() for phone in phones)) == ["success"] * 2
    assert stack.sql("SELECT lane FROM outbox.deliveries ORDER BY 1", database=database) == [("apns",), ("apns/chat",)]


def test_a_token_that_its_provider_calls_dead_is_unregistered(status, phone):
    """The development outbox answers this prefix with a 410."""
    phone.registered(device_token="0" * 13 + "410" + os.urandom(24).hex())
    assert status.notify(phone.notification()) == ["success"]
    eventually(lambda: status.infos(phone.key_hash) is None)
    assert [phone.register(version=1), phone.register()] == ["VERSION_MISMATCH", "success"]
