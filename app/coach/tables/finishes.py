"""The table of finishes: which English positions can end with one peg on a given hole.

It covers positions of FEWEST_PEGS pegs or more. For each hole it has one bit for each position of
that hole's class, in the order of `rank`, from the lowest bit of each byte. Reading the table does
not need NumPy.
"""

from functools import cache
from itertools import accumulate
from operator import add
from pathlib import Path

from app.coach.answer import Proof
from app.coach.classes import class_of, targets_of
from app.coach.tables.archive import Archive
from app.coach.tables.mirror_images import images_of
from app.rules import ENGLISH, Goal, Position

FINISHES_PATH = Path(__file__).with_name("finishes.table")

FEWEST_PEGS = 21
HOLES = ("d4", "d1", "c1", "d2", "d3", "c2", "c3")  # the other holes are mirror images of these
FULL = (1 << len(ENGLISH.holes)) - 1
MOST_EMPTY = len(ENGLISH.holes) - FEWEST_PEGS

# Once the class is known, the pegs on the other 29 holes decide which of these four have a peg.
DECIDED = ("c1", "d1", "c2", "d2")
DECIDING = tuple(hole for hole in ENGLISH.holes if hole not in DECIDED)


class Finishes:
    def __init__(self, path: Path = FINISHES_PATH) -> None:
        self.archive = Archive(path, len(HOLES), bytes)

    def proof(self, position: Position, goal: Goal) -> Proof | None:
        """A proof for this position, and for later ones while they have FEWEST_PEGS or more."""
        covered = position.board is ENGLISH and goal.pegs == 1 and len(position) >= FEWEST_PEGS
        if not covered or self.archive.damaged:
            return None
        places = [_places()[target.bits] for target in targets_of(position, goal)]

        def can_win(bits: int) -> bool | None:
            if bits.bit_count() < FEWEST_PEGS:
                return None
            empties = images_of(FULL ^ bits)
            return any(self._holds(hole, rank(empties[turn])) for hole, turn in places)

        return can_win

    def _holds(self, hole: int, rank: int) -> bool:
        piece = self.archive.pieces[hole] or self.archive.unpack(hole)
        return bool(piece[rank >> 3] >> (rank & 7) & 1)


def rank(empty: int) -> int:
    """The index in a piece of the position that has these empty holes.

    Read a set of holes as a binary number over the deciding holes. The index is the number of
    smaller sets that have the same class and at most MOST_EMPTY holes. A smaller set agrees with
    this one from the top bit down to one of this set's holes, lacks that hole, and may have any
    holes below it. So each hole of this set adds one precomputed count.
    """
    before, room, set_class = 0, MOST_EMPTY, class_of(ENGLISH, empty)
    empty &= _DECIDING_BITS
    while empty:
        index = empty.bit_length() - 1
        hole_class, sets_below = _counts()[index]
        before += sets_below[set_class][room]
        empty, room, set_class = empty ^ 1 << index, room - 1, set_class ^ hole_class
    return before


_DECIDING_BITS = sum(ENGLISH.bit[hole] for hole in DECIDING)


@cache
def _counts() -> dict[int, tuple[int, dict[int, list[int]]]]:
    """The precomputed counts for `rank`, by the index of a hole.

    Each entry has the hole's class, and a table in which `[c][n]` is the number of sets of class
    `c` that are made of at most `n` of the holes below it.
    """
    counts, sizes = {}, {0: [1] + [0] * MOST_EMPTY}
    for hole in DECIDED + DECIDING:
        hole_class, none = class_of(ENGLISH, ENGLISH.bit[hole]), [0] * (MOST_EMPTY + 1)
        at_most = {set_class: list(accumulate(exactly)) for set_class, exactly in sizes.items()}
        counts[ENGLISH.holes.index(hole)] = hole_class, at_most
        # A set either lacks this hole, or is a set of one hole fewer with this hole added.
        lacking = {key: sizes.get(key, none) for key in {*sizes, *(c ^ hole_class for c in sizes)}}
        sizes = {
            key: list(map(add, exactly, [0, *lacking[key ^ hole_class]]))
            for key, exactly in lacking.items()
        }
    return counts


@cache
def _places() -> dict[int, tuple[int, int]]:
    """Where to look up each finishing hole, by the hole's bit.

    Each entry has the index in HOLES of the hole's mirror image, and the index of the symmetry that
    maps the hole there.
    """
    return {
        ENGLISH.bit[hole]: (HOLES.index(image), turn)
        for turn, symmetry in reversed(list(enumerate(ENGLISH.symmetries)))
        for hole, image in symmetry.items()
        if image in HOLES
    }
