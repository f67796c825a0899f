"""Splits pasted text into lines, and undoes what editors, spreadsheets and web pages did to it."""

import html
import re
import unicodedata
from typing import NamedTuple

from app.rules import Cause, Malformed

MAX_LINES = 1000
MAX_NUMBERS = 1000
MAX_CHARACTERS = 20_000  # counted after normalising, which can turn one character into eighteen

# Normalising a run of combining marks takes quadratic time, so it is done in short pieces.
_NON_ASCII_PIECE = re.compile(r"[\0-\x7f]?[^\0-\x7f]{1,16}")
_MARKUP = re.compile(
    r'''
      </? (?: [biup] | br | em | strong | li | [ou]l | t[dr] | pre | code ) (?:[ ]?/)? >  # HTML
    | \[ /? (?: [biu] | code | quote ) ]                                  # a forum: [code]
    | ^ (?: >[ ]? )++                                                     # a quoted e-mail
    | \x1b \[ [\d;]*+ m                                                   # a terminal's colours
    | (?: ^\w++[ ]=[ ] )? """                                             # a Python string
    ''',
    re.IGNORECASE | re.VERBOSE,
)
_EMPHASIS = re.compile(r"(?<![\w*`])[*_`]++(?=[\w(])([^*_`]++)(?<=\S)[*_`]++(?!\w)")  # **d2-d4**
_HTML_ENTITY = re.compile(r"&#?\w{2,7};")
_QUOTED_CELLS = re.compile(r'"[^"]*+"(?:[,;\t]"[^"]*+")++')  # "4","2","1"
_NUMBER = re.compile(r"\d+")

# Unicode has hundreds of arrows. The words in an arrow's name tell which plain one it is.
_DIRECTION = re.compile("RIGHT|LEFT|UP|DOWN|NORTH|SOUTH|WEST|EAST")
_PLAIN_ARROWS = {
    ("LEFT",): "←",
    ("UP",): "↑",
    ("DOWN",): "↓",
    ("NORTH", "WEST"): "↖",
    ("NORTH", "EAST"): "↗",
    ("SOUTH", "WEST"): "↙",
    ("SOUTH", "EAST"): "↘",
}


class Line(NamedTuple):
    number: int  # counted from 1, blank lines included
    text: str


def lines_of(text: str) -> list[Line]:
    """The lines that are not blank. They keep their case and spaces, which pictures need."""
    text = _HTML_ENTITY.sub(lambda found: html.unescape(found[0]), text)
    text = _NON_ASCII_PIECE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = text.translate({ord(char): _plain_character(char) for char in set(text)})
    lines = enumerate((_without_csv(_without_markup(line)) for line in text.splitlines()), 1)
    return [Line(number, line) for number, line in lines if line]


def check_limits(lines: list[Line]) -> None:
    """The limits bound the work of scanning the lines in every notation."""
    numbers = characters = 0
    for count, line in enumerate(lines, 1):
        numbers += len(_NUMBER.findall(line.text))
        characters += len(line.text)
        if count > MAX_LINES or numbers > MAX_NUMBERS or characters > MAX_CHARACTERS:
            raise Malformed(Cause.TOO_LONG).on(line.number)


def without_emphasis(lines: list[Line]) -> list[Line]:
    """Remove Markdown's bold, italics and code. Pictures use the same signs, so they go first."""
    return [Line(number, _EMPHASIS.sub(r"\1", text)) for number, text in lines]


def single_spaced(text: str) -> str:
    return " ".join(text.split())


def _without_markup(line: str) -> str:
    """Markup inside a line becomes a space, because it may be all that separates two jumps."""
    return _MARKUP.sub(lambda found: " " if found.start() else "", line)


def _without_csv(line: str) -> str:
    """Remove the empty cells that a spreadsheet adds, and the quotes that it puts around cells."""
    line = line.rstrip(" \t,;")
    if _QUOTED_CELLS.fullmatch(line):
        return line.replace('"', "").rstrip(" \t,;")
    is_quoted = line.count('"') == 2 and line[0] == line[-1] == '"'
    return line[1:-1].rstrip(" \t,;") if is_quoted else line


def _plain_character(char: str) -> str:
    """Drop an invisible character, and give every dash, quote and arrow its plainest form."""
    name, category = unicodedata.name(char, ""), unicodedata.category(char)
    if category == "Cf" or "VARIATION SELECTOR" in name:
        return ""
    if char == "−" or category == "Pd":
        return "-"
    if category in ("Pi", "Pf") and "ANGLE" not in name:
        return "'" if "SINGLE" in name else '"'
    directions = tuple(_DIRECTION.findall(name)) if "ARROW" in name else ()
    if "RIGHT" in directions and "LEFT" not in directions:
        return "→"
    return _PLAIN_ARROWS.get(directions, char)
