"""The routes of the HTML pages, and of the parts that the game's page loads later."""

from flask import Blueprint, Response, abort, render_template

from app.content import Lesson, lessons
from app.rules import BOARDS, ENGLISH, Board, Position
from app.rules.drawn_boards import id_of_shape
from app.web import course, language, library_index
from app.web.api import schemas
from app.web.assets import compress
from app.web.language import gettext as _
from app.web.language import pgettext

routes = Blueprint("pages", __name__)

# The library has this too, but reading it would delay the first page. A test compares the two.
CLASSIC_PAR = 17
# The templates in templates/parts.
PARTS = ("boards", "editor", "paste", "picker", "print", "progress", "sets", "share")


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


# What the templates need in order to describe the boards and the library to the scripts.
_BOARD_CONTEXT = {
    "boards": list(BOARDS.values()),
    "first_board": ENGLISH,
    "listings": library_index.listings,
    "daily_pars": library_index.daily_pars,
    "describe": lambda boards: list(map(_for_scripts, boards)),
}


@routes.get("/")
def game() -> str:
    return render_template("game.html", classic_par=CLASSIC_PAR, **_BOARD_CONTEXT)


@routes.get("/parts/<release>/<code>/<name>")
def part(release: str, code: str, name: str) -> str:
    """Serve markup that the first screen does not need, such as a dialog.

    A part works only with the scripts of its own release, so its address names the release.
    """
    if name not in PARTS or code not in language.LANGUAGES:
        abort(404)
    language.set_current(code)
    names = {id: _(board.name) for id, board in BOARDS.items()}
    return render_template(f"parts/{name}.html", names=names, **_BOARD_CONTEXT)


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
    )


@routes.get("/practice")
def practice() -> str:
    return render_template(
        "practice.html",
        refreshers=course.refreshers(),
        boards_used=list(BOARDS.values()),  # a mistake may be on any of them
        **_BOARD_CONTEXT,
    )


@routes.get("/learn/card")
def card() -> str:
    """Serve the card of the plan that is written after the address's "#", or else of the method."""
    return render_template("card.html", method=course.method_jumps(), **_BOARD_CONTEXT)


@routes.get("/learn/plan")
def plan_lesson() -> str:
    """Serve a lesson that the script makes of the plan which is written after the "#"."""
    return _lesson_page(_("Learn a plan"), [], list(BOARDS.values()))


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
        boards_used=boards_used,
        **_BOARD_CONTEXT,
    )


@routes.after_request
def revalidate_and_compress(response: Response) -> Response:
    # A page names the static files of its own release, so no cache may keep it past an upgrade.
    response.cache_control.no_cache = True
    return compress.after_request(response)
