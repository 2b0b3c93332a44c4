"""Waking a Status user without knowing who is writing."""

from coincurve import PrivateKey

from clients.status import Installation, Server, decrypt, encrypt, shake
from demo.narration import chapter, push, step


def expect(who, what, result, expected):
    step(who, f"{what} -> {result}")
    if result != expected:
        raise SystemExit(f"Expected {expected}.")


def waking(stack):
    chapter("A wake-up call from a contact (the Status push notification server)")
    server, ben, carol = Server(stack.service("push-dispatcher").http), PrivateKey(), shake(b"Carol's key")
    ada = Installation(server)
    for_ben = encrypt(ada.key, ben.public_key, ada.access_token.encode())

    step("Ada", f"pins the server's key, {server.key.format().hex()[:16]}...")
    registration = ada.registration(
        allow_from_contacts_only=True, allowed_key_list=[for_ben], blocked_chat_list=[carol]
    )
    expect(
        "Ada",
        "registers her iPhone under a hash of her key, for contacts only",
        server.register(registration),
        "success",
    )
    [info] = server.infos(ada.key_hash)
    guess = ada.notification(access_token=info.access_token)
    expect("Stranger", "queries, is given no token, and tries all the same", *server.notify(guess), "WRONG_TOKEN")
    token = decrypt(ben, ada.key.public_key, info.allowed_key_list[0]).decode()
    step("Ben", "queries, and decrypts the token that Ada left for him")
    expect(
        "Ben",
        "notifies her, signing with a throwaway key",
        *server.notify(ada.notification(access_token=token)),
        "success",
    )
    push("Ada", stack.dev_outbox.wait_for(ada.device_token)[-1])
    expect("Carol", "is blocked, and is not told so", *server.notify(ada.notification(author=carol)), "success")
    expect("Ada", "unregisters", ada.unregister(), "success")
    expect("Stranger", "replays her old registration", server.register(registration), "VERSION_MISMATCH")
    expect("Ada", "counts her pushes", len(stack.dev_outbox.entries(ada.device_token)), 1)


CHAPTERS = [waking]
