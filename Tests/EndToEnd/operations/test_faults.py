"""What is promised when a store or a replica fails."""

import contextlib
import os
import signal
import subprocess
import sys

import psycopg
import pytest

from clients.mailbox import Device, bound_pair, payload
from support.faults import frozen, killed, refusing_outbox
from support.process import PREFIXES
from support.stack import BINARIES, Stack
from support.waiting import eventually, in_background


@pytest.fixture(scope="module")
def own_stack():
    with Stack.temporary() as stack:
        yield stack


@pytest.fixture
def fragile(own_stack):
    """A stack that a test may break. Its rate limits are on, since they need Redis."""
    return own_stack.up()


@pytest.mark.parametrize("fault", [killed, frozen])
def test_without_redis_requests_succeed_and_pushes_and_waiters_go_on(fragile, fault):
    relay = fragile.service("relay-mailbox")
    with fragile.replica("relay-mailbox") as other, fault(fragile.pid("redis")):
        sender, receiver, link = bound_pair(relay.http)
        tag = sender.read(link).headers["ETag"]
        waiter = in_background(lambda: sender.through(other.http).wait(link, tag, 40))
        eventually(lambda: other.metric("mailbox_waiters") == 1)
        assert receiver.update(link).status == 200
        assert len(fragile.dev_outbox.wait_for(sender.token["tokenData"])) == 1
        assert waiter.result(timeout=15).json["payload"] == payload(b"updated")
        assert relay.is_ready() and relay.metric("redis_up") == 0
        assert 429 in [Device(other.http).create().status for _ in range(90)]
    fragile.up()
    eventually(lambda: relay.metric("redis_up") == 1)


def test_a_restart_of_postgres_is_503_and_then_ready(fragile):
    relay = fragile.service("relay-mailbox")
    sender, _, link = bound_pair(relay.http)
    os.kill(fragile.pid("postgres"), signal.SIGINT)
    eventually(lambda: not (fragile.directory / "postgres/data/postmaster.pid").exists())
    for answer in sender.read(link), sender.create():
        assert (answer.status, answer.json) == (503, {"error": "The database is not available."})
        assert "Retry-After" in answer.headers and "Mailbox-Request-ID" in answer.headers
    assert [relay.operations.get(path).status for path in ("/healthz", "/readyz")] == [200, 503]
    with fragile.replica("relay-mailbox", wait=False) as late:
        eventually(lambda: "waiting for the database" in late.log)
        assert sender.through(late.http).read(link).status == 503
        fragile.up()
        eventually(late.is_ready, seconds=10)
    assert fragile.pid("relay-mailbox") == relay.pid
    eventually(lambda: sender.read(link).status == 200, seconds=10)


def test_a_frozen_postgres_is_503_and_hangs_nobody(fragile):
    relay = fragile.service("relay-mailbox")
    sender, _, link = bound_pair(relay.http)
    with frozen(fragile.pid("postgres")):
        futures = [in_background(call) for call in [sender.create, lambda: sender.read(link)] * 4]
        assert not relay.is_ready()
        assert [future.result(timeout=15).status for future in futures] == [503] * 8
    eventually(lambda: sender.read(link).status == 200)


def test_if_the_outbox_row_fails_the_whole_update_rolls_back(stack, start):
    database = stack.new_database()
    sender, receiver, link = bound_pair(start("relay-mailbox", DATABASE_URL=database).http)
    with refusing_outbox(stack, database):
        assert receiver.update(link, receiver.claim).status == 500
        assert sender.read(link).json["payload"] == payload()
    assert receiver.update(link, receiver.claim).status == 200


def test_no_acknowledged_create_is_lost_to_kill_9_under_load(start, relay):
    replica, acknowledged = start("relay-mailbox"), []
    sender = Device(replica.http)

    def write():
        with contextlib.suppress(Exception):
            for _ in range(2000):
                acknowledged.append(sender.share())

    writers = [in_background(write) for _ in range(8)]
    eventually(lambda: len(acknowledged) >= 100)
    replica.kill()
    for writer in writers:
        writer.result()
    assert {sender.through(relay).read(link).status for link in acknowledged} == {200}


def test_a_busy_pool_leaves_the_replica_ready(stack, start):
    database = stack.new_database()
    replica = start("relay-mailbox", DATABASE_URL=database, DATABASE_POOL=1)
    sender = Device(replica.http)
    link = sender.share()
    with psycopg.connect(database) as blocker:
        blocker.execute("LOCK relay.mailboxes")
        futures = [in_background(call) for call in (sender.create, lambda: sender.read(link), sender.create)]
        eventually(lambda: replica.metric("database_waiting") > 0)
        assert replica.is_ready()
    assert [future.result().status for future in futures] == [200] * 3


def test_sigterm_drains_before_it_stops(start):
    replica = start("relay-mailbox", DRAIN_SECONDS=2)
    status = in_background(replica.terminate)
    eventually(lambda: not replica.is_ready())
    assert Device(replica.http).create().status == 200
    assert status.result() == 0


@pytest.mark.parametrize("service", PREFIXES)
def test_no_library_is_torn_down_under_the_threads_that_still_run(service):
    traced = os.environ | {"LD_DEBUG": "files"}

    def tears_down(program):
        ended = subprocess.run([program, "--version"], env=traced, capture_output=True, check=True)
        return b"calling fini" in ended.stderr

    assert tears_down(sys.executable) and not tears_down(BINARIES / service)


def test_replicas_that_start_together_migrate_once(stack, start):
    database = stack.new_database()
    replicas = [start(name, wait=False, DATABASE_URL=database) for name in ["relay-mailbox", "push-dispatcher"] * 4]
    for replica in replicas:
        assert "waiting for the database" not in replica.wait_until_ready().log
