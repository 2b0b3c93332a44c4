import pytest

from clients.mailbox import Device


@pytest.fixture(autouse=True)
def still_answers(relay):
    yield
    assert Device(relay).create().status == 200
