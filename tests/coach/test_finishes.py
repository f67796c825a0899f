from random import Random

import numpy as np
import pytest

from app.coach.classes import class_of
from app.coach.tables import build_finishes, finishes
from app.coach.tables.classic import CLASSIC_PATH
from app.rules import ENGLISH, Game, Goal, Position
from tests import known, naive


def empties_in_order(hole):
    """How many holes are empty in each position of a hole's piece, worked out afresh."""
    own = {h: class_of(ENGLISH, ENGLISH.bit[h]) for h in ENGLISH.holes}
    classes, sizes = np.zeros(1, np.uint64), np.zeros(1, np.uint8)
    for deciding in finishes.DECIDING[:21]:
        classes = np.concatenate([classes, classes ^ np.uint64(own[deciding])])
        sizes = np.concatenate([sizes, sizes + 1])
    kinds, classes = np.unique(classes, return_inverse=True)
    fillings = {0: 0}
    for decided in finishes.DECIDED:
        fillings |= {its ^ own[decided]: size + 1 for its, size in fillings.items()}
    for high in range(256):
        its = class_of(ENGLISH, Position.without(ENGLISH, [hole]).bits)
        for n, deciding in enumerate(finishes.DECIDING[21:]):
            its ^= own[deciding] * (high >> n & 1)
        more = np.array([fillings[int(kind) ^ its] + high.bit_count() for kind in kinds], np.uint8)
        total = sizes + more[classes]
        yield total[total <= 12]


@pytest.mark.parametrize("hole", finishes.HOLES)
def test_the_table_has_the_known_number_of_positions_with_22_pegs(coach, hole):
    piece = coach.tables.finishes.archive.unpack(finishes.HOLES.index(hole))
    empties = np.concatenate(list(empties_in_order(hole)))
    assert len(piece) == -(-len(empties) // 8)
    bits = np.unpackbits(np.frombuffer(piece, np.uint8), count=len(empties), bitorder="little")
    assert np.count_nonzero(bits[empties == 11]) == known.FINISHING_WITH_22[hole]


def test_the_two_tables_agree_about_the_centre(coach):
    random, centre, seen = Random(1), Goal.of(ENGLISH, ["d4"]), set()
    for _ in range(300):
        jumps = naive.random_game("english", naive.start(), random, 11)
        for position in Game.on(ENGLISH).replay(jumps).history:
            found = coach.tables.finishes.proof(position, centre)(position.bits)
            assert found is (coach.tables.classic.best(finishes.FULL ^ position.bits) is not None)
            seen.add(found)
    assert seen == {True, False}


def test_the_builder_plays_jumps_as_the_naive_engine_does():
    positions = build_finishes.ClassOfPositions(Position.without(ENGLISH, ["c1"]))
    reached = {frozenset(naive.holes("english")) - {"c1"}}
    for jump in [*ENGLISH.jumps[:24], *reversed(ENGLISH.jumps[:24])]:
        positions.play(jump)
        reached |= {naive.moves("english", pegs).get(jump.name, pegs) for pegs in reached}
    assert len(positions) == len(reached) > 20


def test_all_the_tables_take_20_mb_at_most():
    assert sum(path.stat().st_size for path in CLASSIC_PATH.parent.glob("*.table")) <= 20_000_000
