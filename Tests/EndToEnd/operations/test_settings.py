import json
import re
import shutil
import signal
import ssl
import subprocess

import pytest

from clients.mailbox import Device
from support.process import PREFIXES, outside_settings
from support.stack import BINARIES, ROOT
from support.waiting import eventually


def run(name, *arguments, environment=None):
    environment = outside_settings() | (environment or {})
    return subprocess.run([BINARIES / name, *arguments], env=environment, capture_output=True, text=True, timeout=20)


@pytest.mark.parametrize("name", PREFIXES)
def test_every_service_answers_its_health_routes(stack, name):
    service = stack.service(name)
    assert [service.operations.get(path).status for path in ("/healthz", "/readyz", "/metrics")] == [200] * 3
    assert service.http.get("/readyz").status == 404
    assert service.metric("redis_up") == 1 and service.metric("tls_certificate_expiry_timestamp_seconds") > 0
    assert run(name, "--health-check", environment=stack.environment).returncode == 0
    assert all(json.loads(line)["service"] == name for line in service.log.splitlines())


def test_bad_settings_are_all_named_and_no_value_is_shown(start):
    bad = {"DATABASE_URL": "hunter2", "REDIS_URL": "http://:hunter2@x", "SEALING_KEY": "hunter2", "RELAY_URL": None}
    bad |= {
        "DATABASE_POOL": "hunter2",
        "MAILBOX_PUSH": "sms",
        "TLS_KEY_FILE": "/hunter2",
        "TRUSTED_PROXIES": "10.0.0.0/33",
    }
    replica = start("relay-mailbox", wait=False, **bad)
    assert replica.child.wait(20) == 2
    assert sorted(re.findall(r"^relay-mailbox: SEALPOST_(\w+) ", replica.log, re.M)) == sorted(bad)
    assert "hunter2" not in replica.log


def test_a_setting_reads_from_a_file_but_not_from_both(stack, start, tmp_path):
    (tmp_path / "url").write_text(stack["DATABASE_URL"] + "\n")
    assert start("uaf-gateway", DATABASE_URL=None, DATABASE_URL_FILE=tmp_path / "url").is_ready()
    both = start("uaf-gateway", wait=False, DATABASE_URL_FILE=tmp_path / "url")
    assert both.child.wait(20) == 2 and "are both set" in both.log


def test_an_unknown_setting_warns_and_an_unknown_flag_fails(start):
    replica = start("relay-mailbox", MAILBOX_MAX_TLL="5")
    eventually(lambda: '"name":"SEALPOST_MAILBOX_MAX_TLL","nearest":"SEALPOST_MAILBOX_MAX_TTL"' in replica.log)
    result = run("relay-mailbox", "--lisen", "x")
    assert (result.returncode, result.stderr) == (
        2,
        "relay-mailbox: Unknown argument --lisen. Did you mean --listen?\n",
    )


def test_development_mode_needs_localhost(start):
    replica = start("push-dispatcher", wait=False, PUSH_URL="https://push.example.com")
    assert replica.child.wait(20) == 2 and "SEALPOST_DEV" in replica.log


def test_without_development_mode_deliveries_wait(stack, start):
    settings = {"DATABASE_URL": stack.new_database(), "DEV": None}
    relay = start("relay-mailbox", **settings).http
    sender, receiver = Device(relay, token={"type": "com.apple.apns", "tokenData": "ab"}), Device(relay)
    link = sender.share()
    receiver.read(link)
    receiver.update(link)
    dispatcher = start("push-dispatcher", **settings)
    assert dispatcher.http.get("/dev/outbox").status == 404
    eventually(lambda: dispatcher.metric("outbox_pending", lane="apns") == 1 and '"channel":"apns"' in dispatcher.log)
    assert dispatcher.metric("channel_without_provider", channel="apns") == 1
    assert dispatcher.log.count('"channel":"apns"') == 1


def test_a_busy_port_is_one_line(relay, start):
    replica = start("relay-mailbox", wait=False, port=relay.port)
    assert replica.child.wait(20) == 2
    assert replica.log == f"relay-mailbox: Cannot listen on 127.0.0.1:{relay.port} (bind: Address already in use).\n"


def test_sighup_loads_a_new_certificate_and_keeps_the_old_if_it_is_broken(stack, start, tmp_path):
    certificate, key = shutil.copy(stack["TLS_CERT_FILE"], tmp_path), shutil.copy(stack["TLS_KEY_FILE"], tmp_path)
    replica = start("relay-mailbox", TLS_CERT_FILE=certificate, TLS_KEY_FILE=key)
    command = [
        "openssl",
        "req",
        "-x509",
        "-newkey",
        "ec",
        "-pkeyopt",
        "ec_paramgen_curve:P-256",
        "-noenc",
        "-subj",
        "/CN=new",
    ]
    subprocess.run([*command, "-keyout", tmp_path / "new-key", "-out", certificate], check=True, capture_output=True)
    replica.child.send_signal(signal.SIGHUP)
    eventually(lambda: "the one in use stays" in replica.log)
    assert replica.http.get("/").status == 404
    shutil.copy(tmp_path / "new-key", key)
    replica.child.send_signal(signal.SIGHUP)
    with open(certificate) as new:
        expected = new.read()
    eventually(lambda: ssl.get_server_certificate(("127.0.0.1", replica.http.port)) == expected)


def test_the_manual_lists_exactly_the_settings_that_the_services_know():
    known = {found for name in PREFIXES for found in re.findall(r"^  SEALPOST_(\S+)", run(name, "--help").stdout, re.M)}
    documented = re.findall(r"^\| `SEALPOST_([^`]+)`", (ROOT / "docs" / "settings.md").read_text(), re.M)
    assert sorted(documented) == sorted(known)
