"""wrk and pgbench, both with 64 clients on loopback."""

import json
import os
import random
import re
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from rows.row import SECONDS
from support.waiting import in_background

CLIENTS = 64
OPENING_SECONDS = 1
SCRIPT = Path(__file__).with_name("rotate.lua")


@dataclass
class Load:
    requests: int
    seconds: float

    @property
    def rate(self):
        return self.requests / self.seconds


def wrk(http, requests, seconds=SECONDS, clients=CLIENTS, rate=0, at_start=lambda: None):
    """Sends (method, path, headers, body) requests in rotation, with a fresh UUID for each `FRESH_UUID` in them.

    A `rate` holds them to so many a second. Any 4xx or 5xx fails the run. As with pgbench, the clock starts once
    the connections have had time to open, and `at_start` is called then.
    """

    def raw(method, path, headers, body):
        body = b"" if body is None else json.dumps(body).encode()
        fields = {"Host": http.host, "Content-Length": len(body.replace(b"FRESH_UUID", bytes(36)))} | headers
        lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in fields.items()), "", ""]
        return "\r\n".join(lines).encode() + body

    start, seed = time.monotonic() + OPENING_SECONDS, random.SystemRandom().getrandbits(31)
    command = ["wrk", "-t1", f"-c{clients}", f"-d{OPENING_SECONDS + seconds}s", "--timeout", "10s", "-s", SCRIPT]
    command += [http.url.replace("//localhost:", "//127.0.0.1:"), "--", str(seed), str(start), str(rate)]
    text = b"\0".join(raw(*request) for request in requests)
    run = in_background(lambda: subprocess.run(command, input=text, capture_output=True, check=True))
    time.sleep(max(start - time.monotonic(), 0))
    at_start()
    report = run.result().stdout
    result = json.loads(report.splitlines()[-1])
    assert result["wrong"] == 0, report.decode()
    return Load(result["requests"], result["seconds"])


def pgbench(database, script):
    command = ["pgbench", "-n", "-M", "prepared", f"-c{CLIENTS}", f"-T{SECONDS}", "-f", "-", database]
    report = subprocess.run(command, input=script, capture_output=True, text=True, check=True).stdout
    return float(re.search(r"tps = ([\d.]+) \(without initial connection time\)", report)[1])


def baseline_table(stack, rows=0):
    database = stack.new_database()
    stack.sql("CREATE TABLE baseline (id bigserial PRIMARY KEY, payload bytea NOT NULL)", database=database)
    stack.sql(
        "INSERT INTO baseline (payload) SELECT %s FROM generate_series(1, %s)",
        os.urandom(1024),
        rows,
        database=database,
    )
    return database


def insert_baseline(stack):
    """A function that measures one 1 KB insert."""
    database = baseline_table(stack)
    return lambda: pgbench(database, f"INSERT INTO baseline (payload) VALUES ('\\x{os.urandom(1024).hex()}');")


def select_baseline(stack, rows):
    """A function that measures one select of 1 KB by primary key."""
    database = baseline_table(stack, rows)
    return lambda: pgbench(database, f"\\set id random(1, {rows})\nSELECT payload FROM baseline WHERE id = :id;")
