"""Reads header lines, such as `Board: french`, `Empty: c1` and `Goal: e7`."""

import re
from typing import NamedTuple

from app.notation.headers.board_names import board_called
from app.notation.lines import Line, single_spaced
from app.notation.words import one_of, words_for
from app.rules import Board, Cause, Malformed
from app.rules.drawn_boards import DRAWN_ID

_KEYWORDS = {
    "board": words_for("headers.board"),
    "empty": words_for("headers.empty", "headers.hole", "headers.start"),
    "pegs": words_for("headers.pegs"),
    "goal": words_for("headers.goal"),
}
_KIND_OF = {keyword: kind for kind, keywords in _KEYWORDS.items() for keyword in keywords}
_ALWAYS_HEADERS = words_for("headers.always")
_START = words_for("headers.start")
_EMPTY = words_for("headers.empty")
_AND = words_for("links.and")

_KEYWORD = one_of(_KIND_OF)
_HEADER = re.compile(
    rf"""
    [-*\#",;\ ]*+                           # a bullet, or the quotes of JSON
    (?P<keyword> {_KEYWORD} ) "? [ ]?       # Empty
    (?P<sign> [:=,;] )                      # a colon, or the comma between two cells
    (?P<value>
      (?: [ "]* {DRAWN_ID} )?               # a drawn board's id, which has what looks like a jump
      (?:                                   # c1, up to the end of the line, or if the lines
        (?! \w*\d [ ]?[-=>*×→][ ]? \w?\d    # were run together, up to a jump
          | (?:{_KEYWORD}) [ ]?: )          # or the next header
        (?: \w+ | . )
    )*+ )
    """,
    re.VERBOSE,
)
_START_AND_GOAL = re.compile(
    rf"\W*+{one_of(_START)} ?:\W*+\w+\W++{one_of(_KEYWORDS['goal'])} ?:", re.IGNORECASE
)
_WORD = re.compile(r"\w+")
_LETTERED_HOLE = re.compile(r"[a-z]\d+")


class Headers(NamedTuple):
    board: Board | None
    empty: list[str] | None
    pegs: list[str] | None
    goal: list[str] | None
    lines: dict[str, int]  # the line number of each field above that the text gives


def take_headers(lines: list[Line], *, has_pictures: bool) -> tuple[Headers, list[Line]]:
    """The headers, and the lines that are left without them."""
    values: dict[str, list[str]] = {}
    places: dict[str, int] = {}
    board, rest = None, []
    # Several lines like "Start: d2, Ziel: d4" are jumps, since a game has only one start.
    like_jumps = {line for line in lines if _START_AND_GOAL.match(line.text)}
    for line in lines:
        if len(like_jumps) > 1 and line in like_jumps:
            rest.append(line)
            continue
        spaced = single_spaced(line.text.replace("\t", ","))
        unread, has_header = spaced.lower(), False
        while (found := _HEADER.match(unread)) and _is_header(found, has_pictures):
            kind, value = _KIND_OF[found["keyword"]], found["value"]
            if kind in values or {kind, *values} >= {"pegs", "empty"}:
                raise Malformed(Cause.CONFLICTING_HEADERS, found["keyword"]).on(line.number)
            values[kind], places[kind] = _names_in(value), line.number
            if kind == "board" and not (board := board_called(value)):
                raise Malformed(Cause.NO_SUCH_BOARD, value.strip(' ",;')).on(line.number)
            unread, has_header = unread[found.end() :], True
        if not has_header:
            rest.append(line)
        elif unread:  # it gets its case back, which matters in the encyclopedia's notation
            rest.append(Line(line.number, spaced[-len(unread) :]))
    return Headers(board, values.get("empty"), values.get("pegs"), values.get("goal"), places), rest


def drawn_board_in_headers(lines: list[Line]) -> Board | None:
    """A drawn board has to be known before its pictures can be found."""
    for line in (line for line in lines if re.search(DRAWN_ID, line.text, re.IGNORECASE)):
        try:
            board = take_headers([line], has_pictures=True)[0].board
        except Malformed as error:
            raise error.on(line.number) from None
        if board and board.is_drawn:
            return board
    return None


def _names_in(value: str) -> list[str]:
    """The words of a list, without the "and" before its last."""
    words = _WORD.findall(value)
    return [*words[:-2], words[-1]] if len(words) > 2 and words[-2] in _AND else words


def _is_header(found: re.Match[str], has_pictures: bool) -> bool:
    """Whether a line in the form of a header is one, and not a remark or a picture's caption."""
    keyword, words = found["keyword"], _names_in(found["value"])
    if keyword in _ALWAYS_HEADERS and found["sign"] == ":":
        return bool(words) or not has_pictures
    if _KIND_OF[keyword] == "board":
        return board_called(found["value"]) is not None
    if keyword in _START and len(words) > 1:  # these could as well be the pegs
        return False
    lists_pegs = _KIND_OF[keyword] == "pegs" and len(words) > 1  # one number would count them
    is_numbered = (keyword in _EMPTY or lists_pegs) and all(map(str.isdigit, words))
    return bool(words) and (is_numbered or all(map(_LETTERED_HOLE.fullmatch, words)))
