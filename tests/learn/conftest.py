import os
from subprocess import PIPE, Popen

import pytest

from tests.known import ROOT
from tests.learn.learner import Learner
from tests.serving import SCRIPTS


@pytest.fixture
def player(server):
    """A player with nothing stored, who has not opened a page yet."""
    allowed = ["--allow-read=static", f"--allow-net={server.host}:{server.port}"]
    command = [SCRIPTS / "deno", "run", "--no-config", *allowed, "tests/js/learner.js", server.url]
    environment = os.environ | {"TZ": "UTC", "DENO_NO_UPDATE_CHECK": "1"}
    with Popen(
        command, cwd=ROOT, env=environment, stdin=PIPE, stdout=PIPE, encoding="utf-8"
    ) as deno:
        yield Learner(deno)
    assert deno.returncode == 0
