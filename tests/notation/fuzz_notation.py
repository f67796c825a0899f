"""Fuzz the notation reader: `python -m tests.notation.fuzz_notation -max_total_time=600`.

It needs the `fuzz` extra. Whatever it finds belongs in test_notation.py.
"""

import re
import sys
import tempfile
from pathlib import Path

import atheris

from tests import known, naive

with atheris.instrument_imports(include=["app"]):
    from app.notation import read_game
    from app.rules import RulesError

SEEDS = [
    known.BERGHOLT_MOVES,
    known.TRIANGLE_NUMBERS,
    "A title: 1. 46-44, (65→45) >> 57 to 55",
    "Board: french\nEmpty: c1\n1 e1-c1\n2 d3xd1",
    "Pegs: d2 d3\nd2d4",
]


def read(data):
    text = data.decode(errors="replace")
    try:
        game = read_game(text)
    except RulesError:
        return
    jumps = [str(jump) for jump in game.jumps]
    assert naive.play(game.board.id, game.start.pegs, jumps) == set(game.position.pegs)
    plain = re.findall(r"(?:^|[ \n])([a-g][1-7]-[a-g][1-7])(?=[ ,\n]|$)", text)
    assert len(plain) <= len(jumps), "a plainly written jump was skipped"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(SEEDS):
            Path(corpus, str(number)).write_text(seed)
        atheris.Setup([*sys.argv, "-timeout=2", f"-artifact_prefix={corpus}-", corpus], read)
        atheris.Fuzz()
