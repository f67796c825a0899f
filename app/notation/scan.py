"""Find the jumps in text as people write it, before knowing what its holes mean.

Prose is passed over, but whatever looks like a jump is kept, even a broken one, so that
the reader can name it. docs/formats.md lists the forms.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

_LETTER = r"[^\W\d_]"
_SIGN = r"(?:[-=]{1,3}>{0,2}|[>*×])"

_WORD = re.compile(r"([^\W_]+)")
_HOLE = re.compile(rf"{_LETTER}?\d+")
_LINK = re.compile(rf" ?{_SIGN} ?")
_LINK_IN_WORDS = re.compile(rf" (?:{_LETTER}+ )+")
_JUMP_IN_WORDS = re.compile(
    r"\d (?:to|à|vers) (?:\w{1,3}\b|\w+ [a-z]?\d)|^\w{1,3} (?:to|à|vers) [a-z]?\d"
)
_TABLE_ROW = re.compile(r"\w[,;][a-z]?\d|\d[,;]\w")
_NEW_CLAUSE = re.compile(rf"[,;.] {_LETTER}|{_LETTER}[,;.]")
_DATE = re.compile(r"\b(?:\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4})\b")
_RUN_TOGETHER = re.compile(r"(?<=\d)(x|to)(?=[a-z]?\d)|(?<=\d)(?=[a-z]\d)")
_WRAPPED_MOVE = re.compile(r"(?<=\d)(->?)\n(?=[a-z]?\d)")
_LINE_NUMBER = re.compile(r"^(?:\| )?(\d{1,2}) (?:[-|] )?(?=\d+\D+\d)", re.MULTILINE)
_END_OF_LABEL = re.compile(r" ?[.):\]°]")


class Written(NamedTuple):
    """A jump as it was written. One that goes nowhere has an empty `landing`."""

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
    lines = [_holes_in(line)[1] for line in _lines_of_play(tidy_text)]
    lettered = any(not hole.is_number for holes in lines for hole in holes)
    jumps: list[Written] = []
    moves = 0
    for move in (move for holes in lines for move in _moves_in(holes)):
        last = move[-1]
        jumps += (Written(a.name, b.name) for a, b in pairwise(move))
        moves += len(move) > 1
        next_numbers = {str(moves + 1), str(len(jumps) + 1)}
        stray = len(move) == 1 and not _is_aside(last, lettered, next_numbers)
        if stray or last.after in ("-", "->"):
            jumps.append(Written(last.name, ""))
    return jumps


def _lines_of_play(text: str) -> Iterator[str]:
    """The lines that may hold jumps, without their titles and line numbers."""
    text = _RUN_TOGETHER.sub(lambda found: f" {found[1]} " if found[1] else " ", text)
    text = _WRAPPED_MOVE.sub(r"\1", _DATE.sub("", text))
    # A bare number before numbered holes is a line number only if they count 1, 2, 3…
    numbers = [int(number) for number in _LINE_NUMBER.findall(text)]
    if len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1)):
        text = _LINE_NUMBER.sub("", text)
    begun = False
    for whole in text.split("\n"):
        title, colon, rest = whole.partition(":")
        line = rest if colon and _is_prose(title, begun) else whole
        if line and not _is_prose(line, begun):
            begun = True
            yield line


def _is_prose(line: str, begun: bool) -> bool:
    """A title or a remark: it begins or ends with words, and nothing in it is like a jump."""
    before, holes = _holes_in(line)
    if not holes:
        return True
    pairs = [(a, b) for a, b in pairwise(holes) if not _NEW_CLAUSE.search(a.after)]
    like_a_jump = (
        any(hole.links_on for hole in holes)
        or (not before and not holes[0].is_number)
        or any(not a.is_number and not b.is_number for a, b in pairs)
        # "Game 1 of 2" can be a title; further down, two small numbers are a jump.
        or (begun and any(len(a.name) <= 2 and len(b.name) <= 2 for a, b in pairs))
        or _JUMP_IN_WORDS.search(line)
        or _TABLE_ROW.search(line)
    )
    return not like_a_jump and re.search(_LETTER, before + holes[-1].after) is not None


def _holes_in(line: str) -> tuple[str, list[_Hole]]:
    """The text before a line's first hole, and its holes."""
    parts = _WORD.split(line)  # words are at the odd places, between their gaps
    words = range(1, len(parts), 2)
    places = {at for at in words if _HOLE.fullmatch(parts[at])}
    for left, right in pairwise(words):
        if _is_a_slip(*parts[left : right + 1]):
            places |= {left, right}
    bounds = [*sorted(places), len(parts)]
    holes = [_Hole(parts[at], "".join(parts[at + 1 : end])) for at, end in pairwise(bounds)]
    return "".join(parts[: bounds[0]]), holes


def _is_a_slip(left: str, gap: str, right: str) -> bool:
    """Whether two words are a mistyped jump, like `d2-dd`, and not like `33-hole`."""
    if not _LINK.fullmatch(gap):
        return False
    if _HOLE.fullmatch(left) or _HOLE.fullmatch(right):
        return max(len(left), len(right)) <= (2 if " " in gap else 3)
    return len(left) == len(right) == 2


def _moves_in(holes: list[_Hole]) -> Iterator[list[_Hole]]:
    """Group a line's holes into moves. A hole that belongs to none comes alone."""
    at = 0
    while at < len(holes):
        first, end = holes[at], at + 1
        if end < len(holes) and _begins_a_move(first, holes[end]):
            # Words carry a move on only if they are the ones that began it: "to", not "then".
            joint = first.after if _LINK_IN_WORDS.fullmatch(first.after) else None
            while end + 1 < len(holes) and (holes[end].links_on or holes[end].after == joint):
                end += 1
            end += 1
        yield holes[at:end]
        at = end


def _begins_a_move(first: _Hole, second: _Hole) -> bool:
    if first.is_number and not second.is_number:
        # "1 - d2-d4" is a numbered move; "3-d3" is a slip.
        return first.links_on and not (second.links_on and _HOLE.fullmatch(second.name))
    if first.links_on:
        return True
    is_label = first.is_number and _END_OF_LABEL.match(first.after)
    taken = second.links_on or (first.after == " " and _LINK_IN_WORDS.fullmatch(second.after))
    return not is_label and not taken and first.is_number == second.is_number


def _is_aside(alone: _Hole, lettered: bool, next_numbers: set[str]) -> bool:
    """Whether a lone hole cannot be half a jump: it numbers a move, or counts something."""
    counts = re.match(rf"[ -]{_LETTER}{{3}}", alone.after) is not None
    return alone.is_number and (lettered or counts or alone.name.lstrip("0") in next_numbers)
