"""A device that shares keys by the Secure Credential Transfer draft."""

import base64
import os
import uuid
from dataclasses import dataclass
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.ciphers.aead import AESGCM


@dataclass(frozen=True)
class Revision:
    request_id: str
    claim: str
    is_later: bool


SPEC = Revision("X-Correlation-ID", "deviceClaim", False)
DRAFT_00 = Revision("Mailbox-Correlation-ID", "deviceClaim", False)
DRAFT_02 = Revision("Mailbox-Request-ID", "deviceClaim", True)
WALLET = Revision("Mailbox-Request-Id", "Device-Claim", True)
TIGRESS = Revision("Mailbox-Request-ID", "Mailbox-Device-Claim", True)
REVISIONS = [SPEC, DRAFT_00, DRAFT_02, WALLET, TIGRESS]


def new_id():
    return str(uuid.uuid4())


def seal(secret, plaintext):
    iv = os.urandom(12)
    return payload(iv + AESGCM(secret).encrypt(iv, plaintext, None), f"AES{len(secret) * 8}")


def unseal(secret, sealed):
    data = base64.b64decode(sealed["data"])
    return AESGCM(secret).decrypt(data[:12], data[12:], None)


def payload(data=b"sealed", type="AES128"):
    return {"type": type, "data": base64.b64encode(data).decode()}


def apns_token():
    return {"type": "com.apple.apns", "tokenData": os.urandom(32).hex()}


def fcm_token():
    return {"type": "com.google.fcm", "tokenData": "fcm:" + os.urandom(24).hex()}


def path_of(link):
    """The fragment, which may hold the Secret, never reaches the relay."""
    return urlsplit(link).path


class Device:
    def __init__(self, http, revision=TIGRESS, token=None, claim=None):
        self.http, self.revision, self.token, self.claim = http, revision, token, claim or new_id()

    def through(self, http):
        """The same device, talking to another replica."""
        return Device(http, self.revision, self.token, self.claim)

    def headers(self, request_id=None):
        return {self.revision.claim: self.claim, self.revision.request_id: request_id or new_id()}

    def call(self, method, link, body=None, request_id=None, headers=None):
        return self.http.request(method, path_of(link), body, self.headers(request_id) | (headers or {}))

    def creation(self, rights="RWD", ttl="3600", **fields):
        return {
            "mailboxIdentifier": None if self.revision.is_later else new_id(),
            "payload": payload(),
            "displayInformation": {"title": "Car key", "description": "A key to my car"},
            "notificationToken": self.token,
            "mailboxConfiguration": {"accessRights": rights, "timeToLive": ttl},
        } | fields

    def create(self, request_id=None, headers=None, **fields):
        return self.call("POST", "/v1/m", self.creation(**fields), request_id, headers)

    def share(self, **fields):
        """Creates a mailbox, and returns its link."""
        answer = self.create(**fields)
        assert answer.status == 200, answer.body
        return answer.json["urlLink"]

    def read(self, link, headers=None):
        return self.call("POST", link, headers=headers)

    def wait(self, link, tag, seconds):
        return self.read(link, {"If-None-Match": tag, "Prefer": f"wait={seconds}"})

    def update(self, link, request_id=None, **fields):
        body = {"payload": payload(b"updated"), "notificationToken": self.token} | fields
        return self.call("PUT", link, body, request_id)

    def delete(self, link):
        return self.call("DELETE", link)

    def relinquish(self, link, request_id=None):
        return self.call("PATCH", link, request_id=request_id)


def bound_pair(http):
    sender, receiver = Device(http, token=apns_token()), Device(http)
    link = sender.share()
    assert receiver.read(link).status == 200
    return sender, receiver, link
