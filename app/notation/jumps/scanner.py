"""Finds the jumps that a text has in one notation, with the text's own numbers for them.

Whatever looks like a jump is kept, even a broken one, so that the error can name it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from app.notation.jumps.moves import Move, moves_in
from app.notation.jumps.notations import Notation
from app.notation.jumps.phrases import LETTER, pattern
from app.notation.jumps.remarks import (
    GOAL_IN_THE_CENTRE,
    counts_something,
    doubtful_moves,
    is_half_a_jump,
    is_unread_header,
    scraps_of_jumps,
    words_of,
)
from app.notation.jumps.written_jump import PAIR, Remark, WrittenJump, readable
from app.notation.lines import Line

_MAX_QUOTED = 30  # characters

_LETTERED_HOLE = pattern(rf"{LETTER} \d+")
_LABEL = pattern(r"\d\d? [.):] [ ]")
_BEGINS_WITH_A_WORD = pattern(rf"\W*+ {LETTER}")


class Scan(NamedTuple):
    jumps: list[WrittenJump]
    remarks: list[Remark]
    is_a_guess: bool = False

    @property
    def is_tidy(self) -> bool:
        """No jump is broken, and pairs of coordinates are not mixed with other names."""
        kinds = {name[0] == PAIR for jump in self.jumps for name in jump.holes if name}
        return len(kinds) < 2 and not any(jump.is_broken for jump in self.jumps)


def scans(lines: list[Line], notation: Notation) -> Iterator[Scan]:
    """Any word may link two holes, so a text is scanned with its doubtful moves, then without."""
    moves, remarks = _moves_and_remarks(lines, notation)
    jumping = [move for move in moves if move.jumps]
    lettered = [move for move in jumping if _LETTERED_HOLE.fullmatch(move.name)]
    doubtful = doubtful_moves(jumping, holes_have_letters=bool(lettered))
    if lettered:  # then not even the "3-1" of a title is a jump
        above = (line for line in lines if line.number < lettered[0].line)
        titles = {number for number, text in above if _BEGINS_WITH_A_WORD.match(text)}
        doubtful += [move for move in jumping if move.is_number and move.line in titles]
    elif doubtful:
        jumps, lone = _labelled_jumps(moves, holes_have_letters=False)
        yield Scan(jumps, remarks + lone, is_a_guess=True)
    passed_over = set(doubtful)
    remarks = remarks + [Remark(move.text, move.line) for move in moves if move in passed_over]
    kept = [move for move in moves if move not in passed_over]
    jumps, lone = _labelled_jumps(kept, holes_have_letters=bool(lettered))
    yield Scan(jumps, remarks + lone, notation.is_a_guess)


def _moves_and_remarks(lines: list[Line], notation: Notation) -> tuple[list[Move], list[Remark]]:
    """The moves of the lines, and as remarks, any unread headers, goals and scraps of jumps."""
    moves: list[Move] = []
    gaps: list[Line] = []
    remarks = []
    for line in lines:
        if is_unread_header(line, notation):
            remarks.append(Remark(readable(line.text), line.number))
            continue
        if goal := GOAL_IN_THE_CENTRE.search(line.text):
            remarks.append(Remark(goal[0], line.number))
        line = line._replace(text=notation.rewrite(line.text))
        found = list(moves_in(line, notation))
        between = [found[0].before, *(move.after for move in found)] if found else [line.text]
        gaps += (Line(line.number, gap) for gap in between)
        moves += found
    scraps = scraps_of_jumps(gaps, moves, notation)
    return moves, remarks + [Remark(readable(text).strip(" ,;"), number) for number, text in scraps]


def _labelled_jumps(
    moves: list[Move], *, holes_have_letters: bool
) -> tuple[list[WrittenJump], list[Remark]]:
    """Gather the jumps, and decide if a lone hole or number is a label, half a jump or a remark."""
    openings = {words_of(move.before) for move in moves if move.jumps}
    jumps: list[WrittenJump] = []
    remarks: list[Remark] = []
    played: list[Move] = []
    labels: list[Move] = []
    for previous, move, following in zip([None, *moves], moves, [*moves[1:], None], strict=False):
        label = labels[-1] if labels else None
        # A text may number its moves or its jumps, or simply go on from its last label.
        counts = (len(played), len(jumps), int(label.name) if label else len(played))
        is_next = move.name.removeprefix("0") in (str(count + 1) for count in counts)
        heads_its_line = not move.before and _LABEL.match(move.text + move.after)
        is_no_hole = move.is_number and holes_have_letters
        if not move.jumps and not counts_something(move) and (is_next or heads_its_line):
            labels.append(move)
            # A number that no jump follows may be half a jump, or label one that was not read.
            is_used = following and (following.jumps or following.name == move.name)
            if openings and not is_used:
                remarks.append(Remark(_quoted(move), move.line))
        elif move.jumps or (
            not is_no_hole and is_half_a_jump(move, played[-1] if played else None, openings)
        ):
            # A label covers the next move, and any further moves on the label's own line.
            number = label.name if label and (label is previous or label.line == move.line) else ""
            written = move.jumps or [WrittenJump(_quoted(move))]
            jumps += (jump._replace(line=move.line, label=number) for jump in written)
            played.append(move)
        else:
            remarks.append(Remark(readable(move.name), move.line))
    if len(labels) == 1:  # a single label more likely belongs to a title, like "Solution 1"
        jumps = [jump._replace(label="") for jump in jumps]
    return jumps, remarks


def _quoted(lone: Move) -> str:
    """A lone hole with the words after it, such as "b3 riht"."""
    return readable(lone.name + lone.after[:_MAX_QUOTED]).strip(" ,;")
