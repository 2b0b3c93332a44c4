"""A bounded mix of requests, for a relay of your own. Its mailboxes hold no push token, and soon expire.

The relay needs SEALPOST_RATE_LIMITS=off, since any refusal fails the run.
"""

import argparse
import os
import sys

from clients.http import Http, KeptHttp
from clients.mailbox import Device, path_of, payload
from rows.tools import wrk

MAILBOXES = 200


def mixed_requests(http, lifetime):
    """For each create, three reads, an update and a preview. `lifetime` is that of the mailboxes which are read."""
    fields, requests = {"ttl": str(lifetime), "payload": payload(os.urandom(1024))}, []
    http = KeptHttp(http)
    for _ in range(MAILBOXES):
        creator, receiver = Device(http, claim="FRESH_UUID"), Device(http)
        link = Device(http).share(**fields)
        assert receiver.read(link).status == 200
        path, headers = path_of(link), receiver.headers("FRESH_UUID")
        requests += [("POST", "/v1/m", creator.headers("FRESH_UUID"), creator.creation(**fields | {"ttl": "5"}))]
        requests += [("POST", path, headers, None)] * 3
        requests += [("PUT", path, headers, {"payload": fields["payload"]}), ("GET", path, {}, None)]
    return requests


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="such as https://relay.example.com")
    parser.add_argument("--ca-file", help="roots to trust, in place of the system's")
    parser.add_argument("--seconds", type=int, default=10, choices=range(1, 601), metavar="1..600")
    parser.add_argument("--clients", type=int, default=64, choices=range(1, 1001), metavar="1..1000")
    arguments = parser.parse_args()
    relay = Http(arguments.url, arguments.ca_file)
    try:
        load = wrk(relay, mixed_requests(relay, arguments.seconds + 120), arguments.seconds, clients=arguments.clients)
    except AssertionError as refusal:
        sys.exit(f"The relay refused a request. Does it have SEALPOST_RATE_LIMITS=off?\n{refusal}")
    except OSError as error:
        sys.exit(f"The run failed: {error}")
    print(f"{load.requests:,} requests, none refused: {load.rate:,.0f} a second")
