"""A wallet is registered, opened on another device, and recovered."""

from clients.portal import User
from demo.narration import chapter, step


def wallet(stack):
    chapter("A wallet whose password never leaves the phone (registration and login)")
    ada = User(stack.service("auth-portal").http, stack.dev_outbox)
    step("Ada", f"makes 24 words, whose key is {ada.public_key[:12]}..., and encrypts them under her password")
    step("Ada", "registers the ciphertext, and scans a QR code", ada.register(forename="Ada"))
    step("Ada", "confirms 2FA with a code", ada.confirm_tfa())
    step("Ada", "follows the link in her mail", ada.device().follow_mail("confirm_email"))
    step("Ada", "has written the words down", ada.post("dashboard/confirm_mnemonic"))

    step("Stranger", "asks for her vault without a code", ada.device().begin_login(with_code=False), expect=400)
    laptop = ada.device()
    step("Laptop", "forgot the password, and sets another with mail, code and words", laptop.recover_password("new 2"))
    step("Phone", "has been logged out by that", ada.get("dashboard/refresh"), expect=401)


CHAPTERS = [wallet]
