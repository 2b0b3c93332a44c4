"""One phone's python-axolotl state. Each line of input is a call as JSON, and each line of output its result."""

import base64
import json
import sys

from axolotl.ecc.curve import Curve
from axolotl.identitykey import IdentityKey
from axolotl.protocol.prekeywhispermessage import PreKeyWhisperMessage
from axolotl.protocol.whispermessage import WhisperMessage
from axolotl.sessionbuilder import SessionBuilder
from axolotl.sessioncipher import SessionCipher
from axolotl.state.prekeybundle import PreKeyBundle
from axolotl.state.prekeyrecord import PreKeyRecord
from axolotl.tests.inmemoryaxolotlstore import InMemoryAxolotlStore

store = InMemoryAxolotlStore()
stores = [store] * 4


def encode(data):
    return base64.b64encode(bytes(data)).decode()


def prekey(key_id):
    pair = Curve.generateKeyPair()
    store.storePreKey(key_id, PreKeyRecord(key_id, pair))
    identity = store.getIdentityKeyPair().getPublicKey()
    return {
        "keyId": key_id,
        "publicKey": encode(pair.getPublicKey().serialize()),
        "identityKey": encode(identity.serialize()),
    }


def start(number, key):
    public, identity = (Curve.decodePoint(bytearray(base64.b64decode(key[n])), 0) for n in ["publicKey", "identityKey"])
    bundle = PreKeyBundle(1, 1, key["keyId"], public, 0, None, None, IdentityKey(identity))
    SessionBuilder(*stores, number, 1).processPreKeyBundle(bundle)


def encrypt(number, text):
    message = SessionCipher(*stores, number, 1).encrypt(text)
    return {"type": 3 if isinstance(message, PreKeyWhisperMessage) else 1, "body": encode(message.serialize())}


def decrypt(number, kind, body):
    cipher, data = SessionCipher(*stores, number, 1), bytes.fromhex(body)
    if kind == 3:
        text = cipher.decryptPkmsg(PreKeyWhisperMessage(serialized=data))
    else:
        text = cipher.decryptMsg(WhisperMessage(serialized=data))
    return text if isinstance(text, str) else text.decode()


CALLS = {call.__name__: call for call in [prekey, start, encrypt, decrypt]}

for line in sys.stdin:
    name, *arguments = json.loads(line)
    print(json.dumps(CALLS[name](*arguments)), flush=True)
