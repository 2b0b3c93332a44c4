"""The dispatcher's CPU for a notification request of one entry, up to the commit of its outbox row."""

import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

from clients.status import Installation, Server, request
from rows.row import SECONDS, Row
from rows.tools import CLIENTS

INSTALLATIONS, REQUESTS = 200, 1500 * SECONDS


def verification_microseconds():
    command = ["openssl", "speed", "-mr", "-seconds", str(SECONDS), "ecdsap256"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return 1e6 / float(re.search(r"^\+F4:.*:([\d.]+)$", report, re.M)[1])


def post_all(connection, envelopes):
    """wrk will not do: each request needs a signature of its own, or it would be a duplicate."""
    deadline, answers = time.monotonic() + 60 * SECONDS, []
    for data in envelopes:
        assert time.monotonic() < deadline
        connection.request("POST", "/v1/status", data)
        answers.append(connection.getresponse().read())
    return answers


def notify(stack):
    database = stack.new_database()
    # With no provider and no development outbox the rows stay queued, so that sending them is not counted.
    with stack.replica("push-dispatcher", DATABASE_URL=database, DEV=None) as dispatcher:
        server = Server(dispatcher.http)
        phones = [Installation(server).registered() for _ in range(INSTALLATIONS)]

        def queued():
            return stack.sql("SELECT count(*) FROM outbox.deliveries", database=database)[0][0]

        def microseconds():
            envelopes = [request(phones[number % INSTALLATIONS].notification()) for number in range(REQUESTS)]
            connections = [dispatcher.http.connect() for _ in range(CLIENTS)]
            for connection in connections:
                connection.connect()
            rows, cpu = queued(), dispatcher.cpu_seconds()
            with ThreadPoolExecutor(CLIENTS) as pool:
                answers = sum(pool.map(post_all, connections, [envelopes[n::CLIENTS] for n in range(CLIENTS)]), [])
            cpu = dispatcher.cpu_seconds() - cpu
            for connection in connections:
                connection.close()
            assert queued() - rows == REQUESTS and all(server.open(answer).reports[0].success for answer in answers)
            return cpu * 1e6 / REQUESTS

        yield microseconds, verification_microseconds


ROWS = [Row("status-notify", notify, "µs of CPU", at_most=3)]
