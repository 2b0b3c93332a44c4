"""Two phones meet and talk through the TextSecure API."""

import os

from clients.messaging import Phone, message, open_attachment, prekey_upload, seal_attachment
from demo.narration import chapter, push, step


def register(who, stack):
    phone = Phone(stack.service("relay-mailbox").http, stack.dev_outbox)
    code = phone.request_code()
    step(who, f"asks for a code, and {phone.number} gets an SMS with {code}")
    step(who, "confirms it, with a new password and signaling key", phone.confirm(code))
    return phone


def conversation(stack):
    chapter("A message and a photo, with nothing lost (the TextSecure API)")
    ada, ben = register("Ada", stack), register("Ben", stack)
    push_id, key, photo = ben.set_push_id("gcm"), os.urandom(64), os.urandom(300_000)
    step("Ben", "leaves his push id and 100 prekeys", ben.call("PUT", "/keys/", prekey_upload(range(100))))
    step("Ada", f"finds Ben by the token {ben.token}", ada.call("GET", f"/directory/{ben.token}"))
    step("Ada", "takes a prekey, from which an app starts its ratchet", ada.call("GET", f"/keys/{ben.number}"))
    attachment, location = ada.allocate()
    step("Ada", "encrypts a photo, and puts it at a signed URL", ada.put(location, seal_attachment(key, photo)))
    step(
        "Ada", "sends its id and key, in a body that an app encrypts", ada.post(message(ben, key + attachment.encode()))
    )
    push("Ben", stack.dev_outbox.wait_for(push_id)[-1])
    [signal] = ben.receive()
    step("Ben", f"ignores the push, finds the message from {signal.source} in his queue, and acknowledges it")
    blob = step("Ben", "fetches the photo", ben.download(signal.message[64:].decode())).body
    if open_attachment(signal.message[:64], blob) != photo:
        raise SystemExit("That is not what was sent.")
    for who, phone in [("Ada", ada), ("Ben", ben)]:
        step(who, "deletes the account", phone.call("DELETE", "/accounts/me"))


CHAPTERS = [conversation]
