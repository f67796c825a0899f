"""Reads the board and the start from the sentences above a game's jumps."""

import re

from app.notation.headers.board_names import board_called
from app.notation.headers.header_lines import Headers
from app.notation.jumps.phrases import DIRECTION_WORD, TOWARD
from app.notation.lines import Line, single_spaced
from app.notation.words import LANGUAGES, Language, after_word, any_word, one_of
from app.rules import Board

MAX_TITLES = 5  # lines

_FLAGS = re.IGNORECASE | re.VERBOSE
_HOLE = re.compile(r"\b[a-z]?\d\d?\b")
_HOLES = rf"""
    {_HOLE.pattern} (?: (?: , | [ ]{any_word("links.and")} )? [ ] {_HOLE.pattern} ){{0,63}}
"""
_NOUNS = rf"(?: {any_word('jumps.before_a_hole', 'titles.before_holes')} [ ] ){{0,5}}"
_EMPTY_HOLES = re.compile(
    rf"""
    # "Start with d4 empty", "Hole 1 is empty"
      (?: ^ | {after_word("titles.with")} | (?<=[^\W\d],[ ]) ) {_NOUNS} (?P<listed> {_HOLES} )
      [ ] (?: {any_word("titles.is")} [ ] )? {any_word("titles.empty")} \b (?! [ ]\w )
    # "Remove the peg at d4"
    | ^ {any_word("titles.remove")} [ ] {_NOUNS} (?P<removed> {_HOLE.pattern} ) (?= [.,] | $ )
    # "Stein d4 entfernen"
    | ^ {_NOUNS} (?P<taken> {_HOLE.pattern} ) [ ] {any_word("jumps.removed")} (?= [.,] | $ )
    """,
    _FLAGS,
)
_PEGS = re.compile(
    rf"""
    # "Pegs at d2, d3 and d4"
    ^ {any_word("headers.pegs")} [ ] {any_word("links.into", "links.at")}
    [ ] (?P<listed> {_HOLES} ) \.? $
    """,
    _FLAGS,
)
_JUMP = re.compile(
    rf"""
      \d [ ]? (?: [-→>x]+ | {any_word("links.to", "jumps.surely")} ) [ ]? [a-z]?\d  # d2-d4
    | \d [ ] {any_word("links.into")} [ ] [a-z]?\d                     # 5 into 17
    | \d [ ] (?: {any_word("typos.directions")} | [←↑↓→] )             # d2 down
    | \d [ ] (?= {any_word("links.to")} \b {TOWARD} {DIRECTION_WORD} ) # d2 to the left
    | ^ \W*+ (?: [a-z]?\d\d? \W*+ ){{2}} $                             # two holes alone on a line
    """,
    _FLAGS,
)


def board_in_titles(lines: list[Line]) -> Board | None:
    """The board that the titles name, if they name exactly one."""
    text = "\n".join(title.text for title in _titles(lines))
    boards = {board for language in LANGUAGES for board in _boards_in(text, language) if board}
    return boards.pop() if len(boards) == 1 else None


def _boards_in(text: str, language: Language) -> list[Board | None]:
    """A mention keeps to one language, so "Frances" is French only in "tablero frances"."""
    mention = rf"""
        \b (?: \w{{3,16}} [- ]? {one_of(language.words["titles.after_a_name"])} \b  # French board
             | {one_of(language.words["titles.before_a_name"])} [ ] \w+  # solitaire français
             | {one_of(language.words["titles.a_name_alone"])} \w* )     # triangle
    """
    return [board_called(words, [language]) for words in re.findall(mention, text, _FLAGS)]


def take_start(headers: Headers, lines: list[Line]) -> tuple[Headers, list[Line]]:
    """Take a sentence like "Start with d4 empty" out of the lines, and add it to the headers."""
    for at, (number, text) in enumerate(_titles(lines)):
        for kind, pattern in (("empty", _EMPTY_HOLES), ("pegs", _PEGS)):
            if found := pattern.search(text):
                holes = _HOLE.findall(found[found.lastgroup or 0].lower())
                empty, pegs = (holes, None) if kind == "empty" else (None, holes)
                rest = single_spaced(lines[at].text).replace(found[0], "", 1)
                headers = headers._replace(
                    empty=empty, pegs=pegs, lines=headers.lines | {kind: number}
                )
                return headers, [*lines[:at], Line(number, rest), *lines[at + 1 :]]
    return headers, lines


def _titles(lines: list[Line]) -> list[Line]:
    """The first few lines, up to the first jump."""
    titles = []
    for number, text in lines[:MAX_TITLES]:
        title, *jumps = _JUMP.split(single_spaced(text), maxsplit=1)
        titles.append(Line(number, title))
        if jumps:
            break
    return titles
