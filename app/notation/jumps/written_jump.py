"""Jumps and remarks as the text wrote them, before it is known which holes the names mean."""

import re
from typing import NamedTuple

# Every hole is rewritten as one word like "d4" or "17", so that each phrase can use it. These
# letters begin the words for other kinds of name.
PAIR = "ρ"  # with two digits, a pair of coordinates such as (1,3)
ONE_LETTER = "λ"  # with a character's code, one of the encyclopedia's letters
COLON = "ː"  # this counts as a letter, so that a time is one word and has no holes in it

CENTRE = "centre"  # a name that every numbering has for the middle hole


class WrittenJump(NamedTuple):
    """Any of `landing`, `over` and `direction` says where the peg goes. A broken jump has none."""

    origin: str  # empty when the peg that has just landed jumps again
    landing: str = ""
    over: str = ""
    direction: complex = 0  # as on the page: 1 is right, and 1j is down
    quote: str = ""  # the text's own words, if they were more than two holes
    line: int = 0
    label: str = ""  # the text's own number for the move

    def __str__(self) -> str:
        return readable(self.quote or "-".join(filter(None, [self.origin, self.landing])))

    @property
    def holes(self) -> tuple[str, str, str]:
        return self.origin, self.landing, self.over

    @property
    def is_broken(self) -> bool:
        return not (self.landing or self.over or self.direction)


class Remark(NamedTuple):
    """Something that the reader passed over but that may matter, such as a lone hole or number."""

    text: str
    line: int


def readable(text: str) -> str:
    """Undo the rewriting of the holes in a text, to show it to the player."""
    text = re.sub(rf"{PAIR}(\d)(\d)", r"(\1,\2)", text.replace(COLON, ":"))
    return re.sub(rf"{ONE_LETTER}(\d{{2,3}})", lambda found: chr(int(found[1])), text)
