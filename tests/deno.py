"""Runs JavaScript that needs no browser, under Deno."""

import json
import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from app.web.offline_book import book
from tests.known import ROOT
from tests.serving import SCRIPTS


def deno(*arguments):
    """Run Deno in the project's folder, check that it succeeds, and return its output."""
    environment = os.environ | {"NO_COLOR": "1", "DENO_NO_UPDATE_CHECK": "1"}
    command = [SCRIPTS / "deno", *arguments]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def ask_offline_solver(questions):
    """Ask the offline solver each (route, body) pair. Each reply has the `seconds` it took."""
    with TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in ("book", "questions")]
        files[0].write_bytes(book())
        files[1].write_text(json.dumps(list(questions)), "utf-8")
        replies = deno(
            "run", "--no-config", "--allow-read", "tests/js/ask-offline-solver.js", *files
        )
    return list(map(json.loads, replies.splitlines()))


def ask_practice(function, *arguments):
    """Call one of the functions in tests/js/ask-practice.js."""
    script = "tests/js/ask-practice.js"
    return json.loads(deno("run", "--no-config", script, function, json.dumps(arguments)))


def ask_about_boards(function, ids):
    """Call one of the functions in tests/js/ask-boards.js on each drawn board."""
    replies = json.loads(deno("run", "--no-config", "tests/js/ask-boards.js", function, *ids))
    return zip(ids, replies, strict=True)


def ask_game(function, *arguments):
    """Call one of the functions in tests/js/ask-game.js."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "arguments")
        file.write_text(json.dumps(arguments), "utf-8")
        script = "tests/js/ask-game.js"
        return json.loads(deno("run", "--no-config", "--allow-read", script, function, file))


def ask_planning(function, board_id, positions):
    """Call one of the functions in tests/js/ask-planning.js on each position of a drawn board."""
    listed = json.dumps(list(map(sorted, positions)))
    return json.loads(
        deno("run", "--no-config", "tests/js/ask-planning.js", function, board_id, listed)
    )
