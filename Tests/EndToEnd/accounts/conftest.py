import pytest

from clients.portal import admin, ready_user
from clients.uaf import Gateway, Model


@pytest.fixture(scope="session")
def gateway(stack):
    return Gateway(stack.service("uaf-gateway").http, stack["API_KEY"])


@pytest.fixture(scope="session")
def model(gateway):
    return gateway.trust(Model())


@pytest.fixture
def ada(stack):
    return ready_user(stack)


@pytest.fixture
def support(stack):
    return lambda route, user: admin(user.http, stack["API_KEY"], route, email=user.email)
