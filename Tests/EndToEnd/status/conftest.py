import pytest

from clients.status import Installation, Server
from support.waiting import eventually


@pytest.fixture(scope="session")
def status(stack):
    return Server(stack.service("push-dispatcher").http)


@pytest.fixture(scope="module")
def second_status(stack):
    with stack.replica("push-dispatcher") as replica:
        yield Server(replica.http)


@pytest.fixture
def phone(status):
    return Installation(status)


@pytest.fixture
def pushes(stack, outbox):
    """All that a device token will be sent for what has happened so far."""

    def pushes(token):
        eventually(lambda: not stack.sql("SELECT 1 FROM outbox.deliveries WHERE recipient = %s", token.encode()))
        return outbox.entries(token)

    return pushes
