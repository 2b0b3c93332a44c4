import pytest

from clients.portal import User, admin
from support.secrecy import leaks


@pytest.fixture(scope="session")
def portal(stack):
    """Once every test has run, nothing that any of them was shown may have leaked."""
    yield stack.service("auth-portal").http
    assert leaks(stack.logs, stack.dump()) == set()


@pytest.fixture(scope="session")
def second_portal(stack):
    with stack.replica("auth-portal") as replica:
        yield replica.http


@pytest.fixture
def newcomer(portal, outbox):
    """Somebody with 24 words and a password, who has not registered."""
    return User(portal, outbox)


@pytest.fixture
def user(portal, outbox):
    """Set up, and logged in."""
    return User(portal, outbox).set_up()


@pytest.fixture
def operator(stack, portal):
    return lambda route, **fields: admin(portal, stack["API_KEY"], route, **fields)
