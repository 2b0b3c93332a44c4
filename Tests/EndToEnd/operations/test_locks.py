"""A held lock or a frozen replica fails only the requests that need what it holds."""

import contextlib
import threading
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from clients.dev_outbox import DevOutbox
from clients.mailbox import Device, bound_pair, new_id
from clients.messaging import Phone, message
from clients.portal import User, new_address, problems
from support.faults import frozen
from support.waiting import eventually, in_background


@pytest.fixture
def database(stack):
    return stack.new_database()


@pytest.fixture
def backends(stack, database):
    def count(condition="true"):
        query = f"SELECT count(*) FROM pg_stat_activity WHERE datname = %s AND {condition}"
        return stack.sql(query, database.rsplit("/", 1)[1])[0][0]

    return count


@contextlib.contextmanager
def holding(database, statement, *parameters):
    with psycopg.connect(database) as blocker:
        blocker.execute(statement, parameters or None)
        yield


@pytest.mark.parametrize("prepare", ["on", "off"])
def test_a_frozen_replica_s_transaction_is_ended_and_blocks_only_its_recipient(start, database, backends, prepare):
    settings = {"DATABASE_URL": database, "DATABASE_PREPARE": prepare}
    victim, other = start("relay-mailbox", **settings), start("relay-mailbox", **settings)
    outbox = DevOutbox(start("push-dispatcher", **settings).http)
    ada, ben, carol = (Phone(other.http, outbox).register() for _ in range(3))
    has_the_recipient = "application_name = 'relay-mailbox' AND state = 'idle in transaction'"

    with contextlib.ExitStack() as freeze:
        with psycopg.connect(database, autocommit=True) as gate:
            # The statement that locks recipients waits here while the gate is shut, on no lock of its own, so that the
            # victim freezes in its transaction.
            gate.execute(
                """CREATE TABLE shut AS SELECT;
                CREATE FUNCTION wait() RETURNS boolean LANGUAGE plpgsql AS $$ BEGIN
                    WHILE current_query() LIKE '%FOR NO KEY UPDATE' AND EXISTS (TABLE shut) LOOP
                        PERFORM pg_sleep(0.01);
                    END LOOP;
                    RETURN true;
                END $$;
                ALTER TABLE relay.accounts RENAME TO gated_accounts;
                CREATE VIEW relay.accounts AS SELECT * FROM relay.gated_accounts WHERE wait()"""
            )
            abandoned = in_background(lambda: ada.post(message(ben, b"abandoned"), via=victim.http))
            eventually(lambda: backends("wait_event = 'PgSleep'"))
            freeze.enter_context(frozen(victim.pid))
            [(frozen_at,)] = gate.execute("DELETE FROM shut RETURNING now()")
        eventually(lambda: backends(has_the_recipient))
        with ThreadPoolExecutor(24) as pool:
            to_ben = [pool.submit(ada.post, message(ben, b"blocked")) for _ in range(16)]
            assert set(pool.map(lambda _: ada.post(message(carol)).status, range(8))) == {200}
            assert not any(answer.done() for answer in to_ben)
            assert backends(f"{has_the_recipient} AND xact_start <= '{frozen_at}'") == 1
            assert {answer.result().status for answer in to_ben} == {200}
    assert abandoned.result().status == 503
    assert [signal.message for signal in ben.receive()] == [b"blocked"] * 16
    assert ada.post(message(ben), via=victim.http).status == 200


def test_a_locked_row_fails_no_other_member_of_its_batch(start, database, backends):
    replica = start("relay-mailbox", DATABASE_URL=database)
    (_, stuck, stuck_link), *others = (bound_pair(replica.http) for _ in range(9))
    lock = "SELECT FROM relay.mailboxes WHERE id = %s FOR UPDATE"
    with ThreadPoolExecutor(16) as pool:
        with holding(database, lock, stuck_link.rsplit("/", 1)[1]):
            blocked = [pool.submit(stuck.update, stuck_link) for _ in range(4)]
            eventually(lambda: backends("wait_event_type = 'Lock'"))
            updates = [pool.submit(receiver.update, link) for _, receiver, link in others * 3]
            assert {update.result().status for update in updates} == {200}
            assert not any(update.done() for update in blocked)
        assert {update.result().status for update in blocked} == {200}


def test_a_reused_identifier_fails_alone_and_takes_few_connections(start, database):
    # All 60 must arrive within the 5 s that a batch may queue, which leaves no time for handshakes.
    replica, taken = start("relay-mailbox", DATABASE_URL=database, TLS="off"), new_id()
    assert Device(replica.http).create(mailboxIdentifier=taken).status == 200
    identifiers = [taken if number % 10 == 0 else new_id() for number in range(60)]
    with ThreadPoolExecutor(60) as pool:
        with holding(database, "LOCK relay.mailbox_requests"):
            creates = [pool.submit(Device(replica.http).create, mailboxIdentifier=id) for id in identifiers]
            eventually(lambda: replica.metric("client_share_largest", resource="requests") == 60)
        statuses = [create.result().status for create in creates]
    assert statuses == [401 if id == taken else 200 for id in identifiers]
    assert replica.metric("database_connections") <= 10


@pytest.mark.parametrize("prepare", ["on", "off"])
def test_a_statement_that_we_give_up_on_ends_in_the_server_too(start, database, backends, prepare):
    portal = start(
        "auth-portal", DATABASE_URL=database, DATABASE_PREPARE=prepare, DATABASE_POOL=3, DATABASE_TIMEOUT_SECONDS=1
    )
    counts, done = [], threading.Event()

    def log_in(_=None):
        return User(portal.http, None).post("login_step1", email=new_address())

    def watch():
        while not done.wait(0.05):
            counts.append(backends("wait_event_type = 'Lock'"))

    with holding(database, "LOCK portal.users"), ThreadPoolExecutor(7) as pool:
        watcher = pool.submit(watch)
        try:
            assert {answer.status for answer in pool.map(log_in, range(18))} == {503}
        finally:
            done.set()
        watcher.result()
        eventually(lambda: backends("wait_event_type = 'Lock'") == 0)
    assert 0 < max(counts) <= 6 and portal.metric("database_timeouts_total") > 0
    assert problems(eventually(lambda: (answer := log_in()).status != 503 and answer))


def test_requests_that_queue_behind_a_lock_leave_connections_for_the_others(start, database, backends):
    portal = start("auth-portal", DATABASE_URL=database, DATABASE_POOL=4)
    first, *later = (User(portal.http, None) for _ in range(5))
    assert {user.register().status for user in [first, *later]} == {200}

    def log_in(user):
        return in_background(lambda: user.device().begin_login(with_code=False).status)

    with holding(database, "SELECT FROM portal.users FOR UPDATE"):
        waiting = log_in(first)
        eventually(lambda: backends("wait_event_type = 'Lock' AND query_start < now() - interval '1.2 s'"))
        refused = [log_in(user) for user in later]
        assert User(portal.http, None).register().status == 200
        assert [login.result() for login in refused] == [503] * 4 and not waiting.done()
    assert waiting.result() == 200


def test_a_migration_that_cannot_have_its_table_gives_way_and_tries_again(start, database):
    replica = start("relay-mailbox", DATABASE_URL=database)
    with holding(database, "LOCK relay.migrations"):
        late = start("relay-mailbox", wait=False, DATABASE_URL=database)
        eventually(lambda: '"error":"blocked"' in late.log)
        assert Device(replica.http).create().status == 200
    late.wait_until_ready()
