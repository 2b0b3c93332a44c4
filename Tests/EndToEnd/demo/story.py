"""One user, across all four services."""

import os

from clients.biometrics import Fingerprint
from clients.mailbox import Device, apns_token, fcm_token, seal
from clients.portal import User, admin
from clients.uaf import SURROGATE, Gateway, Model
from demo.mailbox import receive
from demo.narration import chapter, push, step
from demo.uaf import outcome
from support.waiting import eventually


def sign_up(stack):
    ada = User(stack.service("auth-portal").http, stack.dev_outbox)
    step("Ada", f"makes 24 words, whose key is {ada.public_key[:12]}..., and encrypts them under her password")
    step("Ada", "registers the ciphertext, and scans a QR code", ada.register(forename="Ada"))
    step("Ada", "confirms 2FA with a code", ada.confirm_tfa())
    step("Ada", "follows the link in her mail", ada.device().follow_mail("confirm_email"))
    step("Ada", "has written the words down", ada.post("dashboard/confirm_mnemonic"))
    step("Stranger", "asks for her vault without a code", ada.device().begin_login(with_code=False), expect=400)
    return ada


def welcome(stack, ada):
    token = apns_token()["tokenData"]
    step("Ada", "allows notifications", ada.post("dashboard/register_device", platform="apns", token=token))
    sent = admin(
        ada.http, stack["API_KEY"], "user_message", email=ada.email, title="Your car is paired", message="Enjoy"
    )
    step("Back end", "writes to her inbox", sent)
    push("Ada", stack.dev_outbox.wait_for(token)[0])


def lend_the_car(stack):
    relay, secret = stack.service("relay-mailbox").http, os.urandom(32)
    ada, ben = Device(relay, token=apns_token()), Device(relay, token=fcm_token())
    invitation, key = b"you may drive my car", b"a car key for Ben's phone"
    link = step("Ada", "invites Ben to her car, by a link", ada.create(payload=seal(secret, invitation))).json[
        "urlLink"
    ]
    receive("Ben", ben, link, secret, invitation)
    step("Ben", "accepts, and puts his phone away", ben.update(link, payload=seal(secret, b"yes, please")))
    receive("Ada", ada, link, secret, b"yes, please")
    step("Ada", "sends the key", ada.update(link, payload=seal(secret, key)))
    push("Ben", stack.dev_outbox.wait_for(ben.token["tokenData"])[0])
    receive("Ben", ben, link, secret, key)


def lose_the_phone(ada, finger):
    token, new_phone = finger.token(), ada.device()
    step("Ada", "loses the phone, and her 2FA app with it")
    step("Ada", "recovers on a new one, with her mail and her password", new_phone.recover_tfa())
    step("Thief", "tries the old phone's session", ada.get("dashboard/user_auth_data"), expect=401)
    step("Thief", "tries a fingerprint token from just before", ada.post("login_uaf", token=token), expect=400)
    eventually(lambda: not finger.is_known())
    outcome("Thief", "tries the old phone's key, which is gone", finger.gateway.log_in(finger.key), 1481)
    new_finger = Fingerprint(finger.gateway, finger.key.model, new_phone)
    step("Ada", "enrols the new phone, and logs in with it", new_finger.log_in())


def story(stack):
    chapter("Ada signs up, lends her car, and loses her phone")
    gateway = Gateway(stack.service("uaf-gateway").http, stack["API_KEY"])
    ada, model = sign_up(stack), gateway.trust(Model(attestation=SURROGATE))
    finger = Fingerprint(gateway, model, ada)
    step("Ada", "enrols her fingerprint, and logs out", ada.post("dashboard/logout"))
    step("Ada", "logs in with the fingerprint in place of a code", finger.log_in())
    welcome(stack, ada)
    lend_the_car(stack)
    lose_the_phone(ada, finger)
    gateway.forget(model)


CHAPTERS = [story]
