"""The French table: the positions that a start with one empty hole reaches, and that can be won.

It holds those with an even number of pegs, down to FEWEST_PEGS. One with an odd number is decided
by the positions that follow it. pieces.py describes the format. Reading it does not need NumPy.
"""

from bisect import bisect_left
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from app.coach.answer import Proof
from app.coach.classes import class_of
from app.coach.tables.archive import Archive
from app.coach.tables.mirror_images import image_tables
from app.coach.tables.pieces import read_piece
from app.rules import FRENCH, Position

FRENCH_PATH = Path(__file__).with_name("french.table")

FEWEST_PEGS = 24
# The empty holes of the starts that the table follows, which are all those of one class. Every
# other start that can be won is one of these, turned.
STARTS = ("c1", "c7", "c4", "f4")

# The holes that give a key its bits, from the lowest. The class decides the four that are left out.
# Going column by column keeps similar positions together, which packs best.
KEY_HOLES = sorted(set(FRENCH.holes) - {"f3", "f4", "g3", "g4"}, reverse=True)
# A key is split into a piece number (the top 4 bits), a bucket (13 bits) and a tail (16 bits).
PIECES = 16
BUCKETS = 8192


class French:
    def __init__(self, path: Path = FRENCH_PATH) -> None:
        self.archive = Archive(path, PIECES, partial(read_piece, buckets=BUCKETS, has_values=False))

    def wins(self, position: Position) -> Proof | None:
        """A test of whether the table knows a win, for this position and later ones.

        The test returns None where the table cannot tell. Where it returns False, the position is
        lost only if a start with one empty hole can reach it.
        """
        is_covered = position.board is FRENCH and len(position) >= FEWEST_PEGS - 1
        if not is_covered or self.archive.damaged:
            return None
        if not (turns := turns_to_table().get(class_of(FRENCH, position.bits))):
            return None
        key_of = _keys_after(turns)

        def holds(bits: int) -> bool:
            return self._holds(key_of(bits))

        def knows_win(bits: int) -> bool | None:
            if (pegs := bits.bit_count()) < FEWEST_PEGS:
                return False if pegs == FEWEST_PEGS - 1 and _follows_a_loss(bits, holds) else None
            if pegs % 2:
                return any(holds(bits ^ jump.flips) for jump in FRENCH.legal_jumps(bits))
            return holds(bits)

        return knows_win

    def _holds(self, key: int) -> bool:
        starts, tails, _ = self.archive.pieces[key >> 29] or self.archive.unpack(key >> 29)
        bucket, tail = key >> 16 & BUCKETS - 1, key & 65535
        end = starts[bucket + 1]
        at = bisect_left(tails, tail, starts[bucket], end)
        return at < end and tails[at] == tail


def _follows_a_loss(bits: int, holds: Callable[[int], bool]) -> bool:
    """Whether a position that the table proves lost leads to this one, which is then lost too.

    A position that the table lacks is proved lost if it comes two jumps after one that it holds,
    because a start then reaches it.
    """
    return any(
        not holds(parent) and any(holds(at) for then in _earlier(parent) for at in _earlier(then))
        for parent in _earlier(bits)
    )


def _earlier(bits: int) -> list[int]:
    """The positions from which one jump leads to this one."""
    return [bits ^ jump.flips for jump in FRENCH.legal_jumps(~bits)]


@cache
def turns_to_table() -> dict[int, tuple[int, ...]]:
    """For each class with a start that can be won, the two symmetries that lead to the table's."""
    return {
        class_of(FRENCH, Position.without(FRENCH, [hole]).bits): turns
        for hole in FRENCH.holes
        if (turns := tuple(n for n, turn in enumerate(FRENCH.symmetries) if turn[hole] in STARTS))
    }


def key_bits(turn: int) -> list[int]:
    """What a peg in each hole adds to the key of a position's image under one symmetry."""
    images = (FRENCH.symmetries[turn][hole] for hole in FRENCH.holes)
    return [1 << KEY_HOLES.index(image) if image in KEY_HOLES else 0 for image in images]


@cache
def _keys_after(turns: tuple[int, ...]) -> Callable[[int], int]:
    """A function that gives a position's key: the smaller of its images under two symmetries."""
    a, b, c, d = image_tables(list(map(key_bits, turns)), 10)

    def key_of(bits: int) -> int:
        images = a[bits & 1023] | b[bits >> 10 & 1023] | c[bits >> 20 & 1023] | d[bits >> 30]
        return min(images >> 64, images & 0xFFFF_FFFF_FFFF_FFFF)

    return key_of
