"""The daily puzzle, read from a calendar that `app.content.build` made once.

A file, not a random generator, so that a date keeps its puzzle on every server, every
version of Python and every later release.
"""

from datetime import date
from functools import cache
from pathlib import Path

from app.rules import ENGLISH, Game, Position

CALENDAR_PATH = Path(__file__).with_name("calendar.txt")
FIRST_MONDAY = date(2026, 12, 21)


def daily(day: date) -> Game:
    """Past either end, the calendar goes round; it holds whole weeks, so weekdays keep."""
    calendar = _calendar()
    return Game.at(Position(ENGLISH, calendar[(day - FIRST_MONDAY).days % len(calendar)]))


@cache
def _calendar() -> list[int]:
    return [int(bits, 16) for bits in CALENDAR_PATH.read_text("ascii").split()]
