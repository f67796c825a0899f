"""The plainest notation: one hole after another, with any sign or word between them.

Prose is passed over. Whatever looks like a jump is kept, even a broken one, so that the error
can name it.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from app.notation.words import any_word

_LETTER = r"[^\W\d_]"
_ANY_LETTER = re.compile(_LETTER)
_WORD = re.compile(r"([^\W_]+)")
_HOLE = re.compile(rf"{_LETTER}?\d+")
_LETTERED_HOLE = re.compile(rf"{_LETTER}\d+")
_HOLE_OR_TYPO = re.compile(
    rf"""
      {_HOLE.pattern}
    | [a-i]\d [^\W_]{{1,3}}  # a jump that has lost its dash and more: f3d, f3dd3,
    | [a-i]l? [a-i]\d        # fd3, or ele3 with a letter for the digit 1
    """,
    re.VERBOSE,
)
_WORDS_ONLY = re.compile(rf"[\W_]*+{_LETTER}\D*")
_ONE_VALUE = re.compile(r" ?(?P<letter>[a-z])?\d+[.,;]?")
_LINK = re.compile(r" ?(?:[-=]{1,3}>{0,2}|[>*×]) ?")  # a dash, an arrow or a times sign
_LINK_IN_WORDS = re.compile(rf" (?:{_LETTER}+ )+")  # " to ", " jumps to "
_COUNTED_THING = re.compile(rf"[ -]{_LETTER}{{3}}")  # what follows the number in "31 jumps"
_TO = any_word("links.to")
_JUMP_IN_WORDS = re.compile(
    rf"""
      \d [ ] {_TO} [ ] (?: \w{{1,3}}\b | \w+[ ][a-z]?\d )  # f3 to dd, 5 to hole 17
    | ^ \w{{1,3}} [ ] {_TO} [ ] [a-z]?\d                   # el to e3
    """,
    re.VERBOSE,
)
_TABLE_ROW = re.compile(r"\w[,;][a-z]?\d|\d[,;]\w")  # NaN,17
_NEW_CLAUSE = re.compile(rf"[,;.] {_LETTER}|{_LETTER}[,;.]")
_RUN_TOGETHER = re.compile(
    rf"""
      (?<=\d) (?P<link> x | {_TO} ) (?=[a-z]?\d)  # d2xd4, 5to17
    | (?<=\d) (?=[a-z]\d)                         # d2d4
    """,
    re.VERBOSE,
)
# A whole clause like "fe to de" is a jump in which both digits are mistyped.
_NO_DIGITS = re.compile(
    rf"(?<!{_LETTER} )\b([a-i][^\W\do]) {any_word('links.to', 'links.into')} "
    rf"(?=[a-i]{_LETTER}\b(?! {_LETTER}{{2}}))"
)
_END_OF_LABEL = re.compile(r" ?[.):\]°]")  # what follows a move's number

# How many pairs of small numbers make a line a jump. A title may have some, like "Game 1 of 2".
_PAIRS_IN_A_TITLE = 3
_PAIRS_AMONG_JUMPS = 1


class Hole(NamedTuple):
    """A word that could be a hole's name. It may yet turn out to be some other number."""

    name: str
    after: str  # the text up to the next hole, or to the end of the line

    @property
    def is_number(self) -> bool:
        return self.name.isdigit()

    @property
    def is_linked_to_next(self) -> bool:
        return _LINK.fullmatch(self.after) is not None

    @property
    def is_left_hanging(self) -> bool:
        """A dash or an arrow follows, and then no hole."""
        return self.after in ("-", "->")

    @property
    def counts_something(self) -> bool:
        return self.is_number and _COUNTED_THING.match(self.after) is not None


def simplified(text: str) -> str:
    """The form that the functions below expect: lower case, with each hole a word of its own."""
    text = _NO_DIGITS.sub(r"\1-", text.casefold().replace("→", "-"))
    return _RUN_TOGETHER.sub(lambda found: f" {found['link']} " if found["link"] else " ", text)


def is_prose(line: str, among_jumps: bool) -> bool:
    """Whether a line is a title or a remark: it begins or ends with words, and has no jump."""
    before, holes = holes_in(line)
    if not holes:
        return True
    pairs = [(a, b) for a, b in pairwise(holes) if not _NEW_CLAUSE.search(a.after)]
    small_pairs = sum(len(a.name) <= 2 and len(b.name) <= 2 for a, b in pairs)
    looks_like_a_jump = (
        any(hole.is_linked_to_next for hole in holes)
        or (not before and _LETTERED_HOLE.fullmatch(holes[0].name))
        or any(not a.is_number and not b.is_number for a, b in pairs)
        or small_pairs >= (_PAIRS_AMONG_JUMPS if among_jumps else _PAIRS_IN_A_TITLE)
        or _JUMP_IN_WORDS.search(line)
        or _TABLE_ROW.search(line)
    )
    return not looks_like_a_jump and _ANY_LETTER.search(before + holes[-1].after) is not None


def states_a_value(caption: str, value: str, among_jumps: bool) -> bool:
    """Whether `caption: value` is a remark like "Pegs left: 12", and not half a jump.

    "Move 2: 12" is half a jump, because its caption has a number. So is "Next: f3" among jumps.
    """
    found = _ONE_VALUE.fullmatch(value)
    return bool(found and _WORDS_ONLY.fullmatch(caption) and not (among_jumps and found["letter"]))


def are_counts(move: list[Hole]) -> bool:
    """Whether a move is only numbers that each count something, as in "18 moves on 3 May"."""
    return all(hole.counts_something for hole in move)


def holes_in(line: str) -> tuple[str, list[Hole]]:
    """The text before a line's first hole, and the line's holes, mistyped ones included."""
    parts = _WORD.split(line)  # the words are at the odd indexes, and the gaps at the even ones
    words = range(1, len(parts), 2)
    places = {at for at in words if _HOLE_OR_TYPO.fullmatch(parts[at])}
    for left, right in pairwise(words):
        if _is_mistyped_jump(*parts[left : right + 1]):
            places |= {left, right}
    bounds = [*sorted(places), len(parts)]
    holes = [Hole(parts[at], "".join(parts[at + 1 : end])) for at, end in pairwise(bounds)]
    return "".join(parts[: bounds[0]]), holes


def moves_in(holes: list[Hole]) -> Iterator[list[Hole]]:
    """Group a line's holes into moves. A hole that belongs to no move is a group by itself."""
    at = 0
    while at < len(holes):
        first, end = holes[at], at + 1
        if end < len(holes) and _begins_a_move(first, holes[end]):
            # Only the words that began a move continue it: "to" does, and "then" does not.
            link = first.after if _LINK_IN_WORDS.fullmatch(first.after) else None
            while end + 1 < len(holes) and (
                holes[end].is_linked_to_next or holes[end].after == link
            ):
                end += 1
            end += 1
        yield holes[at:end]
        at = end


def _is_mistyped_jump(left: str, gap: str, right: str) -> bool:
    """Whether two words are short enough for a jump: true of `d2-dd`, but not of `33-hole`."""
    if not _LINK.fullmatch(gap):
        return False
    if _HOLE.fullmatch(left) or _HOLE.fullmatch(right):
        return max(len(left), len(right)) <= (2 if " " in gap else 3)
    return len(left) == len(right) == 2


def _begins_a_move(first: Hole, second: Hole) -> bool:
    if first.is_number and not second.is_number:
        # In "1 - d2-d4" the number is the move's label, but "3-d3" is a mistyped jump.
        is_label = second.is_linked_to_next and _HOLE.fullmatch(second.name)
        return first.is_linked_to_next and not is_label
    if first.is_linked_to_next:
        return True
    is_label = first.is_number and _END_OF_LABEL.match(first.after)
    second_begins_one = second.is_linked_to_next or (
        first.after == " " and _LINK_IN_WORDS.fullmatch(second.after)
    )
    return not is_label and not second_begins_one and first.is_number == second.is_number
