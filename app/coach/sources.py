"""One request's access to knowledge: the table first, else a search, if there is room."""

from functools import cached_property
from threading import Semaphore
from typing import TYPE_CHECKING

from app.coach.answer import Outlook, Plan, Study
from app.coach.tables.classic import Table
from app.rules import ENGLISH, Goal, Position

if TYPE_CHECKING:
    from app.coach.search.source import Search


class Busy(Exception):
    """As many searches are running as are allowed."""


class Inquiry:
    def __init__(self, table: Table, seats: Semaphore, goal: Goal) -> None:
        self._goal = goal
        self._table = table
        self._seats = seats
        self._seated = False

    def close(self) -> None:
        if self._seated:
            self._seats.release()

    def look_up(self, position: Position) -> Study | None:
        if position.board is not ENGLISH or self._table.damaged:
            return None
        best = self._table.best(position.bits)
        return None if best is None else Study(Outlook(best, best), self._table, complete=True)

    def study(self, position: Position, plan: Plan) -> Study:
        return self.look_up(position) or self.search.study(position, plan)

    @cached_property
    def search(self) -> "Search":
        self._seated = self._seats.acquire(blocking=False)
        if not self._seated:
            raise Busy
        # Imported late: a server that only plays the classic game never loads NumPy.
        from app.coach.search.source import Search

        return Search(self._goal)
