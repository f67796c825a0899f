"""The routes that programs call. Each reads its input, makes one call and shapes the reply."""

import re
from contextlib import suppress
from datetime import date

from flask import Blueprint, current_app, request

from app.coach import Coach
from app.content import daily, figures
from app.notation import read_game
from app.rules import BOARDS
from app.web.api import openapi
from app.web.api import shapes as replies
from app.web.api.body import Body
from app.web.api.shapes import Json
from app.web.errors import BadInput
from app.web.language import gettext as _

routes = Blueprint("api", __name__)


@routes.get("/healthz")
def health() -> Json:
    return {"status": "ok"}


@routes.get("/openapi.json")
def description() -> Json:
    return openapi.document(request.script_root or "/")


@routes.get("/api/boards")
def boards() -> Json:
    return {"boards": [replies.board(board) for board in BOARDS.values()]}


@routes.post("/api/state")
def state() -> Json:
    return replies.state(Body().game())


@routes.post("/api/move")
def move() -> Json:
    body = Body()
    return replies.state(body.game().play(body.text("jump")))


@routes.post("/api/import")
def import_game() -> Json:
    body = Body()
    return replies.state(read_game(body.text("text"), body.board(), body.start()))


@routes.post("/api/hint")
def hint() -> Json:
    outlook, line = _coach().hint(Body().game())
    jumps = replies.jumps(line)
    return _coached(**replies.outlook(outlook), jump=jumps[0] if jumps else None, line=jumps)


@routes.post("/api/solution")
def solution() -> Json:
    outlook, line = _coach().solution(Body().game())
    return _coached(**replies.outlook(outlook), jumps=replies.jumps(line))


@routes.post("/api/analysis")
def analysis() -> Json:
    (outlook, line), after = _coach().analysis(Body().game())
    jumps = [{"jump": jump.name, **replies.outlook(then)} for jump, then in after.items()]
    return _coached(**replies.outlook(outlook), jumps=jumps, line=replies.jumps(line))


@routes.post("/api/review")
def review() -> Json:
    review = _coach().review(Body().game())
    return _coached(
        best=[outlook.best for outlook in review.outlooks],
        at_least=[outlook.at_least for outlook in review.outlooks],
        exact=all(outlook.exact for outlook in review.outlooks),
        mistake=review.mistake,
    )


@routes.get("/api/puzzles")
def puzzles() -> Json:
    return {"puzzles": [{"id": f.id, "game": replies.game(f.game)} for f in figures()]}


@routes.get("/api/daily")
def daily_puzzle() -> Json:
    text = request.args.get("date", "")
    if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        with suppress(ValueError):
            return {"date": text, "game": replies.game(daily(date.fromisoformat(text)).game)}
    raise BadInput(_("“date” must be a day of the calendar, written like 2027-01-31."))


def _coach() -> Coach:
    coach: Coach = current_app.extensions["coach"]
    return coach


def _coached(**reply: object) -> Json:
    if _coach().table.damaged:
        reply["notice"] = _("The coach’s table is missing or damaged, so it may know less.")
    return reply
