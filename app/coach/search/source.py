"""Search beyond the table, bounded by work so that every server gives the same answer."""

from contextlib import suppress

from app.coach.answer import Answer, Outlook
from app.coach.classes import floor_of
from app.coach.search.beam import Beam
from app.coach.search.effort import ALWAYS_EXACT, EXHAUSTIVE, Effort
from app.coach.search.levels import Tree, Walk
from app.rules import Goal, Position

# Positions and jumps that the exhaustive searches of one request may look at, together.
BUDGET = 11_000_000


class _OutOfBudget(Exception):
    pass


class Search:
    """The searching done for one question."""

    def __init__(self, goal: Goal) -> None:
        self._goal = goal
        self._budget = BUDGET

    def answer(self, position: Position, effort: Effort) -> Answer:
        """The best that an effort gives. It needs a beam, for an exhaustive search may give up."""
        if len(position) <= ALWAYS_EXACT and None in effort:
            effort = EXHAUSTIVE
        answers = []
        for width in effort:
            if answer := self._beam(position, width) if width else self.exhaust(position):
                if answer.outlook.exact:
                    return answer
                answers.append(answer)
        return min(answers, key=lambda answer: answer.outlook.best)

    def exhaust(self, position: Position) -> Answer | None:
        """Look at everything that can follow, or give up when the budget is spent."""
        bounded = len(position) > ALWAYS_EXACT

        def spend(work: int) -> None:
            self._budget -= work
            if bounded and self._budget < 0:
                raise _OutOfBudget

        with suppress(_OutOfBudget):
            tree = Tree(Walk(position.board).levels(position, spend=spend))
            return Answer(Outlook(tree.fewest, tree.fewest), tree.best, complete=True)
        return None

    def _beam(self, position: Position, width: int) -> Answer:
        beam = Beam(position.board, width)
        tree = Tree(Walk(position.board).levels(position, prune=beam.prune))
        at_least = floor_of(position, self._goal) if beam.dropped_any else tree.fewest
        return Answer(Outlook(tree.fewest, at_least), tree.best, complete=not beam.dropped_any)
