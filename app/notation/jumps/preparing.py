"""Prepares lines for scanning: makes each hole one word, and puts the moves in their order."""

import re

from app.notation.jumps.encyclopedia import has_letter_moves, with_holes_for_letters
from app.notation.jumps.phrases import HOLE, pattern
from app.notation.jumps.written_jump import CENTRE, COLON
from app.notation.lines import Line, check_limits, single_spaced
from app.notation.words import any_word

_TO = any_word("links.to")
_RANGE = rf"\d+ [ ]? (?: - | {any_word('remarks.through')} ) [ ]? \d+"
# Numbers that could be taken for jumps, but whose form shows that they are something else.
_OTHER_NUMBERS = pattern(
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
    """
)
# A time like 10:30 could be a mistyped 10-30, so it stays to be listed. "2:12-10" is no time.
_TIME = pattern(rf"\b \d\d? (?: :\d\d )++ \b (?! \W*\d | [ ]{_TO}[ ] )")
# The middle of "d2xd4", "5to17" or "d2d4".
_RUN_TOGETHER = pattern(rf"(?<=\d) (?: (?: x | {_TO} ) (?=[a-z]?\d) | (?=[a-z]\d) )")
_TO_THE_CENTRE = pattern(
    rf"(?<=\b[a-z]\d) [ ] {any_word('jumps.to_the')} [ ] {any_word('jumps.centre')} \b"
)
_UNFINISHED_CHAIN = re.compile(r"\d(?:->?|→)$")  # the end of "d6-d4-"
_HOLE = pattern(HOLE)
# The "1 - " of "1 - 5-17", before a jump between numbered holes.
_BARE_LINE_NUMBER = pattern(r"^ (?:\|[ ])? (?P<number> \d\d? ) [ ] (?:[-|][ ])? (?= \d+ \D+ \d )")
_START_OF_ITEM = re.compile(r"(?<!\S)(?=\d{1,2}[.)] )")  # just before "3. " or "3) "


def prepared(lines: list[Line]) -> list[Line]:
    check_limits(lines)
    lines = [Line(number, _with_plain_holes(text)) for number, text in lines]
    if any(has_letter_moves(text) for _, text in lines):
        lines = [Line(number, with_holes_for_letters(text)) for number, text in lines]
        check_limits(lines)  # each letter now counts as a number
    return _with_labels(_out_of_columns(_unwrapped(lines)))


def _with_plain_holes(text: str) -> str:
    """Remove dates and the like, and make each hole a word of its own."""
    text = _OTHER_NUMBERS.sub("", single_spaced(text.replace("_", " ")))
    text = _TIME.sub(lambda time: time[0].replace(":", COLON), text)
    return single_spaced(_TO_THE_CENTRE.sub(f"-{CENTRE}", _RUN_TOGETHER.sub(r" \g<0> ", text)))


def _unwrapped(lines: list[Line]) -> list[Line]:
    """Join a chain of jumps that goes on in the next line."""
    joined: list[Line] = []
    for line in lines:
        if joined and _UNFINISHED_CHAIN.search(joined[-1].text[-3:]) and _HOLE.match(line.text):
            joined[-1] = Line(joined[-1].number, joined[-1].text + line.text)
        else:
            joined.append(line)
    return joined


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


def _with_labels(lines: list[Line]) -> list[Line]:
    """A bare number at the front of a line could be a hole, unless those numbers count 1, 2, 3…"""
    heads = filter(None, (_BARE_LINE_NUMBER.match(line.text) for line in lines))
    numbers = [int(head["number"]) for head in heads]
    if len(numbers) < 2 or not _counts_from_1(numbers):
        return lines
    return [Line(number, _BARE_LINE_NUMBER.sub(r"\g<number>. ", text)) for number, text in lines]


def _counts_from_1(numbers: list[int]) -> bool:
    return numbers == list(range(1, len(numbers) + 1))
