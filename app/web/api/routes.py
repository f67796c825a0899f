"""The routes that programs call. Each reads its input, makes one call and shapes the reply."""

from flask import current_app, request
from msgspec import UNSET, UnsetType

from app.coach import Coach
from app.coach.teaching import stretches_of
from app.content import daily, daily_at, figure_at, figures, lessons
from app.rules import BOARDS
from app.web import language, library
from app.web.api import openapi, reasons, shapes
from app.web.api.typed import TypedRoutes
from app.web.language import gettext as _

api = TypedRoutes("api")


@api.blueprint.get("/openapi.json")
def description() -> dict[str, object]:
    return openapi.document(api.operations, request.script_root or "/")


@api.get("/healthz", "Whether the server is up")
def health() -> shapes.Health:
    return shapes.Health("ok")


@api.get("/api/boards", "The boards")
def boards() -> shapes.Boards:
    return shapes.Boards([shapes.Board.of(board) for board in BOARDS.values()])


@api.post("/api/state", "Replay a game")
def state(game: shapes.Game) -> shapes.State:
    return shapes.State.of(game.read())


@api.post("/api/move", "Play a jump")
def move(move: shapes.Move) -> shapes.State:
    return shapes.State.of(move.read().play(move.jump))


@api.post("/api/import", "Read a game or a position from text")
def import_game(sent: shapes.Import) -> shapes.Imported:
    from app.web.api.readings import imported  # late: the first page does not wait for it

    return imported(sent)


@api.post("/api/hint", "A good jump", may_search=True)
def hint(sent: shapes.Game) -> shapes.Hint:
    outlook, line, stretch = _coach().hint(game := sent.read())
    return shapes.Hint(
        **shapes.outlook(outlook, game.goal),
        jump=line[0].name if line else None,
        line=shapes.names(line),
        packages=shapes.Package.among([stretch]),
        notice=_notice(),
    )


@api.post("/api/solution", "The best line found, to the end", may_search=True)
def solution(sent: shapes.Game) -> shapes.Solution:
    outlook, line = _coach().solution(game := sent.read())
    return shapes.Solution(
        **shapes.outlook(outlook, game.goal),
        jumps=shapes.names(line),
        packages=shapes.Package.among(stretches_of(game, line)),
        notice=_notice(),
    )


@api.post("/api/analysis", "The outlook after each legal jump", may_search=True)
def analysis(sent: shapes.Game) -> shapes.Analysis:
    (outlook, line), after = _coach().analysis(game := sent.read())
    jumps = [
        shapes.JumpOutlook(**shapes.outlook(then, game.goal), jump=jump.name)
        for jump, then in after.items()
    ]
    fields = shapes.outlook(outlook, game.goal)
    return shapes.Analysis(**fields, jumps=jumps, line=shapes.names(line), notice=_notice())


@api.post("/api/review", "The outlook all along a game, and its first mistake", may_search=True)
def review(sent: shapes.Game) -> shapes.Review:
    review = _coach().review(game := sent.read())
    winnable = [outlook.is_winnable(game.goal) for outlook in review.outlooks]
    reply = shapes.Review(winnable=winnable, mistake=review.mistake, notice=_notice())
    if not game.goal.exactly:
        reply.best = [outlook.best for outlook in review.outlooks]
        reply.at_least = [outlook.at_least for outlook in review.outlooks]
        reply.exact = reply.best == reply.at_least
    return reply


@api.post("/api/explain", "Why a position is lost", may_search=True)
def explain(sent: shapes.Explain) -> shapes.Explanation:
    winnable, reason = _coach().explain(game := sent.read(), sent.read_later())
    return shapes.Explanation(winnable, reason and reasons.told(reason, game), _notice())


@api.post("/api/finishes", "The holes that a start's last peg may stand on", may_search=True)
def finishes(sent: shapes.Setup) -> shapes.Finishes:
    holes = _coach().finishes(sent.read_start())
    return shapes.Finishes([shapes.Finish(*finish) for finish in holes.items()], _notice())


@api.get("/api/puzzles", "The figures")
def puzzles() -> shapes.Puzzles:
    return shapes.Puzzles([shapes.Puzzle.of(figure) for figure in figures()])


@api.get("/api/library", "Graded puzzles, each with a solution and a par")
def collections() -> shapes.Library:
    return shapes.Library(library.collections())


@api.get("/api/lessons", "The course")
def course() -> shapes.Lessons:
    return shapes.Lessons([shapes.Lesson.of(lesson, language.current()) for lesson in lessons()])


@api.get("/api/daily", "A date's puzzle")
def daily_puzzle(day: shapes.Day) -> shapes.Daily:
    return shapes.Daily(day.date, shapes.Game.of(daily(day.date).game))


@api.post("/api/identify", "Which puzzle has this start")
def identify(sent: shapes.DatedSetup) -> shapes.Identity:
    start = sent.read_start()
    figure, day = figure_at(start), daily_at(start, near=sent.date)
    return shapes.Identity(figure.id if figure else None, day.id if day else None)


def _coach() -> Coach:
    coach: Coach = current_app.extensions["coach"]
    return coach


def _notice() -> str | UnsetType:
    if _coach().tables.damaged:
        return _("The coach’s table is missing or damaged, so it may know less.")
    return UNSET
