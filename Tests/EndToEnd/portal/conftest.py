import pytest

from clients.portal import User, admin


@pytest.fixture(scope="session")
def portal(stack):
    return stack.service("auth-portal").http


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
