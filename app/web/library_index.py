"""The library in the request's language: whole for the API, and as a short index for the page."""

from functools import cache

from app.content import Graded, library
from app.content.daily import FIRST_MONDAY, solved_calendar
from app.rules import Game, Position
from app.web.api import schemas
from app.web.language import gettext as _
from app.web.language import pgettext


def _titles_and_summaries() -> dict[str, tuple[str, str]]:
    return {
        "ladder": (
            _("Ladder"),
            _("From four pegs to a full board. Each puzzle is a bit harder than the last."),
        ),
        "figures": (_("Figures"), _("The traditional shapes of the English board.")),
        "patterns": (_("Patterns"), _("Start with the centre empty, and end on the marked holes.")),
        "problems": (
            _("Classic problems"),
            _("Start here, finish there: every one of the English, French and triangular boards."),
        ),
        # The page offers these among its boards, and so shows no card for this collection.
        "starts": (_("The hardest boards"), ""),
    }


def _chapters() -> dict[int, str]:
    """The ladder's chapters, by the number of their first rung. The early ones are the shortest."""
    return {
        1: _("First jumps"),
        9: _("A handful of pegs"),
        21: _("Small shapes"),
        37: _("The right order"),
        55: _("Looking ahead"),
        75: _("A dozen pegs"),
        95: _("Wider boards"),
        117: _("Leave none behind"),
        139: _("Longer games"),
        161: _("Twenty or so"),
        183: _("Crowded boards"),
        205: _("Patience"),
        227: _("Thirty and more"),
        249: _("Nearly full"),
        271: _("The giants"),
        293: _("The top of the ladder"),
    }


def collections() -> list[schemas.Collection]:
    return [
        schemas.Collection(
            id, _titles_and_summaries()[id][0], list(map(schemas.GradedPuzzle.graded, puzzles))
        )
        for id, puzzles in library().items()
    ]


def position_key(position: Position) -> str:
    """Return the same text as `Position.key` in static/js/core/position.js."""
    return f"{position.board.id}:{position.bits:x}"


def key_of(game: Game) -> str:
    """Return the same text as `Puzzle.key` in static/js/core/puzzle.js."""
    exactly = game.goal.exactly
    return f"{position_key(game.start)}:" + (f"{exactly.bits:x}" if exactly else "")


def listings() -> list[dict[str, object]]:
    """Return the index that static/js/core/library.js reads. It has no solutions."""

    def row(graded: Graded) -> list[object]:
        puzzle, title = graded.puzzle, pgettext("puzzle", graded.puzzle.title)
        figures = [graded.grade, graded.par, graded.fewest, graded.proved]
        return [puzzle.id, key_of(puzzle.game), *figures, title]

    chapters = [(rung - 1, title) for rung, title in _chapters().items()]
    return [
        {
            "id": id,
            "title": title,
            "summary": summary,
            "rows": list(map(row, library()[id])),
            "chapters": chapters if id == "ladder" else [],
        }
        for id, (title, summary) in _titles_and_summaries().items()
    ]


@cache
def daily_pars() -> dict[str, object]:
    return {"first": FIRST_MONDAY.isoformat(), "pars": [won.moves for won in solved_calendar()]}


def solutions() -> dict[str, list[str]]:
    puzzles = (graded.puzzle for collection in library().values() for graded in collection)
    return {puzzle.id: schemas.names(puzzle.solution) for puzzle in puzzles}
