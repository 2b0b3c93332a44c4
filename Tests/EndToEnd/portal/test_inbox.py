"""Messages, and the devices that are told of them."""

import os
from functools import partial

import pytest

from clients.portal import ok, problems, ready_user

LIST = "dashboard/get_user_messages_list"


@pytest.fixture
def send(operator):
    return lambda user, title: ok(operator("user_message", email=user.email, title=title, message="a\nb")).json["id"]


def tokens(user):
    return [device["token"] for device in ok(user.get("dashboard/export")).json["devices"]]


def test_reading_a_message_archives_it(stack, user, send):
    empty = ok(user.get(LIST))
    assert empty.json["messages"] == [] and "X-MessageCount" not in empty.headers
    first, second = send(user, "First"), send(user, "Second")
    assert ok(user.get("dashboard/refresh")).headers["X-MessageCount"] == "2"
    assert [message["id"] for message in user.get(LIST, from_archive="0").json["messages"]] == [second, first]
    for _ in range(2):
        read = ok(user.get("dashboard/get_user_message", message_id=first))
        assert (read.json["title"], read.json["message"], read.headers["X-MessageCount"]) == ("First", "a\nb", "1")
    archive = ok(user.get(LIST, from_archive="true")).json
    assert ([m["id"] for m in archive["messages"]], archive["current_count"], archive["archive_count"]) == (
        [first],
        1,
        1,
    )

    assert problems(user.get(LIST, from_archive="perhaps")) == [(1000, "from_archive")]
    assert problems(ready_user(stack).get("dashboard/get_user_message", message_id=second)) == [(1000, "message_id")]


def test_a_bad_message_is_not_sent(user, operator):
    assert problems(operator("user_message", email=user.email, title="a" * 201)) == [(1004, "title"), (1002, "message")]
    assert user.get(LIST).json["messages"] == []


def test_each_device_is_shown_the_title(user, outbox, send):
    iphone, android, title = os.urandom(32).hex(), f"fcm:{os.urandom(1500).hex()}", 'Ben\'s "Schlüssel"'
    for platform, token in [("apns", iphone), ("APNS", iphone.upper()), ("fcm", android)]:
        assert ok(user.post("dashboard/register_device", platform=platform, token=token)).json == {}
    assert tokens(user) == [android, iphone]
    message_id = str(send(user, title))
    [apple], [google] = outbox.wait_for(iphone), outbox.wait_for(android)
    assert apple["body"] == {"aps": {"alert": {"title": title}}, "type": "inbox", "message_id": message_id}
    assert apple["headers"]["apns-push-type"] == "alert"
    assert google["body"]["message"]["notification"] == {"title": title}


def test_a_token_has_one_user_and_the_oldest_of_twenty_gives_way(stack, user):
    friend, phones = ready_user(stack), [os.urandom(8).hex() for _ in range(21)]
    for token in [*phones[:20], phones[0], phones[20]]:
        ok(user.post("dashboard/register_device", platform="apns", token=token))
    assert set(tokens(user)) == set(phones) - {phones[1]}

    ok(friend.post("dashboard/register_device", platform="apns", token=phones[2]))
    ok(friend.post("dashboard/unregister_device", platform="apns", token=phones[3]))
    ok(user.post("dashboard/unregister_device", platform="apns", token=phones[4]))
    assert tokens(friend) == [phones[2]]
    assert set(phones) - set(tokens(user)) == {phones[1], phones[2], phones[4]}


def test_a_bad_device_is_refused(user):
    register = partial(user.post, "dashboard/register_device")
    assert problems(register()) == [(1002, "platform"), (1002, "token")]
    assert problems(register(platform="pager", token="ab")) == [(1000, "platform")]
    assert problems(register(platform="apns", token="xyz")) == [(1000, "token")]
    assert problems(register(platform="fcm", token="a b")) == [(1000, "token")]
    assert problems(register(platform="fcm", token="a" * 4097)) == [(1004, "token")]
    assert tokens(user) == []


def test_a_recovery_drops_the_devices_and_a_change_of_password_does_not(user):
    ok(user.post("dashboard/register_device", platform="apns", token=os.urandom(8).hex()))
    ok(user.change_password("another"))
    assert len(tokens(user)) == 1
    ok(user.recover_tfa())
    assert tokens(user) == []
