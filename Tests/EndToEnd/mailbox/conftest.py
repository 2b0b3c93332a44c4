import pytest

from clients.mailbox import Device, apns_token, fcm_token
from support.waiting import eventually


@pytest.fixture
def sender(relay):
    return Device(relay, token=apns_token())


@pytest.fixture
def receiver(relay):
    return Device(relay, token=fcm_token())


@pytest.fixture
def stranger(relay):
    return Device(relay)


@pytest.fixture
def link(sender, receiver):
    """A mailbox with every right, and both sides bound."""
    link = sender.share()
    assert receiver.read(link).status == 200
    return link


@pytest.fixture
def pushes(stack, outbox):
    """All that a device will be sent for what has happened so far."""

    def pushes(device):
        token = device.token["tokenData"]
        eventually(lambda: not stack.sql("SELECT 1 FROM outbox.deliveries WHERE recipient = %s", token.encode()))
        return outbox.entries(token)

    return pushes
