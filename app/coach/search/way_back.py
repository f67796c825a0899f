"""Goes back from a position by any jumps, and looks for positions on the way that can be won.

One walk plays jumps backwards. From each of its levels a beam then goes forward, from all of the
level's positions at once, which costs no more than a beam from one of them.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, pairwise
from typing import NamedTuple

import numpy as np

from app.coach.search.beam import Beam, BeamToward
from app.coach.search.levels import Bits, Level, Walk, is_in
from app.coach.search.pagodas import PagodaFilter
from app.coach.search.searcher import Searcher
from app.rules import ENGLISH, FRENCH, Goal, Jump, Position

WIDTH = 1000
# Toward one peg on the English board, pagoda functions rule out so much that a wide beam is hardly
# slower than the usual one, and seldom has to drop a position. On the French board, choosing them
# takes longer than a wider beam that finds nearly as much without them.
WIDTH_TOWARD_ONE_PEG = {ENGLISH: 10_000, FRENCH: 1600}
WORK = 3_000_000  # once this many positions and jumps have been looked at, no new beam is begun


class Starts(NamedTuple):
    """Positions that can be won, and that are equally many jumps before the one gone back from."""

    easiest_first: list[Position]
    way: Sequence[Bits]  # for each of those jumps, the positions that it may lead to
    wins: Sequence[Bits]  # the same for each jump of a win


class WayBack:
    """Iterating gives what is found one jump back, then two, and so on while the budget lasts."""

    def __init__(self, search: Searcher, position: Position, goal: Goal) -> None:
        self._search, self._position, self._goal = search, position, goal
        self._board = board = position.board
        self._backward, self._forward = Walk(board, backwards=True), Walk(board)
        is_filtered = board is not FRENCH or goal.pegs > 1
        self._pagodas = PagodaFilter(position, goal) if is_filtered else None

    def __iter__(self) -> Iterator[Starts | None]:
        search, exactly = self._search, self._goal.exactly
        search.reserve_for(self._position)
        limit = search.budget.work + WORK
        way = [np.array([self._position.bits], np.uint64)]
        for to_win in count(len(self._position) + 1 - self._goal.pegs):
            level = self._backward.below(way[0], search.spend)
            if exactly:  # a game ends at its goal, so the way may not lead through it
                level = level.keep(level.positions != exactly.bits)
            beam = self._beam(to_win)
            if not (beam and len(level.positions)) or search.budget.work > limit:
                return
            yield self._starts(self._down(level, beam, to_win), way) if to_win > 0 else None
            way = [beam.prune(level).positions, *way]

    def _beam(self, depth: int) -> Beam | None:
        """The widest beam that the budget allows, if it allows any."""
        board, goal = self._board, self._goal
        widest = WIDTH_TOWARD_ONE_PEG.get(board, WIDTH) if goal.pegs == 1 else WIDTH
        if not (width := self._search.budget.affordable(widest, depth)):
            return None
        if goal.exactly and goal.pegs > 1:
            return BeamToward(goal.exactly, width)
        return Beam(board, goal, width)

    def _down(self, level: Level, beam: Beam, depth: int) -> list[Level]:
        """The levels that a beam keeps, from this one to `depth` below it or to an empty one."""
        levels = []
        while True:
            hopeful = self._pagodas.prune(level) if self._pagodas else level
            levels.append(level := beam.prune(hopeful))
            if len(levels) > depth or not len(level.positions):
                return levels
            level = self._forward.below(level.positions, self._search.spend)

    def _starts(self, levels: Sequence[Level], way: Sequence[Bits]) -> Starts | None:
        """The positions of the first level that lead to a win in the last, if there are any.

        The easiest is the one from which random jumps are most likely to win. A position's chance
        is the mean of the chances after its jumps, where one that was dropped counts as lost.
        """
        last, exactly = levels[-1].positions, self._goal.exactly
        chances = np.where(last == exactly.bits, 1.0, 0.0) if exactly else np.ones(len(last))
        if not chances.any():
            return None
        wins: list[Bits] = []
        for below, above in pairwise(reversed(levels)):
            wins.insert(0, below.positions[chances > 0])
            by_jump = np.repeat(chances, below.parent_counts)
            chances = np.bincount(below.parents, by_jump, len(above.positions)).astype(float)
            chances[chances > 0] /= self._forward.count_jumps(above.positions[chances > 0])
        order = np.argsort(-chances, kind="stable")[: np.count_nonzero(chances)]
        easiest_first = levels[0].positions[order].tolist()
        return Starts([Position(self._board, bits) for bits in easiest_first], way, wins)


def line_through(position: Position, levels: Iterable[Bits]) -> list[Jump]:
    """Jumps that lead from a position to some position of each level in turn."""
    line = []
    for level in levels:
        legal = position.legal_jumps
        after = np.array([position.bits ^ jump.flips for jump in legal], np.uint64)
        line.append(legal[is_in(after, level).argmax()])
        position = position.after(line[-1])
    return line
