import pytest

from clients.gorush import android, device_token, ios
from clients.mailbox import Device, apns_token
from support.providers.apns import refusal
from support.waiting import eventually

LANE = "apns/default/production"


def fill(dispatch, count, state):
    dispatch.sql(
        "INSERT INTO outbox.deliveries (id, lane, state, created_at, due_at, settled_at)"
        " SELECT lpad(to_hex(n), 32, '0')::uuid, %s, %s, now(), 'infinity', now() - n * interval '1 ms'"
        " FROM generate_series(1, %s) AS n",
        *[LANE, state, count],
    )


@pytest.mark.parametrize("limit", [50, pytest.param(None, marks=pytest.mark.slow)])
def test_a_full_lane_refuses_the_api_and_not_our_own_services(dispatch, apns, fcm, token, limit):
    settings = apns.settings() | fcm.settings() | {"PUSH_MAX_BACKLOG": limit}
    body = {"notifications": [android(token), ios(token)]}
    assert dispatch.start(settings).api.post(body, "?sync=true", key="before").status == 200
    fill(dispatch, (limit or 1_000_000) + 1, "pending")
    api = dispatch.start(settings).api
    eventually(lambda: dispatch.process.metric("outbox_pending", lane=LANE), 60)

    answer = api.post(body)
    assert (answer.status, answer.json["code"]) == (503, 503) and answer.headers["Retry-After"]
    assert api.post(body, key="before").status == 200 and dispatch.count("lane = 'fcm/default/api'") == 1
    assert api.fate(android(token))[0] == "sent"
    relay = dispatch.service("relay-mailbox", {}).http
    sender, receiver = Device(relay, token=apns_token()), Device(relay)
    receiver.read(link := sender.share())
    receiver.update(link)
    apns.wait_for(sender.token["tokenData"])

    dispatch.sql("DELETE FROM outbox.deliveries WHERE id = lpad('1', 32, '0')::uuid")
    eventually(lambda: api.post(body).status == 200, 60)


@pytest.mark.slow
def test_only_the_newest_million_sent_rows_are_kept(dispatch):
    fill(dispatch.start({}), 1_000_100, "sent")
    dispatch.start({})
    eventually(lambda: dispatch.count() == 1_000_000, 90)
    assert dispatch.count(f"id > '{1_000_000:032x}'") == 0


def test_counters_span_replicas_and_restarts_and_no_request_writes_them(dispatch, apns, fcm):
    settings, tokens = apns.settings() | fcm.settings(), [device_token() for _ in range(6)]
    apns.script[tokens[0]] = [refusal(400, "BadPriority")]
    for notification in [ios(*tokens[:4]), android(*tokens[4:])]:
        dispatch.start(settings).api.push(notification, sync=True)
        dispatch.process.kill()
    dispatch.sql("DELETE FROM outbox.deliveries")

    api, versions = dispatch.start(settings).api, "SELECT xmin::text FROM outbox.tallies ORDER BY channel, shard"
    before = dispatch.sql(versions)
    with apns.down():
        api.push(ios(tokens[1]))
        counts = api.get("/stat/app").json
        assert dispatch.sql(versions) == before
    assert counts.pop("version") and counts.pop("busy_workers") in (0, 1)
    assert counts == {"submitted_tasks": 7, "total_count": 7, "success_tasks": 5, "failure_tasks": 1} | {
        "ios": {"push_success": 3, "push_error": 1},
        "android": {"push_success": 2, "push_error": 0},
        "huawei": {"push_success": 0, "push_error": 0},
    }
