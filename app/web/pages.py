"""The routes of the HTML pages."""

from flask import Blueprint, Response, abort, render_template

from app.content import Lesson, lessons
from app.rules import BOARDS, Board, Position
from app.rules.drawn_boards import id_of_shape
from app.web import course, language, library_index
from app.web.api import schemas
from app.web.compression import compressed
from app.web.language import gettext as _
from app.web.language import pgettext

routes = Blueprint("pages", __name__)


def _for_scripts(board: Board) -> dict[str, object]:
    """The scripts work out a board's holes and lines from its shape, as they do for a drawn one."""
    described = schemas.Board.of(board)
    return {
        "id": board.id,
        "name": _(board.name),
        "translatedId": pgettext("board's id", board.id),
        "shape": id_of_shape(board.lattice, board.cells.values()),
        "empty": Position.usual(board).negative.pegs[0],
        "isRound": board.is_round,
        "lost_starts": described.lost_starts,
        "winnable_starts": described.winnable_starts,
    }


def _ready_made_boards() -> list[dict[str, str]]:
    """Drawn boards that have a name. Each opens with a hole empty from which it can be won.

    The small hexagon has no such hole.
    """
    boards = [
        ("square-5x5-1ffffff", "c2", _("Square, 5 by 5")),
        ("square-7x7-1ffffffffffff", "d3", _("Square, 7 by 7")),
        ("diagonal-7x7-70e7ffffce1c", "d4", _("Cross with diagonal jumps")),
        ("triangular-5x5-1cf7de7", "c3", _("Small hexagon")),
        ("triangular-7x7-1e3e7efefcf8f", "c3", _("Large hexagon")),
        ("triangular-9x9-40307f1f87c3f1fc1804", "d4", _("Star")),
        ("triangular-7x7-1fdf9f1e1c181", "b4", _("Triangle of 7 rows")),
        ("triangular-8x8-ff7f3f1f0f070301", "c5", _("Triangle of 8 rows")),
    ]
    return [{"id": id, "empty": empty, "name": name} for id, empty, name in boards]


# What the templates need in order to describe the boards and the library to the scripts.
_BOARD_CONTEXT = {
    "boards": list(BOARDS.values()),
    "ready_made_boards": _ready_made_boards,
    "library": lambda: library_index.for_scripts(language.current()),
    "describe": lambda boards: list(map(_for_scripts, boards)),
}


@routes.get("/")
def game() -> str:
    return render_template("game.html", **_BOARD_CONTEXT)


@routes.get("/puzzles")
def puzzles() -> str:
    return render_template("puzzles.html", **_BOARD_CONTEXT)


@routes.get("/solver")
def solver() -> str:
    return render_template("solver.html", **_BOARD_CONTEXT)


@routes.get("/guide")
def guide() -> str:
    pictures = {lesson.id: course.first_picture(lesson) for lesson in lessons()}
    return render_template("guide.html", pictures=pictures, method=course.method_pictures())


@routes.get("/learn")
def learn() -> str:
    return render_template(
        "learn.html",
        parts=course.parts(),
        pictures=list(map(course.first_picture, lessons())),
        refreshers=course.refreshers(),
        **_BOARD_CONTEXT,
    )


@routes.get("/practice")
def practice() -> str:
    return render_template("practice.html", refreshers=course.refreshers(), **_BOARD_CONTEXT)


@routes.get("/learn/card")
def card() -> str:
    """Serve the card of the plan that is written after the address's "#", or else of the method."""
    return render_template("card.html", method=course.method_jumps(), **_BOARD_CONTEXT)


@routes.get("/learn/plan")
def plan_lesson() -> str:
    """Serve a lesson that the script makes of the plan which is written after the "#"."""
    return _lesson_page(_("Learn a plan"), [], list(BOARDS.values()))


@routes.get("/learn/planning")
def planning() -> str:
    return render_template("planning.html", **_BOARD_CONTEXT)


@routes.get("/learn/every-lesson")
def every_lesson() -> str:
    """Serve one page that can show any lesson. The offline copy stores it in place of them all."""
    return _lesson_page(_("Learn to win"), lessons(), course.boards_of(lessons()))


@routes.get("/learn/<id>")
def lesson(id: str) -> str:
    if not (found := [lesson for lesson in lessons() if lesson.id == id]):
        abort(404)
    title, summary = (pgettext("lesson", text) for text in (found[0].title, found[0].summary))
    return _lesson_page(title, found, course.boards_of(found), summary)


def _lesson_page(
    title: str, held: list[Lesson], boards_used: list[Board], description: str = ""
) -> str:
    return render_template(
        "lesson.html",
        title=title,
        description=description,
        lessons={lesson.id: course.for_script(lesson) for lesson in held},
        **_BOARD_CONTEXT | {"boards": boards_used},
    )


@routes.after_request
def revalidate_and_compress(response: Response) -> Response:
    # A page names the static files of its own release, so no cache may keep it past an upgrade.
    response.cache_control.no_cache = True
    return compressed(response)
