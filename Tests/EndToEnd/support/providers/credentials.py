"""Certificates, keys and the check of a JWT."""

import base64
import datetime
import ipaddress
import json
import ssl
import uuid

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, padding, rsa, utils


def new_key():
    return ec.generate_private_key(ec.SECP256R1())


def pem(item):
    if isinstance(item, x509.Certificate):
        return item.public_bytes(serialization.Encoding.PEM)
    return item.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )


def verified(token, key):
    """The header and claims of an ES256 or RS256 token. It raises unless the public `key` signed it."""
    assert "=" not in token
    header, claims, signature = (base64.urlsafe_b64decode(part + "==") for part in token.split("."))
    header, signed = json.loads(header), token.rsplit(".", 1)[0].encode()
    if isinstance(key, rsa.RSAPublicKey):
        assert header["alg"] == "RS256"
        key.verify(signature, signed, padding.PKCS1v15(), hashes.SHA256())
    else:
        assert header["alg"] == "ES256" and len(signature) == 64
        der = utils.encode_dss_signature(int.from_bytes(signature[:32]), int.from_bytes(signature[32:]))
        key.verify(der, signed, ec.ECDSA(hashes.SHA256()))
    return header, json.loads(claims)


class AlertingSession(ssl.SSLObject):
    """asyncio hangs up on a failed handshake without sending the alert that says why. This has it sent."""

    def do_handshake(self):
        try:
            super().do_handshake()
        except ssl.SSLError as error:
            raise ssl.SSLWantReadError from error


class Authority:
    """A CA, and a folder for the files that settings name."""

    def __init__(self, directory):
        self.directory, self.key = directory, new_key()
        self.ca_file = self.write(pem(self._sign("Test CA", self.key, x509.BasicConstraints(True, 0))))

    def write(self, contents):
        path = self.directory / uuid.uuid4().hex
        path.write_bytes(contents)
        return str(path)

    def issue(self, host=None):
        """A key and its certificate: for `host`, or else for 127.0.0.1."""
        key, name = new_key(), x509.DNSName(host) if host else x509.IPAddress(ipaddress.ip_address("127.0.0.1"))
        return key, self._sign("Leaf", key, x509.SubjectAlternativeName([name]))

    def identity_file(self, host=None):
        return self.write(b"".join(map(pem, self.issue(host))))

    def server_context(self, host=None):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.identity_file(host))
        context.sslobject_class = AlertingSession
        return context

    def _sign(self, subject, key, extension):
        now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
        issuer, subject = (x509.Name.from_rfc4514_string(f"CN={name}") for name in ["Test CA", subject])
        builder = x509.CertificateBuilder(
            issuer, subject, key.public_key(), x509.random_serial_number(), now - day, now + day
        )
        return builder.add_extension(extension, critical=False).sign(self.key, hashes.SHA256())
