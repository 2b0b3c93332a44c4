"""The clients that people have."""

import json
import re
import subprocess

import pytest

from clients.mailbox import Device, new_id, payload


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=60).stdout


@pytest.fixture
def body(tmp_path):
    def body(size):
        (tmp_path / "body").write_text(json.dumps(Device(None).creation(payload=payload(bytes(size)))))
        return str(tmp_path / "body")

    return body


@pytest.mark.parametrize("version", ["1.1", "2"])
@pytest.mark.parametrize("size, status", [(200_000, 200), (2_000_000, 413)])
def test_curl(relay, body, version, size, status):
    command = ["curl", "-sS", "--noproxy", "*", f"--http{version}", "--cacert", relay.ca_file, "-o", "/dev/null"]
    command += ["-H", f"Device-Claim: {new_id()}", "-d", f"@{body(size)}", "-w", "%{http_version} %{http_code}"]
    assert output(*command, f"{relay.url}/v1/m") == f"{version} {status}"


@pytest.mark.parametrize("options", [["-m100"], ["--h1", "-m4"]], ids=["http2", "pipelined"])
def test_h2load(relay, body, options):
    report = output(
        "h2load", "-n600", "-c3", *options, "-d", body(1000), "-H", f"Device-Claim: {new_id()}", f"{relay.url}/v1/m"
    )
    assert "600 succeeded" in report and "600 2xx" in report


def test_wrk(relay):
    report = output("wrk", "-t1", "-c8", "-d1s", "--timeout", "10s", Device(relay).share())
    assert int(re.search(r"(\d+) requests in", report)[1]) > 0
    assert "Non-2xx" not in report and "Socket errors" not in report


def test_plain_http_behind_a_proxy(start):
    plain = start("relay-mailbox", TLS="off", TLS_CERT_FILE=None, TLS_KEY_FILE=None).http
    path = Device(plain).share()[-42:]
    assert "10 2xx" in output("h2load", "-n10", plain.url + path)
