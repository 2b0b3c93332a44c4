"""What a new team tries first."""

import json
import re

from clients.biometrics import Fingerprint
from clients.portal import ok
from clients.uaf import SURROGATE, Model
from demo.story import story
from support.stack import ROOT


def test_the_story_plays(stack, capsys):
    story(stack)
    assert "enrols the new phone, and logs in with it -> 200" in capsys.readouterr().out


def test_the_guide_s_metadata_statement_admits_a_key_of_the_app_s_own(gateway, ada):
    statement = json.loads(re.search(r"```json\n(.*?)```", (ROOT / "docs/integrating.md").read_text(), re.S)[1])
    model = Model(algorithm=2, encoding=0x100, attestation=SURROGATE)
    model.aaid, model.statement = statement["aaid"], statement
    finger = Fingerprint(gateway, gateway.trust(model), ada)
    ok(finger.log_in())
    assert gateway.claims(gateway.log_in(finger.key, transaction="Pay Ben"))["transaction"] == "Pay Ben"
