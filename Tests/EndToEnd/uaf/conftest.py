import pytest

from clients.uaf import Gateway, Model, new_username


@pytest.fixture(scope="session")
def gateway(stack):
    return Gateway(stack.service("uaf-gateway").http, stack["API_KEY"])


@pytest.fixture(scope="session")
def second_gateway(stack):
    with stack.replica("uaf-gateway") as replica:
        yield Gateway(replica.http, stack["API_KEY"])


@pytest.fixture
def gateway_with(stack, start):
    """Starts a replica with other settings."""
    return lambda **settings: Gateway(start("uaf-gateway", **settings).http, stack["API_KEY"])


@pytest.fixture
def model(gateway):
    return gateway.trust(Model())


@pytest.fixture
def user():
    return new_username()


@pytest.fixture
def device(gateway, model, user):
    """Registered to `user`."""
    return gateway.enrol(model, user)


@pytest.fixture
def key(gateway):
    return gateway.api_key
