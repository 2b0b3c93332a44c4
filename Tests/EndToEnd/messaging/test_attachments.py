import hmac
import os
import time
from functools import partial
from urllib.parse import urlsplit

import pytest

from clients.messaging import at_location
from support.process import free_port
from support.waiting import eventually, simultaneously

CHUNK = 256 * 1024


@pytest.mark.parametrize("size", [0, 1, CHUNK, 3 * CHUNK + 1])
def test_an_attachment_comes_back_whole(ada, ben, size):
    blob = os.urandom(size)
    attachment = ada.upload(blob)
    answer = at_location("GET", ben.locate(attachment), ben.http.ca_file, headers={"Range": "bytes=0-0"})
    assert isinstance(attachment, str) and (answer.status, answer.body) == (200, blob)
    headers = [answer.headers[name] for name in ["Content-Type", "Content-Length", "X-Content-Type-Options"]]
    assert headers == ["application/octet-stream", str(size), "nosniff"]


def test_the_first_complete_upload_wins(ada):
    attachment, location = ada.allocate()
    assert ada.download(attachment).status == 404
    blobs = [os.urandom(3 * CHUNK) for _ in range(4)]
    statuses = [answer.status for answer in simultaneously([partial(ada.put, location, blob) for blob in blobs])]
    assert sorted(statuses) == [200, 409, 409, 409]
    assert ada.put(location, bytes(16 << 20)).status == 409
    assert ada.download(attachment).body == blobs[statuses.index(200)]


def test_a_broken_upload_can_be_retried_at_once(ada, relay, stack):
    attachment, location = ada.allocate()
    url, blob = urlsplit(location), os.urandom(2 * CHUNK + 5)
    chunks = "SELECT 1 FROM relay.upload_chunks JOIN relay.uploads ON id = upload_id WHERE attachment_id = %s"
    with relay.socket() as connection:
        head = f"PUT {url.path}?{url.query} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {4 * CHUNK}\r\n\r\n"
        connection.sendall(head.encode() + bytes(3 * CHUNK))
        eventually(lambda: stack.sql(chunks, int(attachment)))
    assert ada.download(attachment).status == 404
    assert ada.put(location, iter([blob[:7], blob[7:]])).status == 200
    assert ada.download(attachment).body == blob


def test_a_location_is_good_for_its_method_id_and_hour_only(ada, relay, stack):
    def signed(attachment, expires):
        signature = hmac.new(stack["ATTACHMENT_KEY"].encode(), f"GET\n{attachment}\n{expires}".encode(), "sha256")
        return f"{relay.url}/v1/blobs/{attachment}?expires={expires}&signature={signature.hexdigest()}"

    attachment, (other, for_put), now = ada.upload(b"blob"), ada.allocate(), int(time.time())
    good = signed(attachment, now + 600)
    assert ada.fetch(good).body == b"blob"
    later = good.replace(f"={now + 600}&", f"={now + 601}&")
    for bad in [signed(attachment, now - 1), later, good.replace(attachment, other), good.split("&")[0], for_put]:
        assert ada.fetch(bad).status == 403
    assert ada.put(ada.locate(other), b"blob").status == 403


def test_an_unknown_id_is_404(ada):
    known = ada.upload(b"")
    for attachment in ["1", "0", "-1", "x", str(2**63), f"+{known}", f"{known}?relay=nowhere"]:
        assert ada.call("GET", f"/attachments/{attachment}").status == 404


def test_an_oversize_upload_is_413_and_can_be_retried(phone, start):
    port = free_port()
    settings = {"ATTACHMENT_MAX_BYTES": 1000, "ATTACHMENT_KEY": None, "RELAY_URL": f"https://localhost:{port}"}
    ada = phone(start("relay-mailbox", port=port, **settings).http)
    _, location = ada.allocate()
    for body in [bytes(1001), iter([bytes(600)] * 2)]:
        answer = ada.put(location, body)
        assert answer.status == 413 and "Retry-After" not in answer.headers
    assert ada.put(location, bytes(1000)).status == 200
