import json
import time
from datetime import UTC, datetime, timedelta, timezone

import pytest

from clients.mailbox import payload
from support.vectors import vectors
from support.waiting import eventually


def display(**fields):
    return {"displayInformation": {"title": "Key"} | fields}


def configuration(**fields):
    return {"mailboxConfiguration": fields}


def lifetime(answer):
    return datetime.fromisoformat(answer.json["expiration"]).timestamp() - time.time()


BAD_FIELDS = [
    *[("mailboxIdentifier", {"mailboxIdentifier": value}) for value in ["", "x", 7, " " + "0" * 35]],
    *[("payload", {"payload": value}) for value in [None, 7, [], "text", "[]", {}]],
    *[("payload.type", {"payload": payload(type=value)}) for value in [None, "", "x" * 65, "é", "a\n", 7]],
    *[
        ("payload.data", {"payload": {"type": "x", "data": value}})
        for value in [None, "", "Q", "QQ===", "-_-_", "Q Q", 7]
    ],
    ("payload.data", {"payload": '{"type": "x"}'}),
    ("displayInformation", {"displayInformation": None}),
    *[
        ("displayInformation.title", display(title=value))
        for value in [None, "", "x" * 257, "é" * 257, "a\0", "\x1b", 7]
    ],
    ("displayInformation.title", display(title="\u0958" * 129)),
    *[("displayInformation.description", display(description=value)) for value in ["x" * 1025, "\0", []]],
    *[
        ("displayInformation.imageURL", display(imageURL=value))
        for value in [
            "javascript:alert(1)",
            "https://",
            "https:///x",
            "https://a b",
            "ftp://a",
            "http://a/" + "x" * 2040,
        ]
    ],
    ("mailboxConfiguration", configuration()),
    ("mailboxConfiguration", configuration(accessRights="R")),
    *[
        ("mailboxConfiguration.timeToLive", configuration(timeToLive=value))
        for value in [0, "0", -1, "+5", " 5", "", 1.5, "1e3", True, 10**10, "0" * 10 + "1", 10**30, "٣"]
    ],
    *[
        ("mailboxConfiguration.expiration", configuration(expiration=value))
        for value in ["2020-01-01T00:00:00Z", "2999-02-30T00:00:00Z", "2999-01-01", "2999-01-01T00:00:00", 7]
    ],
    *[
        ("mailboxConfiguration.accessRights", configuration(timeToLive=5, accessRights=value))
        for value in ["", "r", "RX", 7]
    ],
    ("notificationToken", {"notificationToken": "token"}),
    ("notificationToken.type", {"notificationToken": {"tokenData": "00"}}),
    ("notificationToken.tokenData", {"notificationToken": {"type": "x", "tokenData": ""}}),
]


@pytest.mark.parametrize("name, fields", BAD_FIELDS, ids=[name for name, _ in BAD_FIELDS])
def test_a_bad_field_is_named(sender, name, fields):
    answer = sender.create(**fields)
    assert answer.status == 400 and answer.json["error"].startswith(name)


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"null", b"\xff\xfe", b'{"payload": "\\ud800"}', b'{"\xff": 1}', b'{"a": 1e999999}', b"-"],
)
def test_a_body_that_is_no_request_is_refused(sender, body):
    assert sender.call("POST", "/v1/m", body).status == 400


def test_json_may_nest_64_deep(sender):
    def nested(depth):
        return json.loads("[" * depth + "]" * depth)

    assert sender.create(unknown=nested(63)).status == 200
    assert sender.create(unknown=nested(64)).json == {"error": "The JSON is nested more than 64 levels deep."}


def test_sloppy_input_works(sender):
    body = sender.creation(
        payload=json.dumps({"type": "AES128", "data": "c2Vh\r\nbGVkIQ", "extra": 1}),
        displayInformation=json.dumps({"title": "a\tb\r\n", "description": None, "imageURL": "HTTPS://a/b?c", "x": 1}),
        notificationToken={"name": "com.apple.apns", "tokenData": "AB"},
        mailboxConfiguration={"accessRights": "DWR", "timeToLive": 60, "expiration": None},
    )
    headers = {"content-type": "application/json; charset=UTF-8"}
    created = sender.call("POST", "/v1/m/", b"\xef\xbb\xbf" + json.dumps(body).encode(), headers=headers)
    assert created.json["isPushNotificationSupported"]
    read = sender.read(created.json["urlLink"]).json
    assert read["payload"] == payload(b"sealed!")
    assert read["displayInformation"] == {"title": "a\tb\r\n", "imageURL": "HTTPS://a/b?c"}


def test_a_payload_may_have_256_kib(sender, link):
    largest = payload(bytes(range(256)) * 1024)
    assert sender.read(sender.share(payload=largest)).json["payload"] == largest
    assert sender.create(payload=payload(bytes(262_145))).status == 413
    assert sender.update(link, payload=payload(bytes(262_145))).status == 413


def stored_title(device, title):
    return device.read(device.share(**display(title=title))).json["displayInformation"]["title"]


@pytest.mark.parametrize(
    "given, stored",
    [("e\u0301" * 256, "é" * 256), ("\uac00\u11a8", "\uac01"), ("\ufeffé", "\ufeffé"), ("\u0301😀", "\u0301😀")],
    ids=["accents", "hangul", "bom", "emoji"],
)
def test_text_is_stored_in_nfc(sender, given, stored):
    assert stored_title(sender, given) == stored


def test_unicode_vectors(sender):
    for case in vectors("mailbox/nfc.json"):
        assert stored_title(sender, case["given"]) == case["nfc"]


def test_lifetimes(sender):
    soon = (datetime.now(UTC) + timedelta(seconds=500)).astimezone(timezone(timedelta(hours=5, minutes=30)))
    for fields, seconds in [
        ({"mailboxConfiguration": None}, 86_400),
        (configuration(timeToLive="8640"), 8640),
        (configuration(timeToLive=9_999_999_999), 2_592_000),
        (configuration(expiration="9999-12-31T23:59:59Z"), 2_592_000),
        (configuration(timeToLive=100, expiration=soon.isoformat()), 100),
        (configuration(timeToLive=900, expiration=soon.isoformat()), 500),
    ]:
        assert seconds - 30 < lifetime(sender.create(**fields)) <= seconds
    answer = sender.create(**configuration(expiration=soon.replace(microsecond=999_000).isoformat()))
    assert answer.json["expiration"] == soon.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def test_an_expired_mailbox_is_gone_and_its_identifier_free(sender, stranger):
    link = sender.share(ttl=1)
    eventually(lambda: sender.read(link).status == 404)
    assert stranger.create(mailboxIdentifier=link[-36:]).status == 200
