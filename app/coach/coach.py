"""The `Coach` class, through which the rest of the program asks its questions."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from threading import Semaphore
from typing import TypeVar

from app.coach.questions.analysis import Analysis, analysis
from app.coach.questions.explain import Explanation, explain
from app.coach.questions.finishes import finishes
from app.coach.questions.hint import Hint, hint
from app.coach.questions.plan import Planned, plan
from app.coach.questions.review import Review, review
from app.coach.questions.second_chance import SecondChance, second_chance
from app.coach.questions.shortest import Shortest, shortest
from app.coach.questions.suspects import Suspects, suspects
from app.coach.search_limit import SearchSlot
from app.coach.solver import Solver
from app.coach.tables import Tables
from app.coach.tables.archive import TableError
from app.rules import Game, Position

T = TypeVar("T")


class Coach:
    """Answers questions about games. One instance serves every thread.

    At most `searches` large searches run at a time, and a question that needs one more raises
    `Busy`. Questions that a table or a small search can answer are never refused.
    """

    def __init__(self, tables: Tables, searches: int) -> None:
        self.tables = tables
        self._slots = Semaphore(searches)

    def hint(self, game: Game) -> Hint:
        return self._ask(hint, game)

    def plan(self, game: Game) -> Planned:
        return self._ask(plan, game)

    def analysis(self, game: Game) -> Analysis:
        return self._ask(analysis, game)

    def review(self, game: Game) -> Review:
        return self._ask(review, game)

    def explain(self, game: Game, later: Sequence[Position] = ()) -> Explanation:
        return self._ask(partial(explain, later=later), game)

    def second_chance(self, game: Game) -> SecondChance | None:
        return self._ask(second_chance, game)

    def shortest(self, game: Game, known: Game | None = None) -> Shortest:
        return self._ask(partial(shortest, known=known), game)

    def suspects(self, position: Position) -> Suspects:
        return self._ask(suspects, Game.at(position))

    def finishes(self, start: Position) -> dict[str, bool | None]:
        return self._ask(finishes, Game.at(start))

    def _ask(self, question: Callable[[Solver, Game], T], game: Game) -> T:
        slot = SearchSlot(self._slots)
        try:
            while True:
                # A table that turns out to be damaged marks itself so and raises TableError. The
                # question is then asked again, and the solver does without that table.
                with suppress(TableError):
                    return question(Solver(self.tables, slot, game), game)
        finally:
            slot.release()
