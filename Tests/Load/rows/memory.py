"""Resident memory. Where the target is a size, that size is the baseline."""

import contextlib
import resource
import time

from clients.mailbox import Device, path_of
from mixed import mixed_requests
from rows.row import Row
from rows.tools import wrk
from support.process import PREFIXES
from support.waiting import eventually

POLLS, POLLS_OF_A_MAILBOX = 10_000, 4
REQUESTS = 1_000_000


def idle(stack):
    """The largest of the four, once each has run its first jobs."""
    with contextlib.ExitStack() as running:
        database = stack.new_database()
        replicas = [running.enter_context(stack.replica(name, DATABASE_URL=database)) for name in PREFIXES]
        time.sleep(2)
        yield lambda: max(replica.resident_bytes() for replica in replicas) / 1e6, lambda: 50


def long_polls(stack):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    with stack.replica("relay-mailbox", DATABASE_URL=stack.new_database()) as relay, contextlib.ExitStack() as sockets:
        sender = Device(relay.http)
        mailboxes = [sender.create() for _ in range(POLLS // POLLS_OF_A_MAILBOX)]

        def for_each():
            before = relay.resident_bytes()
            for created in mailboxes * POLLS_OF_A_MAILBOX:
                headers = sender.headers() | {"If-None-Match": created.headers["ETag"], "Prefer": "wait=50"}
                connection = sockets.enter_context(contextlib.closing(relay.http.connect()))
                connection.request("POST", path_of(created.json["urlLink"]), headers=headers)
            eventually(lambda: relay.metric("mailbox_waiters") == POLLS)
            return (relay.resident_bytes() - before) / POLLS / 1e3

        yield for_each, lambda: 50


def steady(stack):
    """After a million mixed requests, against after the first tenth of them. The sweep must keep up meanwhile."""
    with stack.replica("relay-mailbox", DATABASE_URL=(database := stack.new_database())) as relay:
        requests, sizes, done = mixed_requests(relay.http, 3600), [], 0
        while done < REQUESTS:
            done += wrk(relay.http, requests).requests
            sizes += [relay.resident_bytes() / 1e6] if done >= REQUESTS / 10 else []
        overdue = "SELECT count(*) FROM relay.mailboxes WHERE expires_at < now() - interval '75 s'"
        assert stack.sql(overdue, database=database) == [(0,)]
        yield lambda: sizes[-1], lambda: sizes[0]


ROWS = [
    Row("memory-idle", idle, "MB", at_most=1, rounds=1),
    Row("memory-long-poll", long_polls, "KB", at_most=1, rounds=1),
    Row("memory-steady", steady, "MB", at_most=1.1, rounds=1),
]
