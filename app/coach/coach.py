"""The coach, as the rest of the program meets it."""

from collections.abc import Callable
from threading import Semaphore
from typing import TypeVar

from app.coach.questions import hint as advice
from app.coach.questions import review
from app.coach.sources import Inquiry
from app.coach.tables.classic import Table, TableError
from app.rules import Game

Answer = TypeVar("Answer")


class Coach:
    """Answers from the table at once. Past `searches` searches at a time, raises `Busy`."""

    def __init__(self, table: Table, searches: int) -> None:
        self.table = table
        self._seats = Semaphore(searches)

    def hint(self, game: Game) -> advice.Advice:
        return self._ask(advice.hint, game)

    def solution(self, game: Game) -> advice.Advice:
        return self._ask(advice.solution, game)

    def analysis(self, game: Game) -> advice.Analysis:
        return self._ask(advice.analysis, game)

    def review(self, game: Game) -> review.Review:
        return self._ask(review.review, game)

    def _ask(self, question: Callable[[Inquiry, Game], Answer], game: Game) -> Answer:
        inquiry = Inquiry(self.table, self._seats, game.goal)
        try:
            return question(inquiry, game)
        except TableError:
            # The table now knows that it is damaged, and is left out of the second try.
            return question(inquiry, game)
        finally:
            inquiry.close()
