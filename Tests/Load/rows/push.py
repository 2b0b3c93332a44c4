"""nghttpd plays APNs, both for the dispatcher and for h2load. Each row has a database to itself."""

import contextlib
import re
import resource
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import quantiles

from clients.gorush import TOPIC, device_token, ios
from clients.http import KeptHttp
from clients.mailbox import Device, path_of, payload
from rows.row import SECONDS, Row
from rows.tools import OPENING_SECONDS, wrk
from support.dispatch import Dispatch
from support.process import free_port
from support.providers.credentials import Authority, new_key, pem

TOKEN = device_token()
BASELINE_REQUESTS = 25_000 * SECONDS
MAILBOXES = 200


class Rig(contextlib.ExitStack):
    def __init__(self, stack, history=0):
        """Each round starts with `history` sent rows."""
        super().__init__()
        folder, port = Path(self.enter_context(tempfile.TemporaryDirectory())), free_port()
        authority = Authority(folder)
        # nghttpd answers a POST with the file at its path, and 404 without one.
        (folder / "3" / "device").mkdir(parents=True)
        (folder / "3" / "device" / TOKEN).touch()
        identity = authority.identity_file()
        command = ["nghttpd", "-a", "127.0.0.1", "-m", "1000", "-d", folder, str(port), identity, identity]
        self.callback(self.enter_context(subprocess.Popen(command)).kill)
        self.url, self.body = f"https://127.0.0.1:{port}", authority.write(b'{"aps":{"alert":"Hello"}}')
        self.settings = {"APNS_URL": self.url, "APNS_SANDBOX_URL": self.url, "APNS_TOPIC": TOPIC}
        self.settings |= {"APNS_KEY_FILE": authority.write(pem(new_key())), "APNS_KEY_ID": "K", "APNS_TEAM_ID": "T"}
        self.settings |= {"OUTBOX_BACKOFF_SCALE": None}
        self.dispatch = self.enter_context(Dispatch(stack, authority)).start(self.settings)
        self.history = history
        self.dispatch.sql(
            "INSERT INTO outbox.deliveries (id, lane, state, created_at, settled_at)"
            " SELECT lpad(to_hex(n), 32, '0')::uuid, 'apns', 'sent', now(), now() FROM generate_series(1, %s) AS n",
            history,
        )

    def h2load(self):
        """Requests a second, and µs of its CPU for each."""
        command = ["h2load", "-c1", "-m100", f"-n{BASELINE_REQUESTS}", "-d", self.body, f"{self.url}/3/device/{TOKEN}"]
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        cpu = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
        assert f"{BASELINE_REQUESTS} 2xx" in report, report
        return float(re.search(r"finished in .*, ([\d.]+) req/s", report)[1]), cpu / BASELINE_REQUESTS * 1e6

    def empty(self):
        if not self.history:
            return self.dispatch.sql("TRUNCATE outbox.deliveries")
        self.dispatch.sql("DELETE FROM outbox.deliveries WHERE position > %s", self.history)
        self.dispatch.sql("VACUUM ANALYZE outbox.deliveries")

    def drained(self, at_least):
        """Waits until APNs has every row, each from its first attempt. Returns their number, and when that was."""
        deadline = time.monotonic() + 120
        while self.dispatch.sql("SELECT 1 FROM outbox.deliveries WHERE state = 'pending' LIMIT 1"):
            assert not self.dispatch.outcomes("retry") + self.dispatch.outcomes("alert"), self.dispatch.process.log
            assert time.monotonic() < deadline, "The outbox does not drain."
            time.sleep(0.25)
        [(count, wrong, end)] = self.dispatch.sql(
            "SELECT count(*), count(*) FILTER (WHERE state <> 'sent' OR attempts > 1),"
            " extract(epoch FROM max(settled_at))::float FROM outbox.deliveries WHERE position > %s",
            self.history,
        )
        assert count >= at_least > 0 and not wrong, (count, at_least, wrong)
        return count, end

    def push(self, size):
        """Pushes a second, and µs of the dispatcher's CPU for each."""
        self.empty()
        api, process, before = self.dispatch.api, self.dispatch.process, []
        call = ("POST", "/api/push", api.headers, {"notifications": [ios(TOKEN)] * size})
        calls = wrk(api.http, [call], at_start=lambda: before.extend([process.cpu_seconds(), time.time()]))
        cpu, start = before
        count, end = self.drained(calls.requests * size)
        return count / (end - start), (process.cpu_seconds() - cpu) / count * 1e6

    def drain(self, count):
        """Pushes a second, for a backlog that falls due all at once."""
        self.empty()
        self.dispatch.sql(
            "INSERT INTO outbox.deliveries (id, lane, recipient, request, created_at)"
            " SELECT lpad(to_hex(n), 32, '0')::uuid, 'apns', %s, %s, now() FROM generate_series(1, %s) AS n",
            *[TOKEN.encode(), b'apns-push-type:alert\n\n{"aps":{"alert":"Hello"}}', count],
        )
        _, end = self.drained(count)
        # The clock starts at the first push, since the dispatcher finds these rows only by its poll.
        [(start,)] = self.dispatch.sql("SELECT extract(epoch FROM min(settled_at))::float FROM outbox.deliveries")
        return count / (end - start)


def rate(size):
    def prepare(stack):
        with Rig(stack) as rig:
            yield lambda: rig.push(size)[0], lambda: rig.h2load()[0]

    return prepare


def growth(stack):
    with Rig(stack, history=1_000_000) as large, Rig(stack, history=100_000) as small:
        yield lambda size: large.push(size)[0], lambda size: small.push(size)[0]


def cpu(stack):
    with Rig(stack) as rig:
        yield lambda: rig.push(100)[1], lambda: rig.h2load()[1]


def drain(stack):
    with Rig(stack) as rig:
        yield lambda: rig.drain(100_000), lambda: rig.drain(10_000)


def latency(stack):
    """From the making of an update's row to its settling, which encloses the time from the answer to APNs."""
    with Rig(stack) as rig:
        http, requests = KeptHttp(rig.dispatch.service("relay-mailbox", {}).http), []
        for _ in range(MAILBOXES):
            sender, receiver = Device(http, token={"type": "com.apple.apns", "tokenData": TOKEN}), Device(http)
            assert receiver.read(link := sender.share()).status == 200
            requests.append(("PUT", path_of(link), receiver.headers("FRESH_UUID"), {"payload": payload(bytes(1024))}))
        start, load = time.time() + OPENING_SECONDS, wrk(http, requests)
        count, end = rig.drained(load.requests)
        half = count / (end - start) / 2

        def p99():
            rig.empty()
            paced = wrk(http, requests, rate=half)
            assert paced.rate > 0.7 * half, (paced.rate, half)
            rig.drained(paced.requests)
            waits = rig.dispatch.sql("SELECT extract(epoch FROM settled_at - created_at)::float FROM outbox.deliveries")
            return quantiles([wait for (wait,) in waits], n=100)[-1] * 1e3

        def lone_create():
            sender = Device(http, claim="FRESH_UUID")
            create = ("POST", "/v1/m", sender.headers("FRESH_UUID"), sender.creation(payload=payload(bytes(1024))))
            return 1e3 / wrk(http, [create], clients=1).rate

        yield p99, lone_create


ROWS = [
    Row("push-batched", rate(100), "a second", at_least=0.25),
    Row("push-single", rate(1), "a second", at_least=0.10),
    Row("push-cpu", cpu, "µs", at_most=7),
    Row("push-latency", latency, "ms", at_most=25),
    Row("growth-push-batched", growth, "a second", at_least=0.8, arguments=(100,)),
    Row("growth-push-single", growth, "a second", at_least=0.8, arguments=(1,)),
    Row("push-drain", drain, "a second", at_least=0.8),
]
