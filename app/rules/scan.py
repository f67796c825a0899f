"""Find the jumps in text as people write it, before knowing what its holes mean.

Prose is passed over, but whatever looks like a jump is kept, even a broken one, so that
the reader can name it. docs/formats.md lists the forms.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple


class Written(NamedTuple):
    """A jump as it was written. A hole that stands alone has an empty `landing`."""

    origin: str
    landing: str

    def __str__(self) -> str:
        return "-".join(filter(None, self))


class _Hole(NamedTuple):
    name: str
    after: str  # the text up to the next hole, or to the end of the line

    @property
    def is_number(self) -> bool:
        return self.name.isdigit()

    @property
    def links_on(self) -> bool:
        return _LINK.fullmatch(self.after) is not None


_LETTER = r"[^\W\d_]"
_SIGN = r"(?:[-=]{1,3}>{0,2}|[>*×])"
_LINK = re.compile(rf" ?{_SIGN} ?")
_WORDS = re.compile(rf" (?:{_LETTER}+ )+")
_HOLE = re.compile(
    rf"""(?<![^\W_])(
        {_LETTER}?\d+(?![^\W_])                # d4, or 17
      | [^\W_]{{1,2}}(?={_SIGN}[^\W_]{{1,3}}\b)  # a slip for a hole, on either side of a sign
      | (?<=[^\W_]-)[^\W_]{{1,2}}\b(?<=\b..-..)
    )""",
    re.VERBOSE,
)
_DATE = re.compile(r"\b(?:\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4})\b")
_RUN_TOGETHER = re.compile(r"(?<=\d)(x|to)(?=[a-z]?\d)|(?<=\d)(?=[a-z]\d)")
_NUMBERS_IN_WORDS = re.compile(r"\d (?:to|à|vers) \d")
_LABEL_END = re.compile(r" ?[.):\]°]")


def tidy(text: str) -> str:
    """Lower case, plain spaces, and `-` for every dash and arrow."""
    text = unicodedata.normalize("NFKC", text).casefold()
    text = text.translate({ord(char): _plain(char) for char in set(text)})
    return "\n".join(" ".join(line.split()) for line in text.splitlines())


def _plain(char: str) -> str:
    name = unicodedata.name(char, "")
    if unicodedata.category(char) == "Cf" or "VARIATION SELECTOR" in name:
        return ""
    is_arrow = "ARROW" in name and "RIGHT" in name and "LEFT" not in name
    return "-" if is_arrow or char == "−" or unicodedata.category(char) == "Pd" else char


def scan(tidy_text: str) -> list[Written]:
    text = _RUN_TOGETHER.sub(lambda found: f" {found[1]} " if found[1] else " ", tidy_text)
    text = re.sub(r"(?<=\d)( ?(?:->?))\n(?=[a-z]?\d)", r"\1", _DATE.sub("", text))  # a wrapped move
    lines = []
    for line in text.split("\n"):
        title, colon, rest = line.partition(":")
        line = rest if colon and _is_prose(title) else line
        if not _is_prose(line):
            lines.append(_holes_in(line))

    lettered = any(not hole.is_number for holes in lines for hole in holes)
    jumps: list[Written] = []
    moves = 0
    for holes in lines:
        for move in _moves_in(holes):
            if len(move) > 1:
                jumps += (Written(a.name, b.name) for a, b in pairwise(move))
                moves += 1
            elif not _is_aside(move[0], lettered, {str(moves + 1), str(len(jumps) + 1)}):
                jumps.append(Written(move[0].name, ""))
    return jumps


def _holes_in(line: str) -> list[_Hole]:
    parts = _HOLE.split(line)
    return list(map(_Hole, parts[1::2], parts[2::2]))


def _is_prose(line: str) -> bool:
    """A title or a remark: it begins or ends with words, and nothing in it is like a jump."""
    holes = _holes_in(line)
    lettered = [hole for hole in holes if not hole.is_number]
    like_a_jump = (
        any(hole.links_on for hole in holes)
        or len({hole.name for hole in lettered}) > 1
        or any(re.search(rf"\w{_SIGN}{h.name}\b|\b{h.name}{_SIGN}\w", line) for h in lettered[:1])
        or _NUMBERS_IN_WORDS.search(line)
    )
    outside = line.partition(holes[0].name)[0] + holes[-1].after if holes else line
    return not like_a_jump and re.search(_LETTER, outside) is not None


def _moves_in(holes: list[_Hole]) -> Iterator[list[_Hole]]:
    """Group a line's holes into moves. A hole that belongs to none comes alone."""
    at = 0
    while at < len(holes):
        first, end = holes[at], at + 1
        if end < len(holes) and _begins_a_move(first, holes[end]):
            # Words carry a move on only if they are the ones that began it: "to", not "then".
            joint = first.after if _WORDS.fullmatch(first.after) else None
            while end + 1 < len(holes) and (holes[end].links_on or holes[end].after == joint):
                end += 1
            end += 1
        yield holes[at:end]
        at = end


def _begins_a_move(first: _Hole, second: _Hole) -> bool:
    if first.is_number and not second.is_number:
        return first.links_on and not second.links_on  # "1 - d2-d4" is a numbered move
    if first.links_on:
        return True
    labels = first.is_number and _LABEL_END.match(first.after)
    taken = second.links_on or (_WORDS.fullmatch(second.after) and first.after == " ")
    return not labels and not taken and first.is_number == second.is_number


def _is_aside(alone: _Hole, lettered: bool, next_numbers: set[str]) -> bool:
    """Whether a lone number cannot be half a jump: it numbers a move, or counts something."""
    if not alone.is_number or (re.match(rf" ?{_SIGN}(?! )", alone.after) and not alone.links_on):
        return False
    counts = re.match(rf" {_LETTER}{{3}}", alone.after) is not None
    return lettered or counts or alone.name.lstrip("0") in next_numbers
