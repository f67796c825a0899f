"""How lines end, and the fewest holes that every ending has a peg on."""

from collections.abc import Iterable, Iterator

import numpy as np

from app.coach.search.levels import Bits, Level
from app.rules import Board, Position


class Endings:
    """The positions of a walk that are blocked, or down to the goal's number of pegs."""

    def __init__(self, board: Board, levels: Iterable[Level], pegs: int) -> None:
        self._board = board
        found = [
            level.positions if level.pegs == pegs else _blocked(board, level.positions)
            for level in levels
        ]
        self._all = np.concatenate(found[::-1])  # the fewest pegs first

    def closest(self, wanted: int, count: int) -> list[Position]:
        """Some of those with the fewest pegs outside `wanted`, all as good as each other."""
        astray = np.bitwise_count(self._all & ~np.uint64(wanted))
        best = self._all[astray == astray.min()][:count]
        return [Position(self._board, int(bits)) for bits in best]

    def covers(self, holes: int, most: int) -> list[int]:
        """The smallest sets of `most` or fewer of these holes that meet every ending."""
        endings = self._all & np.uint64(holes)
        found = (sorted(set(_covers(endings, size))) for size in range(1, most + 1))
        return next(filter(None, found), [])


def _blocked(board: Board, positions: Bits) -> Bits:
    for jump in board.jumps:
        positions = positions[positions & np.uint64(jump.flips) != np.uint64(jump.needs)]
    return positions


def _covers(endings: Bits, size: int) -> Iterator[int]:
    """A cover has a hole of the first ending, so only those few need be tried."""
    if not len(endings):
        yield 0
    elif size:
        first = int(endings[0])
        for hole in (1 << n for n in range(first.bit_length()) if first >> n & 1):
            others = endings[endings & np.uint64(hole) == 0]
            yield from (hole | rest for rest in _covers(others, size - 1))
