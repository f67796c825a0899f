"""Builds the book: the data that the browser's offline solver looks up instead of searching.

static/js/client/offline-solver/book.js reads it.
"""

from functools import cache

from msgspec import json

from app.coach.tables import opening
from app.coach.teaching import jumps_of, stored_plans
from app.content import library
from app.content.daily import FIRST_MONDAY, calendar_starts, solved_calendar
from app.rules import BOARDS, ENGLISH, Game
from app.web.api import schemas
from app.web.library_index import key_of

SEARCHED_PEGS = 18  # the offline solver can solve a puzzle this small without a stored solution
FIRST_LETTER = ord("0")


@cache
def book() -> bytes:
    puzzles = [graded.puzzle for collection in library().values() for graded in collection]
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
            "solutions": {
                key_of(puzzle.game): schemas.names(puzzle.solution)
                for puzzle in puzzles
                # The classic game is left out. Its shortest solution ends on an edge, whereas the
                # method and the opening table lead to the centre.
                if len(puzzle.game.start) > SEARCHED_PEGS and puzzle.game != Game.on(ENGLISH)
            },
            "calendar": {
                "first": FIRST_MONDAY,
                "codes": [f"{s.bits:x}" for s in calendar_starts()],
                "solutions": [_letters(won) for won in solved_calendar()],
            },
        }
    )


def _letters(game: Game) -> str:
    """One character for each jump, by its place among the board's, which keeps the book small."""
    return "".join(chr(FIRST_LETTER + game.board.jumps.index(jump)) for jump in game.jumps)
