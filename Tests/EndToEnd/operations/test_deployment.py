"""The promises of docs/operations.md, with real processes behind the real haproxy.cfg."""

import contextlib
import os
import signal
import subprocess
import threading
from urllib.parse import urlsplit

import pytest

from clients.dev_outbox import DevOutbox
from clients.gorush import Gorush, android, device_token, ios
from clients.mailbox import Device, bound_pair, payload
from clients.messaging import Phone
from clients.uaf import FACET, Gateway, Model, b64, new_username
from support.deployment import Deployment
from support.faults import frozen, refusing_outbox
from support.process import PREFIXES, free_port
from support.providers.apns import Apns, refusal
from support.providers.credentials import Authority
from support.providers.fcm import Fcm
from support.stack import Stack, prefixed
from support.waiting import eventually, in_background


@pytest.fixture(scope="module")
def stores():
    with Stack.temporary() as stack:
        yield stack


@pytest.fixture
def deployment(stores, tmp_path):
    settings = {"RATE_LIMITS": "off", "DEV": 1, "OUTBOX_LEASE_SECONDS": 2, "UAF_FACETS": FACET}
    with Deployment(stores.up(), tmp_path, **settings) as deployment:
        yield deployment


class Writers:
    """Clients that create mailboxes without a pause, and remember every answer."""

    def __init__(self, http):
        self.sender, self.links, self.failures, self.done = Device(http), [], [], threading.Event()

    def __enter__(self):
        self.futures = [in_background(self.write) for _ in range(4)]
        return self.go_on()

    def __exit__(self, *_):
        self.done.set()
        for future in self.futures:
            future.result(timeout=30)

    def write(self):
        for _ in range(5000):
            answer = self.sender.create()
            self.links.append(answer.json["urlLink"]) if answer.status == 200 else self.failures.append(answer.status)
            if self.done.wait(0.02):
                return

    def go_on(self):
        """Returns once some more writes have been acknowledged."""
        count = len(self.links)
        eventually(lambda: len(self.links) > count + 20, 30)
        return self

    def lost(self):
        return [link for link in self.links if self.sender.read(link).status != 200]


def test_replicas_come_and_go_and_no_acknowledged_write_is_lost(deployment):
    deployment.scale("relay-mailbox", 1)
    with Writers(deployment.http("relay-mailbox")) as writers:
        _, stopped, killed = deployment.scale("relay-mailbox", 3)
        assert stopped.terminate() == 0
        deployment.remove("relay-mailbox", stopped)
        assert writers.go_on().failures == []
        deployment.remove("relay-mailbox", killed)
        writers.go_on()
    assert writers.lost() == []


def test_replicas_that_have_a_name_and_do_not_listen_yet_cost_no_request(deployment):
    deployment.scale("relay-mailbox", 1)
    with Writers(deployment.http("relay-mailbox")) as writers:
        deployment.names.addresses["relay-mailbox"] += [f"127.0.64.{number}" for number in range(2, 8)]
        log = deployment.directory / "haproxy.log"
        eventually(lambda: "relay-replicas/replica7 is DOWN" in log.read_text())
        assert writers.go_on().failures == []


@pytest.mark.parametrize(
    "store, signal_number",
    [
        ("postgres", signal.SIGKILL),
        pytest.param("postgres", signal.SIGINT, marks=pytest.mark.slow),
        pytest.param("redis", signal.SIGKILL, marks=pytest.mark.slow),
    ],
)
def test_a_store_that_ends_loses_no_acknowledged_write(stores, deployment, store, signal_number):
    replicas = deployment.scale("relay-mailbox", 2)
    with Writers(deployment.http("relay-mailbox")) as writers:
        os.kill(stores.pid(store), signal_number)
        eventually(lambda: stores.launch("status").returncode == 1)
        if store == "redis":
            assert writers.go_on().failures == []
        stores.up()
        eventually(lambda: all(replica.is_ready() for replica in replicas), 10)
        writers.go_on()
    assert set(writers.failures) <= {503} and writers.lost() == []


@pytest.mark.slow
@pytest.mark.parametrize("store", ["postgres", "redis"])
def test_a_frozen_store_hangs_nobody(stores, deployment, store):
    deployment.scale("relay-mailbox", 2)
    with Writers(deployment.http("relay-mailbox")) as writers:
        with frozen(stores.pid(store)):
            answer = in_background(writers.sender.create).result(timeout=10)
            assert answer.status == (503 if store == "postgres" else 200)
        writers.go_on()
    assert set(writers.failures) <= {503} and writers.lost() == []


@pytest.mark.slow
def test_a_killed_dispatchers_pushes_are_sent_by_the_other(stores, deployment):
    deployment.scale("relay-mailbox", 1)
    victim, _ = deployment.scale("push-dispatcher", 2)
    _, receiver, link = bound_pair(deployment.http("relay-mailbox"))
    for number in range(100):
        assert receiver.update(link).status == 200
        if number == 50:
            deployment.remove("push-dispatcher", victim)
    eventually(
        lambda: stores.sql("SELECT count(*) FROM push.development_outbox", database=deployment.database) == [(100,)]
    )


def test_an_update_whose_outbox_row_fails_rolls_back_and_other_writes_go_on(stores, deployment):
    deployment.scale("relay-mailbox", 2)
    relay = deployment.http("relay-mailbox")
    sender, receiver, link = bound_pair(relay)
    with Writers(relay) as writers, refusing_outbox(stores, deployment.database):
        assert receiver.update(link, receiver.claim).status == 500
        assert sender.read(link).json["payload"] == payload()
        writers.go_on()
    assert receiver.update(link, receiver.claim).status == 200
    assert writers.failures == writers.lost() == []


def test_a_provider_that_refuses_or_stalls_holds_up_no_other_push(deployment, tmp_path_factory):
    authority, (refused, *tokens) = Authority(tmp_path_factory.mktemp("providers")), [device_token() for _ in range(21)]
    with Apns(authority) as apns, Fcm(authority) as fcm:
        providers = apns.settings() | fcm.settings() | {"OUTBOUND_CA_FILE": authority.ca_file}
        deployment.dot_env |= prefixed(providers | {"OUTBOX_LEASE_SECONDS": 60})
        deployment.scale("push-dispatcher", 2)
        api = Gorush(deployment.http("push-dispatcher"), deployment.api_key)
        apns.script[refused] = [refusal(400, "PayloadEmpty")]
        assert api.fate(ios(refused)) == ("dead", 1, "PayloadEmpty")
        assert api.fate(ios(device_token())) == ("sent", 1, None)
        apns.hold()
        assert api.push(ios(*tokens))["counts"] == len(tokens)
        eventually(lambda: apns.held)
        assert api.fate(android(device_token())) == ("sent", 1, None)
        apns.release()
        eventually(lambda: api.get("/stat/app").json["ios"] == {"push_success": len(tokens) + 1, "push_error": 1})
        assert apns.received.keys() >= set(tokens)


@pytest.mark.slow
def test_the_longest_poll_passes_the_proxy(deployment):
    deployment.scale("relay-mailbox", 1)
    sender = Device(deployment.http("relay-mailbox"))
    created = sender.create(payload=payload(bytes(262_144)), headers={"deviceAttestation": "x" * 30_000})
    assert sender.wait(created.json["urlLink"], created.headers["ETag"], 50).status == 412


@pytest.mark.slow
def test_the_largest_attachment_passes_the_proxy(deployment):
    for name in "relay-mailbox", "push-dispatcher":
        deployment.scale(name, 1)
    phone = Phone(deployment.http("relay-mailbox"), DevOutbox(deployment.http("push-dispatcher"))).register()
    blob = os.urandom(100 << 20)
    assert hash(phone.download(phone.upload(blob)).body) == hash(blob)


def test_channel_binding_sees_the_proxys_certificate(stores, deployment):
    deployment.scale("uaf-gateway", 1)
    gateway = Gateway(deployment.http("uaf-gateway"), deployment.api_key)
    device = gateway.enrol(gateway.trust(Model()), new_username())

    def log_in_seeing(http):
        with http.socket() as connection:
            binding = {"tlsServerCertificate": b64(connection.getpeercert(binary_form=True))}
        return gateway.respond(device.answer(gateway.request("Auth"), {"channelBinding": binding}))["statusCode"]

    assert (log_in_seeing(gateway.http), log_in_seeing(stores.service("uaf-gateway").http)) == (1200, 1490)


def test_the_demo_passes_behind_the_proxy_with_a_new_certificate(deployment):
    (deployment.secrets / "certificate" / "tls.pem").unlink()
    deployment.make_secrets()
    deployment.stop_proxy()
    deployment.proxy = deployment.start_proxy()
    for name in PREFIXES:
        deployment.scale(name, 1)
    deployment.play_demo()


def test_a_restored_dump_holds_every_write_and_serves_through_pgbouncer(stores, deployment, tmp_path):
    [replica] = deployment.scale("relay-mailbox", 1)
    with Writers(deployment.http("relay-mailbox")) as writers:
        pass
    deployment.remove("relay-mailbox", replica)
    restored, dump = stores.new_database(), tmp_path / "dump"
    subprocess.run(["pg_dump", "--format=custom", "--file", dump, deployment.database], check=True)
    subprocess.run(["pg_restore", "--no-owner", "--single-transaction", "--dbname", restored, dump], check=True)
    with pgbouncer(restored, tmp_path) as url:
        (deployment.secrets / "services" / "database-url").write_text(url)
        deployment.dot_env["SEALPOST_DATABASE_PREPARE"] = "off"
        for name in PREFIXES:
            deployment.scale(name, 1)
        assert writers.lost() == []
        deployment.play_demo()


@contextlib.contextmanager
def pgbouncer(database, folder):
    """In transaction mode, with fewer server connections than the services have."""
    target, port = urlsplit(database), free_port()
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={target.port} user={target.username} password={target.password}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
        "pool_mode = transaction\ndefault_pool_size = 4\n"
    )
    command = ["/usr/sbin/pgbouncer", "-q", *(["-u", "nobody"] if os.geteuid() == 0 else []), folder / "pgbouncer.ini"]
    with subprocess.Popen(command) as process:
        try:
            yield f"postgresql://{target.username}@127.0.0.1:{port}{target.path}"
        finally:
            process.kill()


@pytest.mark.parametrize("limit", [20, pytest.param(100, marks=pytest.mark.slow)])
def test_ten_times_the_connection_limit_is_survived(deployment, limit):
    deployment.dot_env["SEALPOST_MAX_CONNECTIONS"] = str(limit)
    [replica], client = deployment.scale("relay-mailbox", 1), Device(deployment.http("relay-mailbox"))
    before = replica.resident_bytes()
    with contextlib.ExitStack() as sockets:
        for _ in range(10 * limit):
            sockets.enter_context(replica.http.socket())
        eventually(lambda: replica.metric("http_connections_refused_total") >= 9 * limit)
        # A crowd that is too large to be told is cut off, and the rest of it is gone after a second.
        eventually(lambda: deployment.probe("relay-mailbox", 503), 5)
        assert [client.create().status for _ in range(10)] == [503] * 10
        assert replica.is_ready() and replica.resident_bytes() < before + (20 << 20)
    eventually(lambda: client.create().status == 200, 5)


@pytest.mark.slow
def test_a_thousand_clients_that_send_a_byte_a_second_are_dropped_and_delay_nobody(start):
    replica, pause = start("relay-mailbox"), threading.Event()
    before = replica.resident_bytes()
    with contextlib.ExitStack() as sockets:
        crowd = [sockets.enter_context(replica.http.socket()) for _ in range(1000)]
        for byte in b"POST /v1/m HTTP/1.1":
            for connection in crowd:
                with contextlib.suppress(OSError):
                    connection.send(bytes([byte]))
            assert Device(replica.http).create().status == 200
            assert replica.resident_bytes() < before + (100 << 20)
            pause.wait(1)
        eventually(lambda: replica.metric("http_connections") == 0, 2)
