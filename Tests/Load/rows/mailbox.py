"""Each row has a relay and a database to itself, so no dispatcher sends its pushes."""

import contextlib
import os
from functools import cached_property, partial

from clients.http import KeptHttp
from clients.mailbox import Device, apns_token, path_of, payload
from rows.row import Row
from rows.tools import CLIENTS, insert_baseline, select_baseline, wrk

MAILBOXES = 1000


def kilobyte():
    return payload(os.urandom(1024))


def creation(http):
    sender = Device(http, token=apns_token(), claim="FRESH_UUID")
    return "POST", "/v1/m", sender.headers("FRESH_UUID"), sender.creation(payload=kilobyte())


@contextlib.contextmanager
def relay(stack):
    database = stack.new_database()
    with stack.replica("relay-mailbox", DATABASE_URL=database) as replica:
        yield replica.http, database


def rate_of_writes(stack, database, table, http, requests):
    """Each answer must have left a row. So may the requests that were under way at the end."""
    [(before,)] = stack.sql(f"SELECT count(*) FROM {table}", database=database)
    load = wrk(http, requests)
    [(after,)] = stack.sql(f"SELECT count(*) FROM {table}", database=database)
    assert load.requests <= after - before <= load.requests + 2 * CLIENTS, (load, after - before)
    return load.rate


class Work:
    """Each method but `bound` runs one round, and returns its rate."""

    def __init__(self, stack, http, database):
        self.http, self.rate_of_writes = http, partial(rate_of_writes, stack, database)

    @cached_property
    def bound(self):
        """The path of each bound mailbox, and its Receiver's headers."""
        mailboxes, http = [], KeptHttp(self.http)
        for _ in range(MAILBOXES):
            link, receiver = Device(http, token=apns_token()).share(payload=kilobyte()), Device(http)
            assert receiver.read(link).status == 200
            mailboxes.append((path_of(link), receiver.headers("FRESH_UUID")))
        return mailboxes

    def create(self):
        return self.rate_of_writes("relay.mailboxes", self.http, [creation(self.http)])

    def read(self):
        return wrk(self.http, [("POST", path, headers, None) for path, headers in self.bound]).rate

    def update(self):
        requests = [("PUT", path, headers, {"payload": kilobyte()}) for path, headers in self.bound]
        return self.rate_of_writes("outbox.deliveries", self.http, requests)


def against(baseline, kind):
    def prepare(stack):
        with relay(stack) as (http, database):
            yield partial(kind, Work(stack, http, database)), baseline(stack)

    return prepare


ROWS = [
    Row("mailbox-create", against(insert_baseline, Work.create), "a second", at_least=0.8),
    Row("mailbox-read", against(partial(select_baseline, rows=MAILBOXES), Work.read), "a second", at_least=0.7),
    Row("mailbox-update", against(insert_baseline, Work.update), "a second", at_least=0.4),
]
