"""Runs the beam searches and exhaustive searches of one question.

Searches are limited by the work done and not by time, so every server gives the same answer.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

import numpy as np

from app.coach.answer import Answer, Outlook, Proof
from app.coach.search.beam import Beam
from app.coach.search.beam_widths import ALWAYS_EXACT_PEGS, BeamWidths, is_always_proved
from app.coach.search.endings import Endings
from app.coach.search.levels import Level, Tree, Walk
from app.coach.search.pagodas import PagodaFilter
from app.rules import Goal, Jump, Position

# How many positions and jumps all the exhaustive searches of one question may look at.
BUDGET = 11_000_000
# Work in a proof costs this many times as much, because every position is also weighed by the
# pagoda functions.
PAGODA_COST_FACTOR = 1.375
# While each level is over FAST_GROWTH times the size of the one before, the remaining work is
# estimated at LEVELS_AHEAD times that of the next level.
FAST_GROWTH, LEVELS_AHEAD = 1.4, 4
# A search counts as large, and needs a slot (see search_limit.py), once its question has done more
# than SMALL_WORK, or if it starts from more than SMALL_PEGS pegs.
SMALL_WORK = 150_000
SMALL_PEGS = 21


class Searcher:
    """Searches toward one goal, and keeps count of the work that its question has done."""

    def __init__(self, goal: Goal, acquire_slot: Callable[[], None] = lambda: None) -> None:
        self._goal = goal
        self._acquire_slot = acquire_slot
        self._budget: float = BUDGET
        self._work = 0

    def answer(self, position: Position, widths: BeamWidths, *, lost: bool = False) -> Answer:
        """Search with each of these widths in turn, until the answer is exact.

        `widths` must include a beam, whose answer is used if the exhaustive search gives up. Pass
        `lost` if it is already proved that the position cannot be won.
        """
        goal, thorough = self._goal, None in widths
        if thorough and len(position) <= ALWAYS_EXACT_PEGS and (complete := self.exhaust(position)):
            return complete
        answers = []
        for width in filter(None, widths):
            answers.append(self._beam(position, width, lost))
            if answers[-1].outlook.exact:
                return answers[-1]
        found = min(reversed(answers) if goal.exactly else answers, key=lambda a: a.outlook.best)
        if thorough and not lost:
            if not (proof := self.prove(position)):
                return found
            found = found.settled_by(proof, position, goal)
        return (thorough and not found.outlook.exact and self.exhaust(position)) or found

    def prove(self, position: Position, jumps: Sequence[Jump] = ()) -> Proof | None:
        """Decide the win by visiting every later position that no pagoda function rules out.

        Returns None if that is over the budget. If `jumps` are given, the proof covers only what
        follows those jumps.
        """
        pegs = self._goal.pegs
        levels = self._walk(position, PagodaFilter(position, self._goal).prune, jumps)
        bounded = not is_always_proved(position, self._goal)
        found = self._within_budget(levels, bounded=bounded, price=PAGODA_COST_FACTOR)
        if not found:
            return None
        if found[-1].pegs != pegs:
            return lambda bits: False
        best_of = Tree(found).best
        return lambda bits: best_of(bits) == pegs

    def exhaust(self, position: Position, jumps: Sequence[Jump] = ()) -> Answer | None:
        """Find the fewest pegs that can be left, by visiting every later position.

        Returns None if that is over the budget, or if the goal is an exact position, for which the
        number of pegs left does not matter. If `jumps` are given, the answer covers only what
        follows those jumps.
        """
        if self._goal.exactly:
            return None
        levels = self._walk(position, lambda level: level, jumps)
        if not (found := self._within_budget(levels, bounded=len(position) > ALWAYS_EXACT_PEGS)):
            return None
        tree = Tree(found)
        return Answer(Outlook(tree.fewest, tree.fewest), tree.best, complete=True)

    def reserve_for(self, position: Position) -> None:
        """Take a slot if a search from this position would count as large from its start."""
        if len(position) > SMALL_PEGS:
            self._acquire_slot()

    def some_endings(self, position: Position, width: int) -> Endings:
        """The endings that a beam of this width finds."""
        beam = Beam(position.board, self._goal, width)
        return Endings(position.board, self._levels(position, beam.prune), self._goal.pegs)

    def all_endings(self, position: Position) -> Endings | None:
        """The endings of every line, or None if finding them is over the budget."""
        levels = self._levels(position, lambda level: level)
        found = self._within_budget(levels, bounded=len(position) > ALWAYS_EXACT_PEGS)
        return Endings(position.board, found, self._goal.pegs) if found else None

    def _beam(self, position: Position, width: int, lost: bool) -> Answer:
        goal = self._goal
        beam = Beam(position.board, goal, width)
        if goal.exactly:
            pagodas = PagodaFilter(position, goal)
            tree = Tree(self._walk(position, lambda level: beam.prune(pagodas.prune(level))))
            best = min(tree.fewest, goal.pegs + 1)
        else:
            tree = Tree(self._walk(position, beam.prune))
            best = tree.fewest
        at_least = goal.pegs + lost if beam.dropped_any else best
        complete = not beam.dropped_any and not goal.exactly
        return Answer(Outlook(best, at_least), tree.best, complete)

    def _walk(
        self, position: Position, prune: Callable[[Level], Level], jumps: Sequence[Jump] = ()
    ) -> Iterator[Level]:
        """Walk down to the goal's number of pegs, and there keep only positions that win.

        If `jumps` are given, the first jump must be one of them.
        """
        goal = self._goal
        firsts = np.array([position.bits ^ jump.flips for jump in jumps], np.uint64)

        def restrict(level: Level) -> Level:
            if jumps and len(level.positions) and level.pegs == len(position) - 1:
                level = level.keep(np.isin(level.positions, firsts))
            if goal.exactly and len(level.positions) and level.pegs == goal.pegs:
                return level.keep(level.positions == goal.exactly.bits)
            return prune(level)

        return self._levels(position, restrict)

    def _levels(self, position: Position, prune: Callable[[Level], Level]) -> Iterator[Level]:
        def spend(work: int) -> None:
            self._work += work
            self.reserve_for(position)
            if self._work > SMALL_WORK:
                self._acquire_slot()

        levels = Walk(position.board).levels(position, prune=prune, spend=spend)
        return islice(levels, len(position) - self._goal.pegs + 1)

    def _within_budget(
        self, levels: Iterator[Level], *, bounded: bool, price: float = 1
    ) -> list[Level] | None:
        """Collect the levels, or return None once the budget is spent or clearly will be."""
        found, done = list[Level](), self._work
        for level in levels:
            work, done = (self._work - done) * price, self._work
            self._budget -= work
            growth = len(level.positions) / len(found[-1].positions) if found else 0
            if bounded and self._budget < work * growth * (
                LEVELS_AHEAD if growth > FAST_GROWTH else 1
            ):
                return None
            found.append(level)
        return found
