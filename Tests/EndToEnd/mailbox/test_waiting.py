import pytest

from clients.mailbox import path_of, payload
from support.waiting import eventually, in_background


@pytest.fixture
def replica(start):
    return start("relay-mailbox")


def waiting(replica, device, link, seconds=40):
    """A future for a read that the replica is now holding back."""
    count, tag = replica.metric("mailbox_waiters"), device.read(link).headers["ETag"]
    future = in_background(lambda: device.through(replica.http).wait(link, tag, seconds))
    eventually(lambda: replica.metric("mailbox_waiters") == count + 1)
    return future


def test_each_update_bind_and_relinquish_is_a_new_version(sender, receiver):
    created = sender.create()
    link = created.json["urlLink"]
    assert sender.read(link).headers["ETag"] == created.headers["ETag"]
    tags = [answer.headers["ETag"] for answer in (created, receiver.read(link), receiver.update(link))]
    receiver.relinquish(link)
    assert len({*tags, sender.read(link).headers["ETag"]}) == 4


def test_a_known_tag_gets_412(sender, link):
    tag = sender.read(link).headers["ETag"]
    for listed in tag, f"W/{tag}", f'"x", {tag}':
        answer = sender.read(link, {"If-None-Match": listed, "Prefer": "wait=soon"})
        assert (answer.status, answer.headers["ETag"], answer.headers["Preference-Applied"]) == (412, tag, None)
    assert sender.wait(link, '"other"', 40).status == 200


def test_a_wait_ends_at_its_deadline(sender, link):
    tag = sender.read(link).headers["ETag"]
    answer = sender.read(link, {"If-None-Match": tag, "Prefer": "respond-async, Wait = 1; x=y"})
    assert (answer.status, answer.headers["Preference-Applied"]) == (412, "wait=1")


def test_a_write_through_another_replica_wakes_the_waiter(replica, sender, receiver, link):
    future = waiting(replica, sender, link, seconds=10**30)
    receiver.update(link)
    # Sooner than the 5 s at which it would look for itself.
    answer = future.result(timeout=3)
    assert (answer.json["payload"], answer.headers["Preference-Applied"]) == (payload(b"updated"), "wait=50")


def test_a_waiting_sender_gets_a_read_receipt(replica, sender, receiver):
    link = sender.share()
    future = waiting(replica, sender, link)
    receiver.read(link)
    assert future.result(timeout=3).json["isClaimed"] is True


def test_deletion_and_expiry_end_a_wait(replica, sender, link):
    deleted, expired = waiting(replica, sender, link), waiting(replica, sender, sender.share(ttl=2))
    sender.delete(link)
    assert (deleted.result(timeout=3).status, expired.result(timeout=4).status) == (404, 404)


def test_a_waiter_does_not_take_back_what_it_relinquished(replica, sender, receiver, link):
    future = waiting(replica, receiver, link)
    receiver.relinquish(link)
    assert future.result(timeout=3).status == 401
    assert sender.read(link).json["isClaimed"] is False


def test_a_ninth_waiter_is_refused_and_shutdown_answers_the_rest(replica, sender, stranger, link):
    futures, tag = [waiting(replica, sender, link) for _ in range(8)], sender.read(link).headers["ETag"]
    refused = sender.through(replica.http).wait(link, tag, 40)
    assert refused.status == 429 and int(refused.headers["Retry-After"]) > 0
    assert stranger.through(replica.http).wait(link, tag, 40).status == 401
    assert replica.terminate() == 0
    assert [future.result().status for future in futures] == [412] * 8


def test_a_waiter_ends_with_its_connection(replica, sender, link):
    headers = sender.headers() | {"If-None-Match": sender.read(link).headers["ETag"], "Prefer": "wait=50"}
    connection = replica.http.connect()
    connection.request("POST", path_of(link), headers=headers)
    eventually(lambda: replica.metric("mailbox_waiters") == 1)
    connection.close()
    eventually(lambda: replica.metric("mailbox_waiters") == 0, seconds=3)
