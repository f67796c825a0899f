"""Fuzz the notation reader: `python -m tests.notation.fuzz_notation -max_total_time=600`.

It needs the `fuzz` extra. Add any text that it finds to the tests in this folder.
"""

import re
import sys
import tempfile
from pathlib import Path

import atheris

from tests import known, naive

with atheris.instrument_imports(include=["app"]):
    from app.notation import read as read_text
    from app.rules import RulesError

SEEDS = [
    known.BERGHOLT_MOVES,
    known.TRIANGLE_NUMBERS,
    "A title: 1. 46-44, (65→45) >> 57 to 55",
    "Board: french\nEmpty: c1\n1 e1-c1\n2 d3xd1",
    "Pegs: d2 d3\nd2d4",
    "Hop 4 over 2 into 1\n6 saute 5 et va en 4\n1-3-6",
    "d2 down, f3 ←, e1 vers le bas",
    "(1,3) to (3,3)\n(2, 5) --> (2, 3) takes (2, 4)",
    "x:x=ex, lj, ck",
    "Plateau : français\nVide : c1\nObjectif : e7\ne1 à c1",
    "X = peg\n  ...\n  .X.\n..XXX..\n...X...\n...X...\n  ...\n  ...\nd3-f3 d5-d3",
    "    0\n   1 1\n  1 1 1\n 1 1 1 1\n1 1 1 1 1",
    '"." denotes a peg\n * o      .\n * ..     oo\n * ... -> ooo\n * ....   oooo\n * .....  ooooo',
    "Level 3-1\n5-17 12-10\nSolved in 18 moves on 3 May",
    "Board: diagonal-3x3-1ff\nX X X\nX X X\nX X .\na1-c3",
    " X X\nX . X\n X X",
    "7x7:OOPPPOOOOPPPOOPPPPPPPPPPHPPPPPPPPPPOOPPPOOOOPPPOO",
]


def read(data):
    text = data.decode(errors="replace")
    try:
        game = read_text(text).game
    except RulesError:
        return
    jumps = [str(jump) for jump in game.jumps]
    assert naive.play(game.board.id, game.start.pegs, jumps) == set(game.position.pegs)
    plain = re.findall(r"(?:^|[ \n])([a-g][1-7]-[a-g][1-7])(?=[ ,\n]|$)", text)
    assert len(plain) <= len(jumps), "a plainly written jump was skipped"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(SEEDS):
            Path(corpus, str(number)).write_text(seed, encoding="utf-8")
        atheris.Setup([*sys.argv, "-timeout=2", f"-artifact_prefix={corpus}-", corpus], read)
        atheris.Fuzz()
