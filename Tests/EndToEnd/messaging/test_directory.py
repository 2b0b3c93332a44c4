import os
from urllib.parse import quote

import pytest

from clients.messaging import b64, new_number, token_of


def test_each_match_is_listed_once_among_50000_tokens(ada, phone):
    texter = phone(supportsSms=True)
    strangers = [b64(os.urandom(10)) for _ in range(49_997)]
    found = ada.contacts(*strangers, ada.token, ada.token + "==", texter.token)
    assert sorted(found, key=len) == [{"token": ada.token}, {"token": texter.token, "supportsSms": True}]
    assert ada.contacts() == []


@pytest.mark.parametrize("shape", [lambda t: t[0] == "/", lambda t: "//" in t and "+" in t], ids=["first", "doubled"])
def test_a_token_with_slashes_is_found_however_it_is_written(phone, shape):
    owner = phone(number=next(number for number in iter(new_number, None) if shape(token_of(number))))
    token = owner.token
    for text in [token, token + "/", token + "==", quote(token, safe=""), token.replace("/", "_").replace("+", "-")]:
        assert owner.ok("GET", f"/directory/{text}") == {"token": token}


def test_bad_tokens_and_bodies(ada):
    for token in [token_of(new_number()), "tokens", "%00", "/"]:
        assert ada.call("GET", f"/directory/{token}").status == 404
    for token in ["", "*", b64(bytes(9)), b64(bytes(11))]:
        answer = ada.call("PUT", "/directory/tokens", {"contacts": [ada.token, token]})
        assert answer.status == 400 and "contacts.1" in answer.json["error"]
    for body in [{}, {"contacts": ada.token}, {"contacts": [1]}, {"contacts": [ada.token] * 50_001}]:
        assert ada.call("PUT", "/directory/tokens", body).status == 415
