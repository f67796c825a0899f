"""Prepares lines for scanning: joins wrapped chains, sorts columns, and finds line numbers."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from app.notation.lines import Line, single_spaced
from app.notation.words import any_word

_RANGE = rf"\d+ [ ]? (?: - | {any_word('remarks.through')} ) [ ]? \d+"
# Numbers that could be taken for jumps, but whose form shows that they are something else.
_OTHER_NUMBERS = re.compile(
    rf"""
      \b (?: \d{{4}}-\d\d-\d\d | \d\d?[/.]\d\d?[/.]\d{{4}} ) \b   # 2026-12-25, 25/12/2026
    | \b (?:\d+m)? \d+[.,]\d+ [ ]?                                # 0.25
      (?: m?s | {any_word("remarks.seconds")}\w* ) \b             # s,
      (?-i:(?<!S))                                                # but "3,1 S" is a jump south
    | \b \d{{1,3}} (?:,\d{{3}})+ \b                               # 1,234
    | \b {any_word("remarks.pages")} [ ] {_RANGE}                 # pp. 12-14
    | \b {any_word("remarks.moves")} [ ] {_RANGE} [ ]?:           # Moves 1-3:
    | \b {any_word("remarks.level")}                              # Level 3-1,
      [ ] \d+ [ ]?-[ ]? \d++ (?! \W*\d )                          # unless more jumps follow
    """,
    re.IGNORECASE | re.VERBOSE,
)
_START_AND_FINISH = re.compile(r"^[A-Za-z] ?: ?[A-Za-z] ?=")  # the encyclopedia's "x:x="
_UNFINISHED_CHAIN = re.compile(r"\d(?:->?|→)$")  # the end of "d6-d4-"
_HOLE = re.compile(r"[a-z]?\d", re.IGNORECASE)
_BARE_LINE_NUMBER = re.compile(
    r"""
    (?:\|[ ])? (?P<number> \d{1,2} ) [ ] (?:[-|][ ])?  # the "1 - " of "1 - 5-17"
    (?= \d+ \D+ \d )                                   # before a jump between numbered holes
    """,
    re.VERBOSE,
)
_START_OF_ITEM = re.compile(r"(?<!\S)(?=\d{1,2}[.)] )")  # just before "3. " or "3) "


class LabelledLine(NamedTuple):
    line: Line
    label: str  # the bare number that was taken off the front of the line, if any


def in_reading_order(lines: Sequence[Line]) -> list[LabelledLine]:
    return _labelled(_out_of_columns(_unwrapped(lines)))


def _unwrapped(lines: Sequence[Line]) -> list[Line]:
    """Remove dates and the like, and join a chain of jumps that goes on in the next line."""
    joined: list[tuple[int, list[str]]] = []
    previous = ""
    for number, whole in lines:
        text = _START_AND_FINISH.sub("", _OTHER_NUMBERS.sub("", single_spaced(whole)))
        if _UNFINISHED_CHAIN.search(previous[-3:]) and _HOLE.match(text):
            joined[-1][1].append(text)
        else:
            joined.append((number, [text]))
        previous = text
    return [Line(number, "".join(texts)) for number, texts in joined]


def _out_of_columns(lines: list[Line]) -> list[Line]:
    """Sort numbered moves that are out of order, provided that no number is missing or repeated."""
    items = [
        Line(number, item.strip())
        for number, text in lines
        for item in _START_OF_ITEM.split(text)
        if item
    ]
    number_at = {
        at: int(item.text[:2].strip(".)"))
        for at, item in enumerate(items)
        if _START_OF_ITEM.match(item.text)
    }
    numbers = list(number_at.values())
    if numbers == sorted(numbers) or not _counts_from_1(sorted(numbers)):
        return lines
    in_order = iter(sorted(number_at, key=number_at.__getitem__))
    return [items[next(in_order)] if at in number_at else item for at, item in enumerate(items)]


def _labelled(lines: list[Line]) -> list[LabelledLine]:
    """A bare number at the front of a line could be a hole, unless those numbers count 1, 2, 3…"""
    heads = [_BARE_LINE_NUMBER.match(line.text) for line in lines]
    numbers = [int(head["number"]) for head in heads if head]
    if len(numbers) < 2 or not _counts_from_1(numbers):
        return [LabelledLine(line, "") for line in lines]
    return [
        LabelledLine(Line(line.number, line.text[head.end() :]), head["number"])
        if head
        else LabelledLine(line, "")
        for line, head in zip(lines, heads, strict=True)
    ]


def _counts_from_1(numbers: list[int]) -> bool:
    return numbers == list(range(1, len(numbers) + 1))
