"""Where one question gets its answers: the table first, else a search, if there is room."""

from functools import cached_property
from threading import Semaphore
from typing import TYPE_CHECKING

from app.coach.answer import Answer
from app.coach.search.effort import Effort
from app.coach.tables.classic import Table
from app.rules import Goal, Position

if TYPE_CHECKING:
    from app.coach.search.source import Search


class Busy(Exception):
    """As many searches are running as are allowed."""


class Sources:
    def __init__(self, table: Table, seats: Semaphore, goal: Goal) -> None:
        self.table = table
        self._goal = goal
        self._seats = seats
        self._seated = False

    def answer(self, position: Position, effort: Effort) -> Answer:
        return self.table.answer(position) or self.search.answer(position, effort)

    @cached_property
    def search(self) -> "Search":
        self._seated = self._seats.acquire(blocking=False)
        if not self._seated:
            raise Busy
        # Imported late: a server that only plays the classic game never loads NumPy.
        from app.coach.search.source import Search

        return Search(self._goal)

    def close(self) -> None:
        if self._seated:
            self._seats.release()
