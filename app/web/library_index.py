"""The library in the request's language: whole for the API, and as a short index for the page."""

from functools import cache

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from app.content import Graded, library
from app.content.daily import FIRST_MONDAY, calendar_starts, solved_calendar
from app.rules import Game, Position
from app.web.api import schemas
from app.web.language import gettext as _
from app.web.language import pgettext


def _titles() -> dict[str, str]:
    return {
        "ladder": _("Ladder"),
        "figures": _("Shapes to clear"),
        "patterns": _("Shapes to finish with"),
        "problems": _("Classic problems"),
        "starts": _("The hardest boards"),
    }


def _chapters() -> dict[int, str]:
    """The ladder's chapters, by the number of their first rung. The early ones are the shortest."""
    return {
        1: _("First jumps"),
        9: _("A handful of pegs"),
        21: _("Small groups"),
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
        schemas.Collection(id, _titles()[id], list(map(schemas.GradedPuzzle.graded, puzzles)))
        for id, puzzles in library().items()
    ]


def key_of(game: Game) -> str:
    """Return the same text as `Puzzle.key` in static/js/core/puzzle.js."""
    exactly = game.goal.exactly
    return f"{game.board.id}:{game.start.bits:x}:" + (f"{exactly.bits:x}" if exactly else "")


@cache
def for_scripts(language: str) -> Markup:
    """The index that static/js/core/library.js reads, as JSON. It has no solutions.

    `language` must be the request's. It is an argument so that each language has its own cache.
    """

    def rows(id: str) -> list[list[object]]:
        return [_row(graded, is_figure=id == "figures") for graded in library()[id]]

    chapters = [(rung - 1, title) for rung, title in _chapters().items()]
    collections = [
        {"id": "ladder", "title": _("Ladder"), "rows": rows("ladder"), "chapters": chapters},
        {"id": "shapes", "title": _("Shapes"), "rows": rows("figures") + rows("patterns")},
        *({"id": id, "title": _titles()[id], "rows": rows(id)} for id in ("problems", "starts")),
    ]
    return htmlsafe_json_dumps(
        [collections, _calendar()], ensure_ascii=False, separators=(",", ":")
    )


def _row(graded: Graded, *, is_figure: bool) -> list[object]:
    puzzle = graded.puzzle
    names = [pgettext("puzzle", puzzle.title)] if puzzle.title else []
    numbers = [graded.grade, graded.par, graded.fewest]
    return [key_of(puzzle.game), *numbers, *names, *([puzzle.id] if is_figure else [])]


@cache
def _calendar() -> dict[str, object]:
    return {
        "first": FIRST_MONDAY.isoformat(),
        "halves": "".join(map(_left_half, calendar_starts())),
        "pars": [won.moves for won in solved_calendar()],
    }


def _left_half(start: Position) -> str:
    """A daily puzzle is symmetric, so columns a to d describe it, in five hexadecimal digits."""
    holes = [hole for hole in start.board.holes if hole[0] <= "d"]
    return f"{sum(1 << n for n, hole in enumerate(holes) if hole in start):05x}"
