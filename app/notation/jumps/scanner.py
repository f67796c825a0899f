"""Finds the jumps that a text has in one notation, with the text's own numbers for them.

The lines are first cut into tokens. A `_Collector` then turns the tokens into jumps and remarks.
"""

from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from app.notation.jumps import phrases
from app.notation.jumps.notations import Notation
from app.notation.jumps.plain_jumps import (
    Hole,
    are_counts,
    holes_in,
    is_prose,
    moves_in,
    simplified,
    states_a_value,
)
from app.notation.jumps.preparing import LabelledLine
from app.notation.jumps.remarks import goal_in_words, is_unread_header
from app.notation.jumps.typos import TypoFinder
from app.notation.jumps.written_jump import PAIR, Remark, WrittenJump, with_pairs
from app.notation.lines import single_spaced
from app.rules.board import MAX_HOLES


class Scan(NamedTuple):
    jumps: list[WrittenJump]
    remarks: list[Remark]

    @property
    def is_tidy(self) -> bool:
        """No jump is broken, and pairs of coordinates are not mixed with other names."""
        kinds = {name[0] == PAIR for jump in self.jumps for name in jump.holes if name}
        return len(kinds) < 2 and not any(jump.is_broken for jump in self.jumps)


class _Label(NamedTuple):
    line: int
    number: str
    after: str = ""  # the words up to the next hole


class _Phrase(NamedTuple):
    line: int
    jumps: list[WrittenJump]


class _Move(NamedTuple):
    line: int
    holes: list[Hole]


class _Prose(NamedTuple):
    line: int
    text: str
    is_doubtful: bool = False  # it could be a jump, so the player is told that it was passed over


_Token = _Label | _Phrase | _Move | _Prose | Remark


def scan(lines: Sequence[LabelledLine], notation: Notation, remarks: Container[int]) -> Scan:
    """The lines whose numbers are in `remarks` are taken for prose, whatever they hold."""
    tokens = list(_up_to_the_longest_game(_tokens(lines, notation, remarks)))
    holes = (hole for token in tokens if isinstance(token, _Move) for hole in token.holes)
    phrased = (jump for token in tokens if isinstance(token, _Phrase) for jump in token.jumps)
    collector = _Collector(any(not hole.is_number for hole in holes), TypoFinder(phrased))
    for token in tokens:
        collector.take(token)
    return collector.result()


def _up_to_the_longest_game(tokens: Iterator[_Token]) -> Iterator[_Token]:
    """Stop after more moves than any game has, because one of those must be illegal."""
    moves = 0
    for token in tokens:
        yield token
        moves += isinstance(token, _Phrase) or (isinstance(token, _Move) and len(token.holes) > 1)
        if moves > MAX_HOLES:
            return


def _tokens(
    lines: Sequence[LabelledLine], notation: Notation, remarks: Container[int]
) -> Iterator[_Token]:
    among_jumps = not notation.allows_titles
    for (line, text), label in lines:
        if line in remarks:
            yield _Prose(line, text, is_doubtful=True)
            continue
        if label:
            yield _Label(line, label)
        rewritten = single_spaced(notation.rewrite(text))
        if backwards := phrases.written_backwards(rewritten):
            yield _Phrase(line, [WrittenJump(backwards)])
            continue
        for piece in filter(None, _pieces(rewritten, notation.finders)):
            if isinstance(piece, list):
                among_jumps = True
                yield _Phrase(line, piece)
                continue
            if piece == rewritten and is_unread_header(piece):
                yield Remark(text, line)
                continue
            if goal := goal_in_words(piece):
                yield Remark(goal, line)
            caption, colon, rest = piece.rstrip().partition(":")
            if has_caption := colon and is_prose(simplified(caption), among_jumps):
                yield _Prose(line, caption)
            else:
                rest = piece.rstrip()
            simple = simplified(rest)
            is_fact = has_caption and states_a_value(caption, simple, among_jumps)
            if is_fact or is_prose(simple, among_jumps):
                yield _Prose(line, rest)
            else:
                among_jumps = True
                yield from (_Move(line, holes) for holes in moves_in(holes_in(simple)[1]))


def _pieces(text: str, finders: Sequence[phrases.Finder]) -> Iterator[str | list[WrittenJump]]:
    """Cut a line into the jumps of its phrases and the text between them, in their order."""
    if not finders:
        yield text
        return
    at = 0
    for found, jumps in finders[0](text):
        yield from _pieces(text[at : found.start()], finders[1:])
        yield jumps
        at = found.end()
    yield from _pieces(text[at:], finders[1:])


class _Collector:
    """Gathers the jumps, and decides if a lone number is a label, a remark or half a jump."""

    def __init__(self, holes_have_letters: bool, typos: TypoFinder) -> None:
        self._holes_have_letters, self._typos = holes_have_letters, typos
        self._jumps: list[WrittenJump] = []
        self._remarks: list[Remark] = []
        self._labels: list[_Label] = []
        self._moves = 0
        self._is_label_unused = False

    def take(self, token: _Token) -> None:
        match token:
            case Remark():
                self._remarks.append(token)
            case _Label():
                self._add_label(token)
            case _Phrase(line, jumps):
                self._add_move(line, jumps)
            case _Prose(line, text) if typo := self._typos.typo_in(text):
                self._add_move(line, [WrittenJump(typo)])
            case _Prose(line, text, is_doubtful=True):
                self._remarks.append(Remark(text, line))
            case _Prose(line, text):
                for hole in holes_in(simplified(text))[1]:
                    self._add_lone(line, hole, may_be_remark=True)
            case _Move(line, [hole]):
                is_no_hole = hole.is_number and self._holes_have_letters
                self._add_lone(line, hole, may_be_remark=is_no_hole or hole.counts_something)
            case _Move(line, holes) if self._holes_have_letters and are_counts(holes):
                self._remarks += (Remark(hole.name, line) for hole in holes)
            case _Move(line, holes):
                jumps = [WrittenJump(a.name, b.name) for a, b in pairwise(holes)]
                if holes[-1].is_left_hanging:
                    jumps.append(WrittenJump(holes[-1].name))
                self._add_move(line, jumps)

    def result(self) -> Scan:
        if self._jumps:
            self._list_unused_label()
        if len(self._labels) > 1:
            return Scan(self._jumps, self._remarks)
        # A single label more likely belongs to a title, like "Solution 1".
        return Scan([jump._replace(label="") for jump in self._jumps], self._remarks)

    def _add_lone(self, line: int, hole: Hole, *, may_be_remark: bool) -> None:
        # A text may number its moves or its jumps, or simply go on from its last label.
        last = int(self._labels[-1].number) if self._labels else self._moves
        next_labels = {str(count + 1) for count in (self._moves, len(self._jumps), last)}
        if hole.is_left_hanging or phrases.begins_with_hole_and_direction(hole.name + hole.after):
            self._add_move(line, [WrittenJump(hole.name)])
        elif (number := hole.name.lstrip("0")) in next_labels and not hole.counts_something:
            self._add_label(_Label(line, number, hole.after))
        elif may_be_remark:
            self._remarks.append(Remark(with_pairs(hole.name), line))
        else:
            self._add_move(line, [WrittenJump(hole.name)])

    def _add_label(self, label: _Label) -> None:
        if self._labels and self._labels[-1].number != label.number:
            self._list_unused_label()
        self._labels.append(label)
        self._is_label_unused = True

    def _list_unused_label(self) -> None:
        """A number that no move follows may be half a jump, or label one that was not read."""
        if self._is_label_unused:
            line, number, after = self._labels[-1]
            self._remarks.append(Remark((number + after).strip(" ,;"), line))

    def _add_move(self, line: int, jumps: list[WrittenJump]) -> None:
        """A label covers the next move, and any further moves on the label's own line."""
        has_label = self._labels and (self._is_label_unused or self._labels[-1].line == line)
        label = self._labels[-1].number if has_label else ""
        self._jumps += (jump._replace(line=line, label=label) for jump in jumps)
        self._moves += bool(jumps[0].origin)
        self._is_label_unused = False
