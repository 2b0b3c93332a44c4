"""Runs a command with the settings of a temporary stack in its environment."""

import subprocess
import sys

from support.process import outside_settings
from support.stack import Stack

with Stack.temporary(RATE_LIMITS="off") as stack:
    sys.exit(subprocess.run(sys.argv[1:], env=outside_settings() | stack.environment).returncode)
