import json

import pytest

from support.stack import ROOT


def vectors(name):
    """A file of outside test data. The test is skipped where that folder is absent."""
    path = ROOT.parent / "shared" / "vectors" / name
    if not path.exists():
        pytest.skip(f"no vectors at {path}")
    return json.loads(path.read_text())
