"""The routes that programs call. Each reads its input, makes one call and shapes the reply."""

from flask import current_app, request
from msgspec import UNSET, UnsetType

from app.coach import Coach
from app.content import daily, daily_at, figure_at, figures
from app.rules import BOARDS
from app.web.api import openapi, shapes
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


@api.post("/api/import", "Read a game from text")
def import_game(sent: shapes.Import) -> shapes.State:
    from app.notation import read_game  # late: the first page does not wait for it

    start = None if sent.start is None else sent.read_start()
    return shapes.State.of(read_game(sent.text, sent.read_board(), start))


@api.post("/api/hint", "A good jump", may_search=True)
def hint(game: shapes.Game) -> shapes.Hint:
    outlook, line = _coach().hint(game.read())
    jump = line[0].name if line else None
    return shapes.Hint(
        **shapes.outlook(outlook), jump=jump, line=shapes.names(line), notice=_notice()
    )


@api.post("/api/solution", "The best line found, to the end", may_search=True)
def solution(game: shapes.Game) -> shapes.Solution:
    outlook, line = _coach().solution(game.read())
    return shapes.Solution(**shapes.outlook(outlook), jumps=shapes.names(line), notice=_notice())


@api.post("/api/analysis", "The outlook after each legal jump", may_search=True)
def analysis(game: shapes.Game) -> shapes.Analysis:
    (outlook, line), after = _coach().analysis(game.read())
    jumps = [shapes.JumpOutlook(**shapes.outlook(then), jump=j.name) for j, then in after.items()]
    return shapes.Analysis(
        **shapes.outlook(outlook), jumps=jumps, line=shapes.names(line), notice=_notice()
    )


@api.post("/api/review", "The outlook all along a game, and its first mistake", may_search=True)
def review(game: shapes.Game) -> shapes.Review:
    review = _coach().review(game.read())
    return shapes.Review(
        best=[outlook.best for outlook in review.outlooks],
        at_least=[outlook.at_least for outlook in review.outlooks],
        exact=all(outlook.exact for outlook in review.outlooks),
        mistake=review.mistake,
        notice=_notice(),
    )


@api.get("/api/puzzles", "The figures")
def puzzles() -> shapes.Puzzles:
    return shapes.Puzzles([shapes.Puzzle.of(figure) for figure in figures()])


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
    if _coach().table.damaged:
        return _("The coach’s table is missing or damaged, so it may know less.")
    return UNSET
