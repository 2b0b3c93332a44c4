"""A Status client, over the HTTPS binding."""

import hashlib
import os
import uuid

from coincurve import PrivateKey, PublicKey
from Crypto.Hash import keccak as keccak_module
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from clients import status_messages as pb

REGISTRATION_ERRORS = ["UNKNOWN", "MALFORMED_MESSAGE", "VERSION_MISMATCH", "UNSUPPORTED_TOKEN_TYPE", "INTERNAL_ERROR"]
REPORT_ERRORS = ["UNKNOWN", "WRONG_TOKEN", "INTERNAL_ERROR", "NOT_REGISTERED"]


def keccak(data):
    return keccak_module.new(data=data, digest_bits=256).digest()


def shake(data):
    return hashlib.shake_256(data).digest(64)


def sign(key, data):
    return key.sign_recoverable(data, hasher=keccak)


def signer(signature, data):
    return PublicKey.from_signature_and_message(signature, data, hasher=keccak)


def shared_key(key, peer):
    return peer.multiply(key.secret).format()[1:]


def encrypt(key, peer, plaintext):
    nonce = os.urandom(12)
    return nonce + AESGCM(shared_key(key, peer)).encrypt(nonce, plaintext, None)


def decrypt(key, peer, sealed):
    return AESGCM(shared_key(key, peer)).decrypt(sealed[:12], sealed[12:], None)


def envelope(kind, payload, key=None):
    """Signed by a key of its own, unless one is given."""
    return pb.Envelope(type=kind, payload=payload, signature=sign(key or PrivateKey(), payload)).SerializeToString()


def query(*key_hashes, key=None):
    return envelope(pb.QUERY, pb.Query(public_keys=key_hashes).SerializeToString(), key)


def request(*notifications, message_id=None, key=None):
    message = pb.Request(requests=notifications, message_id=os.urandom(32) if message_id is None else message_id)
    return envelope(pb.REQUEST, message.SerializeToString(), key)


def outcome(result, errors):
    assert not (result.success and result.error)
    return "success" if result.success else errors[result.error]


class Server:
    def __init__(self, http):
        self.http = http
        self.key = PublicKey(bytes.fromhex(http.get("/v1/status/identity").json["public_key"]))

    def post(self, data):
        return self.http.post("/v1/status", data, {"Content-Type": "application/x-protobuf"})

    def open(self, data):
        """The message in an answer, which this server must have signed."""
        answer = pb.Envelope.FromString(data)
        assert signer(answer.signature, answer.payload) == self.key
        return pb.ANSWERS[answer.type].FromString(answer.payload)

    def exchange(self, data):
        """None for silence."""
        answer = self.post(data)
        if answer.status == 204:
            return None
        assert (answer.status, answer.headers["Content-Type"]) == (200, "application/x-protobuf"), answer.body
        return self.open(answer.body)

    def register(self, data):
        answer = self.exchange(data)
        assert answer.request_id == shake(pb.Envelope.FromString(data).payload)
        return outcome(answer, REGISTRATION_ERRORS)

    def infos(self, *key_hashes):
        answer = self.exchange(query(*key_hashes))
        return answer and list(answer.info)

    def notify(self, *notifications, message_id=None):
        message_id = message_id or os.urandom(32)
        answer = self.exchange(request(*notifications, message_id=message_id))
        assert answer.message_id == message_id
        for report, asked in zip(answer.reports, notifications, strict=True):
            assert (report.public_key, report.installation_id) == (asked.public_key, asked.installation_id)
        return [outcome(report, REPORT_ERRORS) for report in answer.reports]


class Installation:
    """One device of the user who holds `key`."""

    def __init__(self, server, key=None, token_type=pb.APN_TOKEN):
        self.server, self.key, self.token_type = server, key or PrivateKey(), token_type
        self.key_hash = shake(self.key.public_key.format())
        self.id, self.access_token, self.version = str(uuid.uuid4()), str(uuid.uuid4()), 0
        self.device_token = os.urandom(32).hex() if token_type == pb.APN_TOKEN else f"fcm:{uuid.uuid4()}"

    def grant(self, access_token):
        return sign(self.key, self.key.public_key.format() + self.server.key.format() + access_token.encode())

    def sealed(self, plaintext):
        return envelope(pb.REGISTRATION, encrypt(self.key, self.server.key, plaintext), self.key)

    def registration(self, **fields):
        """The envelope of the next version."""
        self.version += 1
        usual = {
            "token_type": self.token_type,
            "device_token": self.device_token,
            "installation_id": self.id,
            "access_token": self.access_token,
            "grant": self.grant(fields.get("access_token", self.access_token)),
            "apn_topic": "com.example.wallet",
            "enabled": True,
            "version": self.version,
        }
        return self.sealed(pb.Registration(**usual | fields).SerializeToString())

    def register(self, **fields):
        return self.server.register(self.registration(**fields))

    def registered(self, **fields):
        assert self.register(**fields) == "success"
        return self

    def unregister(self, **fields):
        bare = {"token_type": 0, "device_token": "", "access_token": "", "apn_topic": "", "enabled": False}
        return self.register(unregister=True, **bare | fields)

    def notification(self, **fields):
        """What a sender who knows the access token would write."""
        usual = {
            "type": pb.MESSAGE,
            "public_key": self.key_hash,
            "installation_id": self.id,
            "access_token": self.access_token,
            "chat_id": shake(b"chat"),
            "author": shake(b"author"),
        }
        return pb.Notification(**usual | fields)
