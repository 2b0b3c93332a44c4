"""The two workflows of Secure Credential Transfer."""

import base64
import os

from clients.mailbox import SPEC, Device, apns_token, fcm_token, path_of, seal, unseal
from demo.narration import chapter, push, step


def receive(who, device, link, secret, expected):
    answer = step(who, "reads the mailbox", device.read(link))
    plaintext = unseal(secret, answer.json["payload"])
    step(who, f"decrypts {answer.json['payload']['type']}: {plaintext.decode()!r}")
    if plaintext != expected:
        raise SystemExit("That is not what was sent.")


def stateless(stack):
    chapter("A hotel key, in one step (the stateless workflow)")
    relay = stack.service("relay-mailbox").http
    ada, ben, stranger = Device(relay, SPEC), Device(relay, SPEC), Device(relay)
    secret, key = os.urandom(16), b"room 214, until Sunday"

    sealed = seal(secret, key)
    step("Ada", f"encrypts the key with AES-128-GCM; the relay sees only {sealed['data'][:24]}...")
    created = ada.create(rights="RD", payload=sealed, displayInformation={"title": "Hotel key"})
    link = step("Ada", "creates a mailbox", created).json["urlLink"] + "#" + base64.urlsafe_b64encode(secret).decode()
    step("Ada", f"sends Ben the link, with the Secret in its fragment: {link}")
    step("Chat app", "fetches the preview, which binds nobody", relay.get(path_of(link)))
    receive("Ben", ben, link, base64.urlsafe_b64decode(link.split("#")[1]), key)
    step("Stranger", "tries the same link, too late", stranger.read(link), expect=401)
    step("Ben", "deletes the mailbox", ben.delete(link))
    step("Ada", "finds it gone", ada.read(link), expect=404)


def stateful(stack):
    chapter("A car key, signed for the friend's own device (the stateful workflow)")
    relay, outbox = stack.service("relay-mailbox").http, stack.dev_outbox
    ada, ben = Device(relay, token=apns_token()), Device(relay, token=fcm_token())
    secret = os.urandom(32)
    invitation, request, key = b"you may drive my car", b"this is my phone's public key", b"Ben's key, signed by Ada"

    created = ada.create(payload=seal(secret, invitation))
    link = step("Ada", "creates a mailbox with an invitation and her push token", created).json["urlLink"]
    receive("Ben", ben, link, secret, invitation)
    step("Ben", "answers, and leaves his push token", ben.update(link, payload=seal(secret, request)))
    push("Ada", outbox.wait_for(ada.token["tokenData"])[-1])
    receive("Ada", ada, link, secret, request)
    step("Ada", "stores the finished key", ada.update(link, payload=seal(secret, key)))
    push("Ben", outbox.wait_for(ben.token["tokenData"])[-1])
    receive("Ben", ben, link, secret, key)
    step("Ben", "deletes the mailbox", ben.delete(link))


CHAPTERS = [stateless, stateful]
