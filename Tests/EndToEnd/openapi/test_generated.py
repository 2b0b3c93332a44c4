"""schemathesis makes requests from the documents, valid and invalid. None may get a 5xx or an undocumented answer."""

import re
from urllib.parse import parse_qsl, quote, urlsplit

import pytest
import requests
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode, serializer

from clients.mailbox import Device, payload
from clients.messaging import Phone, b64, prekey_upload
from clients.portal import User, build_vault, new_address, new_words, ok, ready_user
from clients.uaf import bearer
from support.openapi import CHECKS, operations
from support.process import PREFIXES

SEED = 20260101
# Each ends the session or the account that it names, so it gets one of its own.
FINAL = ("/logout", "/accounts/me", "/admin/accounts/{number}", "reset_tfa", "end_sessions", "suspend", "delete_user")


serializer.alias("application/fido+uaf", "application/json")
serializer.alias("application/x-protobuf", "application/octet-stream")


class Cast:
    """Real callers and real things to name, so that a generated request gets past the first check."""

    def __init__(self, stack, peer):
        self.stack, self.peer, self.relay = stack, peer, stack.service("relay-mailbox").http
        self.made = {}

    def get(self, make):
        if make.__name__ not in self.made:
            self.made[make.__name__] = make()
        return self.made[make.__name__]

    def phone(self):
        phone = Phone(self.relay, self.stack.dev_outbox).register()
        phone.upload_prekeys([1, 2])
        return phone

    def full(self):
        return ready_user(self.stack)

    def partial(self):
        user = User(self.stack.service("auth-portal").http, self.stack.dev_outbox)
        ok(user.register())
        return user

    def lost_password_mail(self):
        user = self.full()
        ok(user.follow_mail("lost_password"))
        return user

    def lost_tfa_mail(self):
        user = self.full()
        ok(user.follow_mail("lost_tfa"))
        return user

    def reset(self):
        user = self.lost_password_mail()
        ok(user.post("auth/lost_password_tfa", tfa_code=user.authenticator.code()))
        return user

    def credentials(self, operation, device):
        [requirement, *_] = operation.definition.raw.get("security", [{}])
        match list(requirement.items()):
            case [("claim", _)]:
                return {"Mailbox-Device-Claim": device.claim}
            case [("account", _)]:
                return self.get(self.phone).headers
            case [("peer", _)]:
                return self.peer
            case [("apiKey", _)]:
                return bearer(self.stack["API_KEY"])
            case [("partial", [origin])]:
                return bearer(self.get(getattr(self, origin)).token)
            case [(level, _)]:
                return bearer(self.get(getattr(self, level)).token)
        return {}

    def sound_values(self, path, device):
        """By parameter or field, those that chance would not hit on."""
        if re.match("(/v1)?/m(/|$)", path):
            return {"id": device.share().rsplit("/", 1)[1], "payload": payload()}
        if path.startswith("/portal/pages/"):
            return {"folder": "texts", "file": "en.js" if "folder" in path else "main.js"}
        if path.startswith("/portal/"):
            email = new_address() if path.endswith("register_user") else self.get(self.full).email
            return self.get(self.vault) | {"email": email}
        if path.startswith("/v1/"):
            phone = self.get(self.phone)
            attachment, location = phone.allocate()
            values = {"number": quote(phone.number), "token": quote(phone.token, ""), "id": attachment}
            values |= {"destination": phone.number, "signalingKey": b64(phone.signaling_key)}
            return values | prekey_upload([]) | dict(parse_qsl(urlsplit(location).query))
        return {}

    def vault(self):
        return build_vault(new_words(), "correct Horse 9")


@pytest.fixture(scope="module")
def cast(stack, peer):
    return Cast(stack, peer)


@pytest.fixture(scope="module")
def session():
    with requests.Session() as session:
        session.trust_env = False
        yield session


@pytest.mark.parametrize(
    ("service", "operation"),
    [
        pytest.param(service, operation, id=f"{service} {label}")
        for service in PREFIXES
        for label, operation in operations(service).items()
    ],
)
@pytest.mark.parametrize("examples", [3, pytest.param(60, marks=pytest.mark.slow)])
def test_no_request_gets_a_5xx_or_an_undocumented_answer(stack, cast, session, service, operation, examples):
    target = {"base_url": stack[f"{PREFIXES[service]}_URL"], "session": session, "verify": stack.ca_file}
    cast = Cast(stack, cast.peer) if operation.path.endswith(FINAL) else cast
    device = Device(cast.relay)
    credentials, sound = cast.credentials(operation, device), cast.sound_values(operation.path, device)
    for mode in GenerationMode:
        exercise(operation, mode, examples, credentials, sound, target)


def exercise(operation, mode, examples, credentials, sound, target):
    takes_input = operation.body or operation.query or operation.path_parameters
    if mode is GenerationMode.NEGATIVE and not takes_input:
        return

    # Requests change the server, so a failure is reported as it was found, and not shrunk.
    @seed(SEED)
    @settings(
        max_examples=examples if takes_input else 1,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(operation.as_strategy(generation_mode=mode), st.data())
    def send(case, data):
        parts = [part for part in [case.path_parameters, case.query, case.body] if isinstance(part, dict)]
        replaceable = [name for name in sound if any(name in part for part in parts)]
        kept = data.draw(st.sampled_from([None, *replaceable]), label="the value that stays as generated")
        for part in parts:
            part.update({name: sound[name] for name in replaceable if name in part and name != kept})
        response = case.call(headers=credentials, allow_redirects=False, timeout=60, **target)
        case.validate_response(response, checks=CHECKS)
        # The UAF transport reports a fault of ours inside a 200.
        assert b'"statusCode":1500' not in response.content

    try:
        send()
    except Unsatisfiable:
        assert mode is GenerationMode.NEGATIVE, "only a schema that allows everything has no invalid request"
