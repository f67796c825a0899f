"""Turns each error into a message for people: in JSON under /api, and on a page elsewhere."""

import re
from typing import Any

from flask import Blueprint, Response, make_response, render_template, request
from msgspec import UNSET, json
from werkzeug.exceptions import HTTPException, MethodNotAllowed
from werkzeug.urls import iri_to_uri, uri_to_iri

from app.coach import Busy
from app.rules import Cause, IllegalJump, RulesError
from app.web import language, limits
from app.web.api.schemas import Error, Fault, Reading
from app.web.language import gettext as _

QUOTED_LENGTH = 40
_HOST_CHARACTERS = re.compile(r"[\w.:\[\]-]*", re.ASCII)

handlers = Blueprint("errors", __name__)


class BadInput(Exception):
    """A request that is not in the form that its route takes. The message says how."""


class AmbiguousImport(Exception):
    """A text that can be read as several games, for the player to choose from."""

    def __init__(self, why: RulesError, readings: list[Reading]) -> None:
        self.why, self.readings = why, readings


def refusals() -> dict[Cause, str]:
    """Return a phrase for each cause, in the request's language."""
    return {
        Cause.NO_PEG_AT: _("no peg at {subject}"),
        Cause.NOTHING_TO_JUMP_OVER_AT: _("nothing to jump over at {subject}"),
        Cause.NOT_EMPTY: _("{subject} is not empty"),
        Cause.NOT_IN_LINE: _("not two holes in a line"),
        Cause.SAME_HOLE: _("the peg would land where it began"),
        Cause.SIDE_BY_SIDE: _("the holes are side by side, and a jump goes over one"),
        Cause.TOO_FAR: _("the holes are too far apart: a jump goes over just one"),
        Cause.NO_HOLE_BETWEEN: _("there is no hole between them to jump over"),
        Cause.NO_SUCH_HOLE: _("no hole “{subject}” on this board"),
        Cause.NO_SUCH_BOARD: _("no board is called “{subject}”"),
        Cause.BOARD_TOO_LARGE: _("a board can have at most 9 columns, 9 rows and 64 holes"),
        Cause.NO_HOLES: _("the board has no holes"),
        Cause.HOLES_OUTSIDE: _("the board’s id has holes outside its size, {subject}"),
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
        Cause.SEVERAL_STARTS: _(
            "these numbers can be read as different starts; write the holes with letters"
        ),
        Cause.TOO_LONG: _("the text is too long for one game; keep only the game"),
        Cause.NOT_OVER: _("no such jump goes over {subject}"),
        Cause.NOT_THAT_WAY: _("no jump from {subject} goes that way"),
        Cause.TWO_WAYS: _("two jumps from {subject} go that way; name the hole that it lands in"),
        Cause.NOT_A_BOARD: _("this looks like a picture, but is not a whole board"),
        Cause.ROW_OF_WRONG_LENGTH: _("the row “{subject}” has too many holes, or too few"),
        Cause.THIRD_SYMBOL: _("“{subject}” is neither this picture’s peg nor its hole"),
        Cause.ANOTHER_BOARD: _("this picture is of another board"),
        Cause.PICTURE_DIFFERS: _("the game does not come to the position in this picture"),
    }


@handlers.app_errorhandler(RulesError)
def refused(error: RulesError) -> Response:
    code = "illegal_jump" if isinstance(error, IllegalJump) else "malformed"
    index = UNSET if error.index is None else error.index
    return _reply(422, code, _in_words(error), index=index, line=error.line or UNSET)


@handlers.app_errorhandler(AmbiguousImport)
def ambiguous_import(error: AmbiguousImport) -> Response:
    return _reply(422, "ambiguous", _in_words(error.why), readings=error.readings)


def _in_words(error: RulesError) -> str:
    """Say what is wrong and where.

    A pasted text's own number for a move is used if there is one, because that is what the player
    sees. The line is left out if it is the first. The board comes first, since the reader may have
    chosen it.
    """
    reason = refusals()[error.cause].format(subject=_shortened(error.subject))
    if error.index is None:
        placed = _("Line {line}: {reason}").format(line=error.line, reason=reason)
        return placed if error.line else reason
    named = _("Move {number} ({jump})") if error.label else _("Jump {number} ({jump})")
    jump = named.format(number=error.label or error.index + 1, jump=_shortened(error.written))
    is_further_down = (error.line or 0) > 1
    whole = _("{jump}, line {line}: {reason}") if is_further_down else _("{jump}: {reason}")
    message = whole.format(jump=jump, line=error.line, reason=reason)
    return f"{_(error.board_name)}. {message}" if error.board_name else message


def refuse_bad_address() -> None:
    """Refuse a request whose query or host cannot be read.

    This must come before every other check, because each page needs both, even the error page.
    """
    try:
        request.query_string.decode()
    except UnicodeDecodeError:
        language.set_current("en")  # the choice of a language begins by reading the query
        raise BadInput("The query is not UTF-8.") from None
    if not _is_host(request.headers.get("Host", "")):
        raise BadInput(_("The Host header is not a valid host name or address."))


def _is_host(text: str) -> bool:
    """Whether it can be part of a URL. Routing encodes a host, and `request.url` decodes it."""
    try:
        uri_to_iri(iri_to_uri(f"//{text}"))
    except ValueError:
        return False
    return bool(_HOST_CHARACTERS.fullmatch(text))


@handlers.app_errorhandler(BadInput)
def bad_input(error: BadInput) -> Response:
    if _is_api_request():
        return _reply(400, "bad_request", str(error))
    # No page can be made for a bad address.
    return Response(f"{error}\n", 400, mimetype="text/plain")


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
    if _is_api_request():
        response = _reply(status, code, message)
    else:
        response = make_response(render_template("error.html", message=message), status)
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or ())
    return response


def _is_api_request() -> bool:
    return request.path.startswith("/api/") or request.path == "/api"


def _reply(status: int, code: str, message: str, **more: Any) -> Response:
    body = json.encode(Error(Fault(code, message, **more)), order="sorted")
    return Response(body + b"\n", status, content_type="application/json")


def _shortened(text: str) -> str:
    return language.isolated(text if len(text) <= QUOTED_LENGTH else f"{text[:QUOTED_LENGTH]}…")
