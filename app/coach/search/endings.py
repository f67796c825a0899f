"""Collects the positions where lines end, and finds holes that they all leave a peg on."""

from collections.abc import Iterable, Iterator

import numpy as np

from app.coach.search.levels import Bits, Level
from app.rules import Board, Position


class Endings:
    """The positions of a walk that are blocked or have only the goal's number of pegs left."""

    def __init__(self, board: Board, levels: Iterable[Level], pegs: int) -> None:
        self._board = board
        positions = np.concatenate([level.positions for level in levels][::-1])
        is_last = np.bitwise_count(positions) == pegs
        # The fewest pegs come first.
        self._all = np.concatenate([positions[is_last], _blocked(board, positions[~is_last])])

    def closest(self, wanted: int, count: int) -> list[Position]:
        """Up to `count` of the endings that tie for the fewest pegs outside the holes `wanted`."""
        astray = np.bitwise_count(self._all & ~np.uint64(wanted))
        best = self._all[astray == astray.min()][:count]
        return [Position(self._board, int(bits)) for bits in best]

    def covers(self, holes: int, most: int) -> list[int]:
        """Find the smallest covers among `holes`, of at most `most` holes each.

        A cover is a set of holes, as bits, such that every ending has a peg on at least one.
        """
        endings = self._all & np.uint64(holes)
        found = (sorted(set(_covers(endings, size))) for size in range(1, most + 1))
        return next(filter(None, found), [])


def _blocked(board: Board, positions: Bits) -> Bits:
    for jump in board.jumps:
        positions = positions[positions & np.uint64(jump.flips) != np.uint64(jump.needs)]
    return positions


def _covers(endings: Bits, size: int) -> Iterator[int]:
    """Yield the covers of at most `size` holes.

    Any cover includes a hole of the first ending, so only those few holes need to be tried.
    """
    if not len(endings):
        yield 0
    elif size:
        first = int(endings[0])
        for hole in (1 << n for n in range(first.bit_length()) if first >> n & 1):
            others = endings[endings & np.uint64(hole) == 0]
            yield from (hole | rest for rest in _covers(others, size - 1))
