"""Finds the board that some words name, by its id, its aliases, or its name in any language."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from app.notation.words import LANGUAGES, Language
from app.rules import BOARDS, Board
from app.rules.drawn_boards import DRAWN_ID, drawn_board

MAX_LENGTH = 80  # a name that comes later than this is not looked for

_ACCENT = re.compile(r"[\u0300-\u036f]")
_TIMES_SIGN = re.compile(r"(?<=\d) ?[x×] ?(?=\d)")  # in "6 x 6"


def board_called(words: str, languages: Sequence[Language] = LANGUAGES) -> Board | None:
    """If several names match, the longest wins: "large triangle" is not just a "triangle"."""
    if drawn := re.search(DRAWN_ID, words):
        return drawn_board(drawn[0])
    text = _folded(words[:MAX_LENGTH])
    matches = [
        (len(name.removesuffix("-")), board)
        for board in BOARDS.values()
        for name in _names_of(board, languages)
        if _pattern_for(name).match(text)
    ]
    return max(matches, key=lambda match: match[0])[1] if matches else None


def _names_of(board: Board, languages: Sequence[Language]) -> list[str]:
    own = filter(None, [board.id, board.name.removesuffix(" board"), *board.aliases])
    translated = (name for language in languages for name in language.boards.get(board.id, ()))
    return [*(f"{name}-" for name in own), *translated]


@cache
def _pattern_for(name: str) -> re.Pattern[str]:
    """Matches a text with the name's words in any order. After a hyphen, they may go on."""
    end = "" if name.endswith("-") else "(?![a-z])"
    lookaheads = (
        rf"(?=.*{'(?<![0-9])' if word[0].isdigit() else '(?<![a-z])'}{re.escape(word)}{end})"
        for word in _folded(name.removesuffix("-")).split()
    )
    return re.compile("".join(lookaheads))


def _folded(text: str) -> str:
    """In lower case, without accents, and with one spelling of an apostrophe and of a size."""
    text = _ACCENT.sub("", unicodedata.normalize("NFD", text.casefold()))
    return _TIMES_SIGN.sub("x", text.replace("’", "'"))
