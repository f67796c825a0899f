"""The `Coach` class, through which the rest of the program asks its questions."""

from collections.abc import Callable
from contextlib import closing, suppress
from threading import Semaphore
from typing import Concatenate, ParamSpec, TypeVar

from app.coach.questions.analysis import analysis
from app.coach.questions.explain import explain
from app.coach.questions.finishes import finishes
from app.coach.questions.hint import hint
from app.coach.questions.plan import plan
from app.coach.questions.review import review
from app.coach.questions.second_chance import second_chance
from app.coach.questions.shortest import shortest
from app.coach.questions.suspects import suspects
from app.coach.search_limit import SearchSlot
from app.coach.solver import Solver
from app.coach.tables import Tables
from app.coach.tables.archive import TableError
from app.rules import Game

P = ParamSpec("P")
T = TypeVar("T")


def _with_a_solver(
    question: Callable[Concatenate[Solver, Game, P], T],
) -> Callable[Concatenate["Coach", Game, P], T]:
    """Make a question into a method of the coach, which gives each call a solver of its own."""

    def ask(coach: "Coach", game: Game, /, *args: P.args, **kwargs: P.kwargs) -> T:
        with closing(SearchSlot(coach.slots)) as slot:
            while True:
                # A table that turns out to be damaged marks itself so and raises TableError. The
                # question is then asked again, and the solver does without that table.
                with suppress(TableError):
                    return question(Solver(coach.tables, slot, game), game, *args, **kwargs)

    return ask


class Coach:
    """Answers questions about games. One instance serves every thread.

    At most `searches` large searches run at a time, and a question that needs one more raises
    `Busy`. Questions that a table or a small search can answer are never refused.
    """

    def __init__(self, tables: Tables, searches: int) -> None:
        self.tables = tables
        self.slots = Semaphore(searches)

    hint = _with_a_solver(hint)
    plan = _with_a_solver(plan)
    analysis = _with_a_solver(analysis)
    review = _with_a_solver(review)
    explain = _with_a_solver(explain)
    second_chance = _with_a_solver(second_chance)
    shortest = _with_a_solver(shortest)
    suspects = _with_a_solver(suspects)
    finishes = _with_a_solver(finishes)
