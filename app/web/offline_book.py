"""Builds the book: the data that the browser's offline solver looks up instead of searching.

static/js/client/offline-solver/book.js reads it.
"""

from collections.abc import Iterator
from functools import cache

from msgspec import json

from app.coach.tables import opening
from app.coach.teaching import jumps_of, stored_plans
from app.content.daily import solved_calendar
from app.content.library import all_graded
from app.rules import BOARDS, ENGLISH, Game
from app.web.api import schemas
from app.web.library_index import key_of

FIRST_LETTER = ord("0")


@cache
def book() -> bytes:
    turns = [[ENGLISH.holes.index(turn[h]) for h in ENGLISH.holes] for turn in ENGLISH.symmetries]
    return json.encode(
        {
            "boards": [schemas.Board.of(board) for board in BOARDS.values()],
            "opening": {"pegs": opening.FEWEST_PEGS, "turns": turns, "gaps": opening.gaps()},
            "plans": {
                board.id: [
                    schemas.names(jumps_of(plan.stretches)) for plan in stored_plans(board).values()
                ]
                for board in BOARDS.values()
            },
            "shortest": {key_of(won): (_letters(won), proved) for won, proved in _shortest_wins()},
        }
    )


def _shortest_wins() -> Iterator[tuple[Game, bool]]:
    """Each line of the library and the calendar, and whether it is proved to be the shortest."""
    yield from ((graded.won, graded.proved) for graded in all_graded())
    yield from ((won, True) for won in solved_calendar())


def _letters(game: Game) -> str:
    """One character for each jump, by its place among the board's, which keeps the book small."""
    return "".join(chr(FIRST_LETTER + game.board.jumps.index(jump)) for jump in game.jumps)
