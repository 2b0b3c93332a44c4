import os

import pytest
from coincurve import PrivateKey

from clients.status import Installation, decrypt, encrypt, keccak, query


def test_an_info_repeats_its_registration_byte_for_byte(status, phone):
    phone.access_token = phone.access_token.upper()
    [info] = status.infos(phone.registered().key_hash)
    assert (info.access_token, info.installation_id, info.public_key) == (phone.access_token, phone.id, phone.key_hash)
    assert (info.grant, info.server_public_key) == (phone.grant(phone.access_token), status.key.format())


def test_the_answer_names_the_envelope_as_it_was_sent_however_often(status, phone):
    asker, unknown_field = PrivateKey(), b"\x78\x01"
    data = unknown_field + query(phone.registered().key_hash, key=asker)
    for _ in range(2):
        answer = status.exchange(data)
        assert answer.success and answer.message_id == keccak(asker.public_key.format(compressed=False) + data)


def test_each_live_installation_of_each_known_hash_is_listed_once(status, phone):
    other, composed, decomposed = Installation(status).registered(), "\u00e9", "e\u0301"
    phone.registered(installation_id=composed).registered(installation_id=decomposed)
    infos = status.infos(phone.key_hash, b"", os.urandom(64), other.key_hash, os.urandom(9000), phone.key_hash)
    assert sorted(info.installation_id for info in infos) == sorted([composed, decomposed, other.id])
    assert status.infos(os.urandom(64)) is None and status.infos() is None


@pytest.mark.parametrize(("flag", "contacts"), [(True, 2), (False, 2), (True, 0)])
def test_a_token_for_contacts_is_shown_to_nobody_else(stack, status, phone, flag, contacts):
    keys = [PrivateKey() for _ in range(contacts)]
    listed = [encrypt(phone.key, key.public_key, phone.access_token.encode()) for key in keys]
    [info] = status.infos(phone.registered(allow_from_contacts_only=flag, allowed_key_list=listed).key_hash)
    assert info.access_token == "" and list(info.allowed_key_list) == listed
    for key, sealed in zip(keys, info.allowed_key_list, strict=True):
        assert decrypt(key, phone.key.public_key, sealed).decode() == phone.access_token
    assert status.notify(phone.notification()) == ["success"]
    dump = stack.dump()
    assert phone.key_hash.hex() in dump
    for secret in phone.access_token, phone.access_token.encode().hex(), phone.key.public_key.format()[1:].hex():
        assert secret not in dump + stack.logs


def test_entries_that_would_pass_512_kib_are_left_out(status, phone):
    for _ in range(3):
        Installation(status, phone.key).registered(allowed_key_list=[os.urandom(200_000)])
    answer = status.post(query(phone.registered().key_hash)).body
    infos = status.open(answer).info
    assert len(answer) <= 512 << 10 and len(infos) == 3 and phone.id in [info.installation_id for info in infos]
