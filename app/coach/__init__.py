"""What can still be reached from a position. docs/coach.md explains how it knows.

A question (`questions/`) goes to the `Sources` (`tables/`, else `search/`), which give an `Answer`.
"""

from app.coach.answer import Outlook
from app.coach.classes import floor_of
from app.coach.coach import Coach
from app.coach.sources import Busy
from app.coach.tables.classic import Table

__all__ = ["Busy", "Coach", "Outlook", "Table", "floor_of"]
