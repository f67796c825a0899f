"""Finds lines like "Solved in 18 moves on 3 May", whose numbers are probably not a jump.

Any word may link two holes, so such a line is first read as a jump. The reader takes it for a
remark only if the game is not legal otherwise.
"""

import re
from collections import Counter
from collections.abc import Sequence

from app.notation.jumps.plain_jumps import is_prose, simplified
from app.notation.lines import Line, single_spaced
from app.notation.words import any_word

_FLAGS = re.IGNORECASE | re.VERBOSE
_BEGINS_WITH_A_WORD = re.compile(r"\W*+[^\W\d_]")
_THREE_WORDS = re.compile(r"(?:[\W\d_]*+[^\W\d_]++){3}")
_NUMBER = re.compile(r"\d+")
_LETTERED_HOLE = re.compile(r"(?<![a-z])[a-i]\d", _FLAGS)
_SURELY_A_JUMP = re.compile(
    rf"""
      \b \d\d? (?: [^\w:.]++ | x ) \d\d? \b           # 12-10 or 12 10, but not the time 10:30
    | \b {any_word("links.to", "jumps.surely")} \W++  # to
      (?: [^\W\d]++ \W++ ){{0,2}} \d++                # hole 10,
      (?! [ ] [^\W\d]{{4}} )                          # unless it counts something: "over 3 days"
    """,
    _FLAGS,
)
_HEADERS = ("board", "empty", "hole", "start", "pegs", "goal")
_KEYWORD = any_word(*(f"headers.{kind}" for kind in _HEADERS))
_HEADER = re.compile(rf"\W*+ {_KEYWORD} \W? [:=,;] [^\w:]*+ [^:]+", _FLAGS)
_GOAL_IN_THE_CENTRE = re.compile(
    rf"""
    \b {any_word("headers.goal_caption")} \W++  # Goal:
    (?: [^\W\d]++ [ ] ){{0,3}}?                 # the
    {any_word("jumps.centre")} \b               # centre
    """,
    _FLAGS,
)


def goal_in_words(text: str) -> str | None:
    """The words of a goal like "goal - the centre", wherever in a line they stand."""
    found = _GOAL_IN_THE_CENTRE.search(text)
    return found[0] if found else None


def is_unread_header(text: str) -> bool:
    """Whether a line like "Goal: centre" or "Goal: (3, 3)" has no jump after its keyword."""
    is_header = _HEADER.fullmatch(text) is not None
    return is_header and is_prose(simplified(text.replace(",", " ")), among_jumps=False)


def probable_remarks(lines: Sequence[Line]) -> set[int]:
    """The numbers of those lines."""
    first_lettered = next((number for number, text in lines if _LETTERED_HOLE.search(text)), 0)
    # A wording that recurs with other numbers is how this text writes its jumps.
    wordings = Counter(_NUMBER.sub("", text) for _, text in lines)

    def is_remark(number: int, text: str) -> bool:
        if not _BEGINS_WITH_A_WORD.match(text) or not _NUMBER.search(text):
            return False
        if _LETTERED_HOLE.search(text) or wordings[_NUMBER.sub("", text)] > 1:
            return False
        is_title = number < first_lettered  # where holes have letters, not even "3-1" is a jump
        is_sentence = _THREE_WORDS.match(text) and not _SURELY_A_JUMP.search(single_spaced(text))
        return is_title or bool(is_sentence)

    return {line.number for line in lines if is_remark(*line)}
