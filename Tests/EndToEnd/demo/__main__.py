"""Plays the story and then each protocol's chapters against the running stack. Usage: python -m demo [module ...]"""

import importlib
import os
import pkgutil
import sys

import demo
from support.stack import ROOT, Stack

stack = Stack(os.environ.get("SEALPOST_RUN_DIR", ROOT / ".run"))
others = [module.name for module in pkgutil.iter_modules(demo.__path__) if module.name not in ("__main__", "story")]
for name in sys.argv[1:] or ["story", *others]:
    for chapter in getattr(importlib.import_module(f"demo.{name}"), "CHAPTERS", []):
        chapter(stack)
print("\nEvery step went as it should.")
