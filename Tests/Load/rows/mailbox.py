"""Each row has a relay and a database to itself, so no dispatcher shares its cores."""

import contextlib
import os

from clients.http import KeptHttp
from clients.mailbox import Device, apns_token, path_of, payload
from rows.row import Row
from rows.tools import CLIENTS, insert_baseline, select_baseline, wrk

MAILBOXES = 1000


def kilobyte():
    return payload(os.urandom(1024))


@contextlib.contextmanager
def relay(stack):
    database = stack.new_database()
    with stack.replica("relay-mailbox", DATABASE_URL=database) as replica:
        yield KeptHttp(replica.http), database


def rate_of_writes(stack, database, table, http, requests):
    """Each answer must have left a row. So may the requests that were under way at the end."""
    [(before,)] = stack.sql(f"SELECT count(*) FROM {table}", database=database)
    load = wrk(http, requests)
    [(after,)] = stack.sql(f"SELECT count(*) FROM {table}", database=database)
    assert load.requests <= after - before <= load.requests + 2 * CLIENTS, (load, after - before)
    return load.rate


def bound_mailboxes(http):
    """The path of each, and its Receiver."""
    for _ in range(MAILBOXES):
        link, receiver = Device(http, token=apns_token()).share(payload=kilobyte()), Device(http)
        assert receiver.read(link).status == 200
        yield path_of(link), receiver


def create(stack):
    with relay(stack) as (http, database):
        sender = Device(http, token=apns_token(), claim="FRESH_UUID")
        requests = [("POST", "/v1/m", sender.headers("FRESH_UUID"), sender.creation(payload=kilobyte()))]
        yield lambda: rate_of_writes(stack, database, "relay.mailboxes", http, requests), insert_baseline(stack)


def read(stack):
    with relay(stack) as (http, _):
        requests = [("POST", path, receiver.headers("FRESH_UUID"), None) for path, receiver in bound_mailboxes(http)]
        yield lambda: wrk(http, requests).rate, select_baseline(stack, MAILBOXES)


def update(stack):
    with relay(stack) as (http, database):
        requests = [
            ("PUT", path, receiver.headers("FRESH_UUID"), {"payload": kilobyte()})
            for path, receiver in bound_mailboxes(http)
        ]
        yield lambda: rate_of_writes(stack, database, "outbox.deliveries", http, requests), insert_baseline(stack)


ROWS = [
    Row("mailbox-create", create, "a second", at_least=0.8),
    Row("mailbox-read", read, "a second", at_least=0.3),
    Row("mailbox-update", update, "a second", at_least=0.4),
]
