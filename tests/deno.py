"""Runs scripts that need no browser."""

import os
import subprocess

from tests.known import ROOT
from tests.serving import SCRIPTS


def deno(*arguments):
    environment = os.environ | {"NO_COLOR": "1", "DENO_NO_UPDATE_CHECK": "1"}
    command = [SCRIPTS / "deno", *arguments]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
