"""Reads a request's JSON into the rules' own types."""

import json
import re
from itertools import accumulate
from typing import Any

from flask import request
from werkzeug.exceptions import RequestEntityTooLarge

from app.rules import ENGLISH, Board, Game, Position, board_named
from app.web.errors import BadInput
from app.web.language import gettext as _
from app.web.limits import MAX_BODY, MAX_NESTING, MAX_TEXT

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|([][{}])', re.DOTALL)


class Body:
    """The current request's JSON object. A field that is null counts as absent."""

    def __init__(self) -> None:
        self._fields = _parse(_read())

    def text(self, name: str) -> str:
        value = self._fields.get(name)
        if not isinstance(value, str):
            raise BadInput(_("“{field}” must be a string.").format(field=name))
        if len(value) > MAX_TEXT:
            raise BadInput(_("The text is over {n} characters long.").format(n=MAX_TEXT))
        return value

    def board(self) -> Board | None:
        return None if self._fields.get("board") is None else board_named(self.text("board"))

    def start(self) -> Position | None:
        pegs = self._list("start")
        return None if pegs is None else Position.of(self.board() or ENGLISH, pegs)

    def game(self) -> Game:
        start = self.start() or Position.usual(self.board() or ENGLISH)
        return Game.at(start).replay(self._list("jumps") or ())

    def _list(self, name: str) -> list[str] | None:
        value = self._fields.get(name)
        if value is None or (isinstance(value, list) and set(map(type, value)) <= {str}):
            return value
        raise BadInput(_("“{field}” must be a list of strings.").format(field=name))


def _read() -> bytes:
    if (request.content_length or 0) > MAX_BODY or len(data := request.get_data()) > MAX_BODY:
        raise RequestEntityTooLarge
    return data


def _parse(data: bytes) -> dict[str, Any]:
    try:
        text = data.decode().removeprefix("\ufeff")
        if _too_deep(text):
            raise BadInput(_("The body is nested more than {n} deep.").format(n=MAX_NESTING))
        fields = json.loads(text)
    except ValueError:
        raise BadInput(_("The body is not JSON in UTF-8. The least it can be is {}.")) from None
    if not isinstance(fields, dict):
        raise BadInput(_("The body must be a JSON object."))
    return fields


def _too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return False
    steps = (
        1 if found[1] in "[{" else -1 for found in _STRING_OR_BRACKET.finditer(text) if found[1]
    )
    return any(depth > MAX_NESTING for depth in accumulate(steps))
