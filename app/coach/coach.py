"""The coach, as the rest of the program meets it."""

from collections.abc import Callable
from threading import Semaphore
from typing import TypeVar

from app.coach.questions.analysis import Analysis, analysis
from app.coach.questions.hint import hint, solution
from app.coach.questions.line import Advice
from app.coach.questions.review import Review, review
from app.coach.sources import Sources
from app.coach.tables.classic import Table, TableError
from app.rules import Game

T = TypeVar("T")


class Coach:
    """Answers from the table at once. Past `searches` searches at a time, raises `Busy`."""

    def __init__(self, table: Table, searches: int) -> None:
        self.table = table
        self._seats = Semaphore(searches)

    def hint(self, game: Game) -> Advice:
        return self._ask(hint, game)

    def solution(self, game: Game) -> Advice:
        return self._ask(solution, game)

    def analysis(self, game: Game) -> Analysis:
        return self._ask(analysis, game)

    def review(self, game: Game) -> Review:
        return self._ask(review, game)

    def _ask(self, question: Callable[[Sources, Game], T], game: Game) -> T:
        sources = Sources(self.table, self._seats, game.goal)
        try:
            return question(sources, game)
        except TableError:
            # The table now knows that it is damaged, and is left out of the second try.
            return question(sources, game)
        finally:
            sources.close()
