"""What the whole deployment shares. Each test has a database of its own."""

import time

import pytest

from clients.messaging import Phone, at_location, message, new_ip_address, new_number
from support.waiting import eventually, simultaneously

LARGEST = bytes(96 << 10)


@pytest.fixture
def database(stack):
    return stack.new_database()


@pytest.fixture
def start_relay(start, database):
    shared = {"DATABASE_URL": database, "TRUSTED_PROXIES": "127.0.0.1/32"}
    return lambda **settings: start("relay-mailbox", **shared, **settings)


@pytest.fixture
def phones(stack, database, relay, outbox):
    """Registers phones where a dispatcher delivers their codes, and copies their accounts."""

    def copy(http):
        phone = Phone(relay, outbox).register()
        columns = "number, token, password_salt, password_hash, signaling_key, supports_sms"
        [row] = stack.sql(f"SELECT {columns} FROM relay.accounts WHERE number = %s", phone.number)
        stack.sql(f"INSERT INTO relay.accounts ({columns}) VALUES (%s, %s, %s, %s, %s, %s)", *row, database=database)
        phone.http = http
        return phone

    return lambda count, http: [copy(http) for _ in range(count)]


@pytest.fixture
def one_day():
    """A new budget begins at midnight UTC, so a test of it does not start in the day's last minute."""
    eventually(lambda: time.time() % 86_400 < 86_400 - 60, seconds=70)


def request_code(http, address=None, number=None, transport="sms"):
    path = f"/v1/accounts/{transport}/code/{number or new_number()}"
    return http.get(path, {"X-Forwarded-For": address or new_ip_address()})


@pytest.mark.usefixtures("one_day")
def test_replicas_share_one_daily_budget_of_codes_even_with_rate_limits_off(start_relay, stack, database):
    first, second = start_relay(SMS_DAILY_LIMIT=10), start_relay(SMS_DAILY_LIMIT=10)
    calls = [lambda: request_code(first.http), lambda: request_code(second.http, transport="voice")]
    assert sorted(answer.status for answer in simultaneously(calls * 12)) == [200] * 10 + [413] * 14
    assert stack.sql("SELECT count(*) FROM outbox.deliveries", database=database) == [(10,)]
    refused = request_code(first.http)
    assert "all the codes" in refused.json["error"] and 1 <= int(refused.headers["Retry-After"]) <= 86_400
    assert first.metric("sms_budget_used_ratio") == 1
    stack.sql("UPDATE relay.code_budget SET day = day - 1", database=database)
    assert request_code(second.http).status == 200


@pytest.mark.usefixtures("one_day")
def test_a_refused_request_spends_none_of_the_budget(start_relay):
    relay, number = start_relay(SMS_DAILY_LIMIT=4, RATE_LIMITS="on"), new_number()
    assert [request_code(relay.http, number=number).status for _ in range(6)] == [200] * 3 + [413] * 3
    assert [request_code(relay.http).status for _ in range(2)] == [200, 413]


def fill_conversation(sender, recipient):
    for count in range(50):
        if (status := sender.post(message(recipient, LARGEST)).status) != 200:
            assert status == 413
            return count
    pytest.fail("never refused")


def test_three_numbers_that_write_to_each_other_leave_room_for_the_rest(start_relay, phones):
    relay = start_relay(MESSAGE_MAX_BYTES=8 << 20, RATE_LIMITS="on")
    *three, ada, ben = phones(5, relay.http)
    assert [fill_conversation(sender, recipient) for sender in three for recipient in three] == [2] * 9
    eventually(lambda: relay.metric("message_stored_bytes") > 1 << 20)
    assert relay.metric("store_used_ratio", store="message") < 0.25
    assert ada.send(message(ben, LARGEST))["success"] == [ben.number]


def test_one_sender_gets_only_a_share_of_the_stores_second_half(start_relay, phones):
    relay = start_relay(MESSAGE_MAX_BYTES=1 << 20, RATE_LIMITS="on")
    flooder, ada, *absent = phones(11, relay.http)
    flooder.send(*(message(recipient, LARGEST) for recipient in absent[:6]))
    eventually(lambda: relay.metric("store_used_ratio", store="message") > 0.5)
    answers = [flooder.post(message(recipient, LARGEST)) for recipient in absent[6:]]
    assert [answer.status for answer in answers] == [200, 200, 413] and "its share" in answers[2].json["error"]
    assert ada.send(message(absent[0]))["success"] == [absent[0].number]


def test_a_full_store_refuses_messages_and_uploads_and_serves_what_it_has(start_relay, phones):
    relay = start_relay(MESSAGE_MAX_BYTES=1000, ATTACHMENT_STORE_MAX_BYTES=1000)
    [ada] = phones(1, relay.http)

    def at(method, location, body=None):
        return at_location(method, f"{relay.http.url}/v1/{location.split('/v1/')[1]}", relay.http.ca_file, body)

    attachment, location = ada.allocate()
    assert at("PUT", location, bytes(1001)).status == 200
    ada.send(*[message(ada, b"")] * 3)
    eventually(lambda: relay.metric("message_stored_bytes") > 1000 and relay.metric("attachment_stored_bytes") == 1001)
    for refused in ada.post(message(ada)), ada.post(message(new_number())), at("PUT", ada.allocate()[1], b"x"):
        assert refused.status == 503 and "Retry-After" in refused.headers
    assert at("GET", ada.locate(attachment)).body == bytes(1001)
    assert len(ada.receive()) == 3


def test_in_the_stores_second_half_an_upload_is_cut_off_at_its_accounts_share(start_relay, phones, stack, database):
    relay = start_relay(ATTACHMENT_STORE_MAX_BYTES=1 << 30, RATE_LIMITS="on")
    [ada, ben] = phones(2, relay.http)
    large = "INSERT INTO relay.uploads VALUES (gen_random_uuid(), 1, 600 << 20, now() + interval '1 day')"
    stack.sql(large, database=database)
    relay = start_relay(ATTACHMENT_STORE_MAX_BYTES=1 << 30, RATE_LIMITS="on")
    eventually(lambda: relay.metric("store_used_ratio", store="attachment") > 0.5)

    def upload(phone, size):
        location = f"{relay.http.url}/v1/{phone.allocate()[1].split('/v1/')[1]}"
        return at_location("PUT", location, relay.http.ca_file, bytes(size)).status

    assert [upload(ada, 6 << 20), upload(ben, 1 << 20)] == [413, 200]
