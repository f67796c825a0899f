"""Runs the beam searches and exhaustive searches of one question."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

import numpy as np

from app.coach.answer import Answer, Outlook, Proof, nothing_wins
from app.coach.search.beam import Beam, BeamToward
from app.coach.search.beam_widths import (
    ALWAYS_EXACT_PEGS,
    NARROW_WIDTH,
    TINY_WIDTH,
    BeamWidths,
    width_on,
)
from app.coach.search.both_ends import meet
from app.coach.search.budget import Budget, OverBudget
from app.coach.search.endings import Endings
from app.coach.search.greedy import greedy_play
from app.coach.search.levels import Level, Prune, Tree, Walk
from app.coach.search.pagodas import PagodaFilter
from app.rules import Goal, Jump, Position

PAGODA_BEAM_WIDTH = 2000  # that of the beam in `some_wins`
# A search counts as large, and needs a slot (see search_limit.py), once its question has done more
# than SMALL_WORK, or if it starts from more than SMALL_PEGS pegs.
SMALL_WORK = 150_000
SMALL_PEGS = 21


class Searcher:
    """Searches toward one goal, and keeps count of the work that its question has done.

    A proof from `proved_pegs` pegs or fewer goes on even when the budget is spent.
    """

    def __init__(
        self,
        goal: Goal,
        acquire_slot: Callable[[], None] = lambda: None,
        proved_pegs: int = ALWAYS_EXACT_PEGS,
        budget: Budget | None = None,
    ) -> None:
        self._goal = goal
        self._acquire_slot = acquire_slot
        self._proved_pegs = proved_pegs
        self.budget = budget or Budget()

    def answer(self, position: Position, widths: BeamWidths, *, lost: bool = False) -> Answer:
        """Search with each of these widths in turn, until the answer is exact.

        `widths` must include a beam, whose answer is used if the exhaustive search gives up. Pass
        `lost` if it is already proved that the position cannot be won.
        """
        goal, thorough = self._goal, None in widths
        if thorough and len(position) <= ALWAYS_EXACT_PEGS and (complete := self.exhaust(position)):
            return complete
        answers = []
        for answer in self._beams(position, widths, lost):
            if answer.outlook.exact:
                return answer
            answers.append(answer)
        found = min(answers, key=lambda answer: answer.outlook.best)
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
        goal, depth = self._goal, len(position) - self._goal.pegs
        self.reserve_for(position)

        def walk(start: Position, toward: Goal, depth: int) -> Iterator[Level]:
            prune: Prune = PagodaFilter(start, toward).prune
            if start is position:  # the goal's negative may be equal to it
                prune = _after(position, jumps, prune)
            levels, may_give_up = self.levels(start, prune), len(position) > self._proved_pegs
            return self.budget.charged(levels, depth, may_give_up=may_give_up)

        try:
            if goal.exactly:
                return meet(position, goal.exactly, lambda a, b: walk(a, Goal(b), depth // 2))
            levels = list(walk(position, goal, depth))
        except OverBudget:
            return None
        if levels[-1].pegs != goal.pegs:
            return nothing_wins
        best_of = Tree(levels).best
        return lambda bits: best_of(bits) == goal.pegs

    def some_wins(self, position: Position, jumps: Sequence[Jump]) -> dict[Jump, Answer]:
        """The jumps for which one beam finds a win, if it skips what pagoda functions rule out."""
        goal = self._goal
        beam, pagodas = Beam(position.board, goal, PAGODA_BEAM_WIDTH), PagodaFilter(position, goal)
        prune = _after(position, jumps, lambda level: beam.prune(pagodas.prune(level)))
        best_of = Tree(self._down_to_goal(position, prune)).best
        won = Answer.won(goal, lambda bits: best_of(bits) == goal.pegs)
        return {jump: won for jump in jumps if won.best_of(position.bits ^ jump.flips)}

    def exhaust(self, position: Position, jumps: Sequence[Jump] = ()) -> Answer | None:
        """Find the fewest pegs that can be left, by visiting every later position.

        Returns None if that is over the budget, or if the goal is an exact position, for which the
        number of pegs left does not matter. If `jumps` are given, the answer covers only what
        follows those jumps.
        """
        if self._goal.exactly:
            return None
        if not (levels := self._every_level(position, jumps)):
            return None
        tree = Tree(levels)
        return Answer(Outlook(tree.fewest, tree.fewest), tree.best, complete=True)

    def reserve_for(self, position: Position) -> None:
        """Take a slot if a search from this position would count as large from its start."""
        if len(position) > SMALL_PEGS:
            self._acquire_slot()

    def spend(self, work: int) -> None:
        """Count some work, and take a slot if the question's searches have become large."""
        self.budget.spend(work)
        if self.budget.work > SMALL_WORK:
            self._acquire_slot()

    def affordable(self, position: Position, width: int) -> int:
        """How much of this width the question can still pay for, in a beam from this position."""
        return self.budget.affordable(width, len(position) - self._goal.pegs)

    def some_endings(self, position: Position, width: int) -> Endings:
        """The endings that a beam of this width finds."""
        beam = Beam(position.board, self._goal, self.affordable(position, width) or 1)
        levels = self._down_to_goal(position, beam.prune)
        return Endings(position.board, levels, self._goal.pegs)

    def all_endings(self, position: Position) -> Endings | None:
        """The endings of every line, or None if finding them is over the budget."""
        levels = self._every_level(position)
        return Endings(position.board, levels, self._goal.pegs) if levels else None

    def levels(self, position: Position, prune: Prune) -> Iterator[Level]:
        """A walk whose work is counted."""
        return Walk(position.board).levels(position, prune=prune, spend=self.spend)

    def levels_in_budget(self, position: Position, prune: Prune) -> Iterator[Level]:
        """A walk down to the goal that raises `OverBudget` if a large position would take long."""
        levels, depth = self._down_to_goal(position, prune), len(position) - self._goal.pegs
        may_give_up = len(position) > min(ALWAYS_EXACT_PEGS, self._proved_pegs)
        return self.budget.charged(levels, depth, may_give_up=may_give_up)

    def _beams(self, position: Position, widths: BeamWidths, lost: bool) -> Iterator[Answer]:
        exactly = self._goal.exactly
        if not (in_turn := self._widths_for(position, widths)):
            yield self._without_a_search(position, lost)
        for width in in_turn:
            if not exactly:
                yield self._beam(position, width, lost)
            elif width <= NARROW_WIDTH:
                yield self._beams_that_meet(position, exactly, width, backwards=False)
            else:
                # Some goals are found only from one end, so each leads with half of the width.
                for backwards in (True, False):
                    yield self._beams_that_meet(position, exactly, width // 2, backwards)

    def _widths_for(self, position: Position, widths: BeamWidths) -> list[int]:
        wanted = [width_on(position.board, width) for width in widths if width]
        if not position.board.is_drawn:
            return wanted
        # Near the end of a game a beam costs next to nothing, and is likely to be exact.
        if len(position) <= self._proved_pegs or not self._goal.jumps_from(position):
            return wanted[:1]
        return sorted({self.affordable(position, width) for width in (TINY_WIDTH, *wanted)} - {0})

    def _without_a_search(self, position: Position, lost: bool) -> Answer:
        if self._goal.exactly:
            return Answer.undecided(self._goal)
        passed = greedy_play(position)
        left = passed[-1].bit_count()
        return Answer(Outlook(left, self._goal.pegs + lost), dict.fromkeys(passed, left).get)

    def _beam(self, position: Position, width: int, lost: bool) -> Answer:
        beam = Beam(position.board, self._goal, width)
        tree = Tree(self._down_to_goal(position, beam.prune))
        at_least = self._goal.pegs + lost if beam.dropped_any else tree.fewest
        return Answer(Outlook(tree.fewest, at_least), tree.best, complete=not beam.dropped_any)

    def _beams_that_meet(
        self, position: Position, exactly: Position, width: int, backwards: bool
    ) -> Answer:
        goal, beams = self._goal, list[Beam]()

        def walk(start: Position, far: Position) -> Iterator[Level]:
            # Toward one peg the usual score finds other wins, so the narrow beam uses that one.
            is_usual = len(far) == 1 and width <= NARROW_WIDTH
            beam = Beam(far.board, Goal(far), width) if is_usual else BeamToward(far, width)
            pagodas = PagodaFilter(start, Goal(far))
            beams.append(beam)
            return self.levels(start, lambda level: beam.prune(pagodas.prune(level)))

        self.reserve_for(position)
        wins = meet(position, exactly, walk, backwards=backwards)
        if wins(position.bits):
            return Answer.won(goal, wins)
        is_proved = not any(beam.dropped_any for beam in beams)
        return Answer.missed(goal) if is_proved else Answer.undecided(goal)

    def _every_level(self, position: Position, jumps: Sequence[Jump] = ()) -> list[Level] | None:
        prune = _after(position, jumps, lambda level: level)
        try:
            return list(self.levels_in_budget(position, prune))
        except OverBudget:
            return None

    def _down_to_goal(self, position: Position, prune: Prune) -> Iterator[Level]:
        self.reserve_for(position)
        return islice(self.levels(position, prune), len(position) - self._goal.pegs + 1)


def _after(position: Position, jumps: Sequence[Jump], prune: Prune) -> Prune:
    """Like `prune`, but the first jump from `position` must be one of `jumps`, if any are given."""
    firsts = np.array([position.bits ^ jump.flips for jump in jumps], np.uint64)

    def restrict(level: Level) -> Level:
        if jumps and len(level.positions) and level.pegs == len(position) - 1:
            level = level.keep(np.isin(level.positions, firsts))
        return prune(level)

    return restrict
