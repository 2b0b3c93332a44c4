"""Attachments in SeaweedFS, an S3 server that checks signatures."""

import contextlib
import json
import os
import shutil
import subprocess

import pytest

from clients.http import Http
from support.process import free_port
from support.waiting import eventually

KEYS = {"accessKey": "sealpost", "secretKey": "test/secret+key"}


@pytest.fixture
def s3_url(tmp_path):
    if not shutil.which("weed"):
        pytest.skip("SeaweedFS's weed is not on the PATH")
    identities = [{"name": "relay", "credentials": [KEYS], "actions": ["Admin", "Read", "Write"]}]
    (tmp_path / "s3.json").write_text(json.dumps({"identities": identities}))
    ports = {f"{p}.port{kind}": free_port() for p in ["master", "volume", "filer", "s3"] for kind in ["", ".grpc"]}
    flags = ports | {"ip": "127.0.0.1", "ip.bind": "127.0.0.1", "master.telemetry": "false", "s3.port.iceberg": 0}
    flags |= {"dir": tmp_path, "filer.localSocket": "filer.sock", "s3.localSocket": "s3.sock", "s3.config": "s3.json"}
    flags |= {"master.peers": "none", "master.volumeSizeLimitMB": 16, "volume.max": 16}
    command = ["weed", "server", "-s3", *(f"-{name}={value}" for name, value in flags.items())]
    store = Http(f"http://127.0.0.1:{ports['s3.port']}")

    def is_up():
        with contextlib.suppress(ConnectionError):
            return store.get("/").status

    with (tmp_path / "weed.log").open("w") as log:
        server = subprocess.Popen(command, cwd=tmp_path, stdout=log, stderr=log)
    try:
        eventually(is_up, seconds=90)
        assert Http(f"http://127.0.0.1:{ports['filer.port']}").post("/buckets/attachments/").status == 201
        yield store.url
    finally:
        server.kill()
        server.wait()


def test_an_attachment_goes_through_the_bucket(s3_url, start, phone):
    keys = {"S3_ACCESS_KEY": KEYS["accessKey"], "S3_SECRET_KEY": KEYS["secretKey"]}
    ada = phone(start("relay-mailbox", S3_URL=s3_url, S3_BUCKET="attachments", S3_REGION="us-east-1", **keys).http)
    blob = os.urandom(1 << 20)
    attachment = ada.upload(blob)
    location = ada.locate(attachment)
    assert location.startswith(f"{s3_url}/attachments/{attachment}?")
    assert ada.fetch(location).body == blob
    assert ada.fetch(location.replace("Expires=3600", "Expires=3601")).status == 403
    assert ada.put(location, b"other").status == 403
    assert ada.call("GET", "/attachments/1").status == 404
