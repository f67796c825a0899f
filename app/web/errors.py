"""Every refusal, put into words: JSON under /api, a page elsewhere."""

from flask import Blueprint, Response, jsonify, make_response, render_template, request
from msgspec import UNSET, UnsetType, to_builtins
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from app.coach import Busy
from app.rules import Ambiguous, Cause, IllegalJump, RulesError
from app.web import limits
from app.web.api.shapes import Error, Fault
from app.web.language import gettext as _

QUOTED_LENGTH = 40

handlers = Blueprint("errors", __name__)


class BadInput(Exception):
    """A request that is not in the form that its route takes. The message says how."""


def refusals() -> dict[Cause, str]:
    """The causes of a refusal, in the request's language. The page uses them too."""
    return {
        Cause.NO_PEG_AT: _("no peg at {subject}"),
        Cause.NOTHING_TO_JUMP_OVER_AT: _("nothing to jump over at {subject}"),
        Cause.NOT_EMPTY: _("{subject} is not empty"),
        Cause.NOT_IN_LINE: _("not two holes in a line"),
        Cause.NO_SUCH_HOLE: _("no hole “{subject}” on this board"),
        Cause.NO_SUCH_BOARD: _("no board is called “{subject}”"),
        Cause.NOT_A_JUMP: _("“{subject}” is not a jump; write one like d2-d4"),
        Cause.LISTED_TWICE: _("{subject} is listed twice"),
        Cause.NO_PEGS: _("the start has no pegs"),
        Cause.EMPTY_GOAL: _("the goal has no pegs"),
        Cause.NO_SUCH_GOAL_HOLE: _("the goal names “{subject}”, which is no hole of this board"),
        Cause.ALREADY_WON: _("the goal is already met"),
        Cause.NO_JUMPS: _("no jump was found in the text; write them like d2-d4"),
        Cause.SEVERAL_READINGS: _(
            "these numbers can be read as different games, which begin with {subject};"
            " write the holes with letters"
        ),
        Cause.CONFLICTING_HEADERS: _("the “{subject}:” line repeats or contradicts an earlier one"),
    }


@handlers.app_errorhandler(RulesError)
def refused(error: RulesError) -> Response:
    codes = {IllegalJump: "illegal_jump", Ambiguous: "ambiguous"}
    code = codes.get(type(error), "malformed")
    message = refusals()[error.cause].format(subject=_shortened(error.subject))
    if error.index is None:
        return _reply(422, code, message)
    message = _("Jump {number} ({jump}): {reason}").format(
        number=error.index + 1, jump=_shortened(error.written), reason=message
    )
    return _reply(422, code, message, index=error.index)


@handlers.app_errorhandler(BadInput)
def bad_input(error: BadInput) -> Response:
    return _reply(400, "bad_request", str(error))


@handlers.app_errorhandler(Busy)
def busy(error: Busy) -> Response:
    response = _reply(503, "busy", _("The coach is busy with other searches. Try again shortly."))
    response.headers["Retry-After"] = str(limits.RETRY_AFTER_SECONDS)
    return response


@handlers.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> Response:
    status = error.code or 500
    code, message = {
        404: ("not_found", _("There is nothing at this address.")),
        405: ("method_not_allowed", _("This address does not take that method.")),
        413: ("too_large", _("The request is over {n} KB.").format(n=limits.MAX_BODY // 1024)),
        500: ("server_error", _("Something went wrong on the server. Your game is safe.")),
    }.get(status, ("bad_request", _("The request could not be read.")))
    if request.path.startswith("/api/") or request.path == "/api":
        response = _reply(status, code, message)
    else:
        response = make_response(render_template("error.html", message=message), status)
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response


def _reply(status: int, code: str, message: str, index: int | UnsetType = UNSET) -> Response:
    # Through Flask's encoder, which can write even half a surrogate pair that a message quotes.
    return make_response(jsonify(to_builtins(Error(Fault(code, message, index)))), status)


def _shortened(text: str) -> str:
    return text if len(text) <= QUOTED_LENGTH else f"{text[:QUOTED_LENGTH]}…"
