"""Search beyond the table, bounded by work so that every server gives the same answer."""

from contextlib import suppress

from app.coach.answer import ALWAYS_EXACT, EXHAUSTIVE, Outlook, Plan, Study
from app.coach.classes import floor_of
from app.coach.search.beam import Beam
from app.coach.search.levels import Findings, Walk
from app.rules import Goal, Position

# Positions and jumps that the exhaustive searches of one request may look at, together.
BUDGET = 11_000_000


class _OutOfBudget(Exception):
    pass


class Search:
    """The searching done for one request."""

    def __init__(self, goal: Goal) -> None:
        self._goal = goal
        self._budget = BUDGET

    def study(self, position: Position, plan: Plan) -> Study:
        """The best that a plan gives. It needs a beam, for an exhaustive search may give up."""
        if len(position) <= ALWAYS_EXACT and None in plan:
            plan = EXHAUSTIVE
        studies = []
        for width in plan:
            if study := self._beam(position, width) if width else self.exhaust(position):
                if study.outlook.exact:
                    return study
                studies.append(study)
        return min(studies, key=lambda study: study.outlook.best)

    def exhaust(self, position: Position) -> Study | None:
        """Look at everything that can follow, or give up when the budget is spent."""
        bounded = len(position) > ALWAYS_EXACT

        def spend(work: int) -> None:
            self._budget -= work
            if bounded and self._budget < 0:
                raise _OutOfBudget

        with suppress(_OutOfBudget):
            found = Findings(Walk(position.board).levels(position, spend=spend))
            return Study(Outlook(found.fewest, found.fewest), found, complete=True)
        return None

    def _beam(self, position: Position, width: int) -> Study:
        beam = Beam(position.board, width)
        found = Findings(Walk(position.board).levels(position, prune=beam.prune))
        at_least = floor_of(position, self._goal) if beam.dropped_any else found.fewest
        return Study(Outlook(found.fewest, at_least), found, complete=not beam.dropped_any)
