from functools import partial

from clients.messaging import LAST_RESORT, b64, new_number, prekey_upload, public_key
from support.waiting import simultaneously


def test_keys_go_out_in_upload_order_and_then_the_last_resort_key_for_ever(ada, ben):
    for nobody in [ada.number, new_number(), "ada"]:
        assert ben.call("GET", f"/keys/{nobody}").status == 404
    ada.upload_prekeys(range(1000))
    upload = ada.upload_prekeys([7, 0, 3])
    assert ada.ok("GET", "/keys/") == {"count": 3}
    assert [ben.ok("GET", f"/keys/{ada.number}") for _ in range(5)] == upload["keys"] + [upload["lastResortKey"]] * 2
    assert ada.ok("GET", "/keys/") == {"count": 0}


def test_an_id_may_be_a_string_and_the_list_empty(ada):
    ada.upload_prekeys(["12"])
    assert ada.ok("GET", f"/keys/{ada.number}?relay=")["keyId"] == 12
    ada.upload_prekeys([])
    assert ada.ok("GET", f"/keys/{ada.number}")["keyId"] == LAST_RESORT


def test_200_simultaneous_fetches_over_two_replicas_hand_out_each_key_once(ada, ben, relay, second_relay):
    ada.upload_prekeys(range(100))
    fetches = [partial(ben.ok, "GET", f"/keys/{ada.number}", via=via) for via in [relay, second_relay] * 100]
    assert sorted(key["keyId"] for key in simultaneously(fetches)) == [*range(100), *[LAST_RESORT] * 100]


def test_nobody_sees_half_an_upload(ada, ben):
    ada.upload_prekeys(range(50))
    calls = [partial(ada.upload_prekeys, range(50)), partial(ben.ok, "GET", f"/keys/{ada.number}")] * 10
    assert all(key["keyId"] < 50 for key in simultaneously(calls)[1::2])


def test_a_bad_upload_is_415_and_changes_nothing(ada):
    good = ada.upload_prekeys([1])
    key, last = good["keys"][0], good["lastResortKey"]
    faults = [{"keyId": i} for i in [-1, LAST_RESORT, LAST_RESORT + 1, 1.5, "1x", None, 2**70]]
    faults += [{"publicKey": k} for k in [b64(b"\x04" * 33), b64(b"\x05" * 32), "*", None]]
    bodies = [good | {"keys": [key | fault]} for fault in [*faults, {"identityKey": public_key()}]]
    bodies += [good | {"keys": [key, key]}, good | {"lastResortKey": last | {"keyId": 5}}, {"keys": [key]}]
    for body in [*bodies, prekey_upload(range(1001)), [], b"", b"{keys: []}", b"[" * 1000]:
        assert ada.call("PUT", "/keys", body).status == 415, body
    assert ada.ok("GET", f"/keys/{ada.number}") == key
