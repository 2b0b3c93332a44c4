import pytest

from clients.messaging import Phone


@pytest.fixture
def phone(relay, outbox):
    """Makes registered phones."""
    return lambda http=relay, number=None, **fields: Phone(http, outbox, number).register(**fields)


@pytest.fixture
def ada(phone):
    return phone()


@pytest.fixture
def ben(phone):
    return phone()


@pytest.fixture
def newcomer(relay, outbox):
    return Phone(relay, outbox)
