"""The API's routes. Each reads its input, makes one call and builds the reply."""

from flask import current_app, request
from msgspec import UNSET, UnsetType

from app.coach import Coach
from app.coach.teaching import jumps_of
from app.content import daily_at, figure_at, figures, lessons, shortest
from app.rules import BOARDS, Game, board_named
from app.web import library_index
from app.web.api import openapi, reasons, schemas
from app.web.api.typed_routes import TypedRoutes
from app.web.language import gettext as _

api = TypedRoutes("api")


@api.blueprint.get("/openapi.json")
def description() -> dict[str, object]:
    return openapi.document(api.operations, request.script_root or "/")


@api.get("/healthz", "Whether the server is up")
def health() -> schemas.Health:
    return schemas.Health("ok")


@api.get("/api/boards", "The boards")
def boards() -> schemas.Boards:
    return schemas.Boards([schemas.Board.of(board) for board in BOARDS.values()])


@api.get("/api/boards/<id>", "A board, named or drawn")
def board(sent: schemas.OneBoard) -> schemas.Board:
    return schemas.Board.of(board_named(sent.id))


@api.post("/api/state", "Replay a game")
def state(game: schemas.Game) -> schemas.State:
    return schemas.State.of(game.read())


@api.post("/api/move", "Play a jump")
def move(move: schemas.Move) -> schemas.State:
    return schemas.State.of(move.read().play(move.jump))


@api.post("/api/import", "Read a game or a position from text")
def import_game(sent: schemas.Import) -> schemas.Imported:
    # The reader is large, so it is imported only when needed, and the server starts sooner.
    from app.web.api.import_reply import imported

    return imported(sent)


@api.post("/api/hint", "A good jump", may_search=True)
def hint(sent: schemas.Game) -> schemas.Hint:
    outlook, line, planned = _coach().hint(game := sent.read())
    return schemas.Hint(
        **schemas.outlook(outlook, game.goal),
        jump=line[0].name if line else None,
        line=schemas.names(line),
        packages=schemas.Package.among(planned),
        notice=_notice(),
    )


@api.post("/api/solution", "A win in few steps, or else the best line found", may_search=True)
def solution(sent: schemas.Game) -> schemas.Solution:
    outlook, stretches = _coach().plan(game := sent.read())
    return schemas.Solution(
        **schemas.outlook(outlook, game.goal),
        jumps=schemas.names(jumps_of(stretches)),
        packages=schemas.Package.among(stretches),
        notice=_notice(),
    )


@api.post("/api/analysis", "The outlook after each legal jump", may_search=True)
def analysis(sent: schemas.Game) -> schemas.Analysis:
    (outlook, line), after = _coach().analysis(game := sent.read())
    jumps = [
        schemas.JumpOutlook(**schemas.outlook(then, game.goal), jump=jump.name)
        for jump, then in after.items()
    ]
    fields = schemas.outlook(outlook, game.goal)
    return schemas.Analysis(**fields, jumps=jumps, line=schemas.names(line), notice=_notice())


@api.post("/api/review", "The outlook all along a game, and its first mistake", may_search=True)
def review(sent: schemas.Game) -> schemas.Review:
    review = _coach().review(game := sent.read())
    winnable = [outlook.is_winnable(game.goal) for outlook in review.outlooks]
    reply = schemas.Review(winnable=winnable, mistake=review.mistake, notice=_notice())
    if not game.goal.exactly:
        reply.best = [outlook.best for outlook in review.outlooks]
        reply.at_least = [outlook.at_least for outlook in review.outlooks]
        reply.exact = reply.best == reply.at_least
    return reply


@api.post("/api/explain", "Why a position is lost", may_search=True)
def explain(sent: schemas.Explain) -> schemas.Explanation:
    winnable, reason = _coach().explain(game := sent.read(), sent.read_later(game))
    return schemas.Explanation(winnable, reason and reasons.reason_reply(reason, game), _notice())


@api.post("/api/second-chance", "The nearest position that can be won", may_search=True)
def second_chance(sent: schemas.Game) -> schemas.SecondChance:
    if not (found := _coach().second_chance(sent.read())):
        return schemas.SecondChance(None, None, None, _notice())
    jumps, solution = schemas.names(found.jumps), schemas.names(found.solution)
    return schemas.SecondChance(found.start.pegs, jumps, solution, _notice())


@api.post("/api/shortest", "A win in the fewest moves", may_search=True)
def shortest_win(sent: schemas.Game) -> schemas.Shortest:
    won, proved = shortest(_coach(), sent.read())
    if not won:
        return schemas.Shortest(None, None, proved, _notice())
    return schemas.Shortest(schemas.names(won.jumps), won.moves, proved, _notice())


@api.post("/api/suspects", "The holes that may have been copied wrongly")
def suspects(sent: schemas.Setup) -> schemas.Suspects:
    return schemas.Suspects(*_coach().suspects(Game.at(sent.read_start())), _notice())


@api.post("/api/finishes", "The holes that a start's last peg may stand on", may_search=True)
def finishes(sent: schemas.Setup) -> schemas.Finishes:
    holes = _coach().finishes(Game.at(sent.read_start()))
    return schemas.Finishes([schemas.Finish(*finish) for finish in holes.items()], _notice())


@api.get("/api/puzzles", "The figures")
def puzzles() -> schemas.Puzzles:
    return schemas.Puzzles([schemas.Puzzle.of(figure) for figure in figures()])


@api.get("/api/library", "Graded puzzles, each with a solution and a par")
def collections() -> schemas.Library:
    return schemas.Library(library_index.collections())


@api.get("/api/lessons", "The course")
def course() -> schemas.Lessons:
    return schemas.Lessons([schemas.Lesson.of(lesson) for lesson in lessons()])


@api.get("/api/daily", "A date's puzzle")
def daily_puzzle(day: schemas.Day) -> schemas.Daily:
    return schemas.Daily.on(day.date)


@api.post("/api/identify", "Which puzzle has this start")
def identify(sent: schemas.DatedSetup) -> schemas.Identity:
    start = sent.read_start()
    figure, day = figure_at(start), daily_at(start, near=sent.date)
    return schemas.Identity(figure.id if figure else None, day.id if day else None)


@api.post("/api/qr-code", "A link as a QR code")
def qr_code(sent: schemas.Link) -> schemas.QrCode:
    return schemas.QrCode.of(sent.link)


def _coach() -> Coach:
    coach: Coach = current_app.extensions["coach"]
    return coach


def _notice() -> str | UnsetType:
    if _coach().tables.damaged:
        return _("The coach’s table is missing or damaged, so it may know less.")
    return UNSET
