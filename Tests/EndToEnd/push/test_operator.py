"""`send-test`, and settings that stop the start."""

import subprocess

import pytest

from support.process import outside_settings
from support.providers.apns import refusal
from support.providers.credentials import pem
from support.providers.fcm import new_rsa_key
from support.stack import BINARIES, prefixed


@pytest.fixture
def run(stack, authority):
    def run(settings, *arguments):
        environment = outside_settings() | stack.environment | prefixed({"OUTBOUND_CA_FILE": authority.ca_file})
        command = [BINARIES / "push-dispatcher", *arguments]
        result = subprocess.run(command, env=environment | prefixed(settings), capture_output=True, timeout=40)
        return result.returncode, (result.stdout + result.stderr).decode()

    return run


def test_send_test_proves_each_channel(run, apns, sandbox, fcm, smtp, hooks, token):
    settings = apns.settings() | fcm.settings() | smtp.settings()
    settings |= {"APNS_SANDBOX_URL": sandbox.url, "SMS_URL": hooks.url, "VOICE_URL": hooks.url}
    for channel, server, recipient in [
        ("apns", apns, token),
        ("apns-sandbox", sandbox, token),
        ("fcm", fcm, token),
        ("email", smtp, "operator@example.com"),
        ("sms", hooks, "+15550101"),
        ("voice", hooks, "+15550102"),
    ]:
        status, output = run(settings, "send-test", channel, recipient)
        assert status == 0 and output.startswith("Sent: the provider accepted it.\n"), output
        assert len(server.received[recipient]) == 1


def test_send_test_says_what_is_wrong(run, apns, fcm, smtp, token):
    apns.script[token] = [refusal(400, "BadDeviceToken")]
    for settings, arguments, status, words in [
        (apns.settings(), ["apns", token], 1, "needs apns-sandbox"),
        (apns.settings() | {"APNS_TEAM_ID": "OTHER"}, ["apns", token], 1, "APNS_TEAM_ID belong"),
        (fcm.settings(private_key=pem(new_rsa_key()).decode()), ["fcm", token], 1, "key is revoked"),
        (smtp.settings(password="wrong"), ["email", "a@example.com"], 1, "the password in SMTP_URL"),
        ({}, ["fcm", token], 2, "No provider is set"),
        ({}, ["pigeon", token], 2, "must be apns"),
        ({}, ["apns"], 2, "Usage:"),
    ]:
        code, output = run(settings, "send-test", *arguments)
        assert code == status and words in output, output


def test_unreadable_credentials_stop_the_start_and_name_the_setting(run, authority, apns, fcm):
    junk, local = authority.write(b"secret junk"), {"APNS_URL": apns.url, "APNS_SANDBOX_URL": apns.url}
    export = ["openssl", "pkcs12", "-export", "-in", authority.identity_file(), "-passout", "pass:sesame"]
    archive = authority.write(subprocess.run(export, capture_output=True, check=True).stdout)
    mismatched = authority.write(pem(authority.issue()[0]) + pem(authority.issue()[1]))
    for others, name, value in [
        (apns.settings(), "APNS_KEY_FILE", junk + ".absent"),
        (apns.settings(), "APNS_KEY_FILE", junk),
        (apns.settings(), "APNS_KEY_FILE", authority.write(pem(fcm.oauth.key))),
        (apns.settings(), "APNS_KEY_ID", ""),
        (apns.settings(), "APNS_URL", apns.url.replace("https", "http")),
        (apns.settings("APP_SHOP_APNS_") | {"APPS": "shop"}, "APP_SHOP_APNS_KEY_FILE", junk),
        (local, "APNS_CERT_FILE", junk),
        (local, "APNS_CERT_FILE", mismatched),
        (local | {"APNS_CERT_PASSWORD": "secret"}, "APNS_CERT_FILE", archive),
        (fcm.settings(), "FCM_CREDENTIALS_FILE", junk),
        (fcm.settings(), "FCM_CREDENTIALS_FILE", fcm.settings(private_key="secret")["FCM_CREDENTIALS_FILE"]),
        ({"MAIL_FROM": "a@example.com"}, "SMTP_URL", "smtp+plain://user:secret@127.0.0.1"),
        ({"SMTP_URL": "smtp://127.0.0.1"}, "MAIL_FROM", ""),
        ({"TWILIO_URL": apns.url, "TWILIO_ACCOUNT": "AC1", "TWILIO_FROM": "+1"}, "TWILIO_TOKEN", ""),
        ({}, "PUSH_FEEDBACK_HEADER", "X-Key: secret\nX-Other: 1"),
        ({}, "OUTBOUND_CA_FILE", junk),
    ]:
        status, output = run(others | {name: value})
        assert status == 2 and f"SEALPOST_{name} " in output and "secret" not in output, output
