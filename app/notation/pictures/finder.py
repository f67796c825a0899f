"""Finds the pictures in a text. A line that looks like a row of a board is used, or refused."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from app.notation.jumps.numberings import usual_numberings
from app.notation.jumps.written_jump import Remark
from app.notation.lines import Line, without_emphasis
from app.notation.pictures.board_fit import (
    BLANK,
    MARGIN_WIDTHS,
    BoardFit,
    fits_of,
    peg_likeness,
    without_labels,
)
from app.notation.pictures.legend import explained, take_legend, unread_legends
from app.notation.pictures.rearranging import rearrangements, without_comment_signs
from app.notation.pictures.rows import (
    GAME_ID,
    could_be_a_row,
    marks_in,
    one_row_a_line,
    row_of,
    symbols_of,
    with_gaps,
)
from app.notation.words import any_word
from app.rules import BOARDS, Board, Cause, Malformed

HEIGHTS = sorted(
    {board.height + 2 * margin for board in BOARDS.values() for margin in MARGIN_WIDTHS},
    reverse=True,
)
# Fitting rows to the boards is slow, so it is tried only this often in one text. That is twice
# what a game needs that shows the board after every jump.
MAX_TRIES = 90

# How many marks a row needs, to be taken seriously. Bullets and move numbers have fewer.
_MARKS_IN_A_ROW = 3
_MARKS_IN_THE_WIDEST_ROW = 4
_MARKS_IN_A_ROW_ALONE = 5
_FEWEST_ROWS_WITH_MARKS = 4  # the three long rows of the English board may be blank
_MAX_ODD_MARKS = 4  # with more marks in a third symbol, rows are not "nearly a board"

_WORD = re.compile(r"\w+")
_PEG_OR_HOLE = re.compile(r"[xXoO01●○◯⚪⚫🔴🔵🟤]")
_MOVE_NUMBER = re.compile(r"^ *\d[.:]")
_ORDINARY_NUMBER = re.compile(r"\d\D|\D\d|[2-9]")  # as opposed to a row of only 0 and 1
GOAL_CAPTION = re.compile(rf"\W*{any_word('headers.goal_caption')}\b[^\d]{{0,20}}$", re.IGNORECASE)


class Picture(NamedTuple):
    """Some rows of a text that draw a board."""

    fits: list[BoardFit]  # one for each board that it could be, the likeliest first
    line: int  # of its first row
    is_goal: bool = False  # its caption says so
    unread_legends: Sequence[Remark] = ()  # lines that may say which of its symbols is the peg


Finder = Callable[[list[Line]], tuple[list[Picture], list[Line]]]


def take_pictures(lines: list[Line], find: Finder) -> tuple[list[Picture], list[Line]]:
    """The pictures, and the lines that are left without them, their legend and any emphasis."""
    # The stars that line up under a "/*" cannot be pegs, as other comment signs can.
    is_comment = any(line.text.lstrip().startswith("/*") for line in lines)
    pictures, rest = find(without_comment_signs(lines) if is_comment else lines)
    if not pictures:  # give back what looked like a frame, since it must be something else
        return [], without_emphasis(lines)
    symbols = {mark for picture in pictures for mark in picture.fits[0].marks.values()}
    legend, rest = take_legend(without_emphasis(rest), symbols)
    unread = [] if symbols & legend.keys() else unread_legends(rest, symbols)
    game_ids = {line.number for line in lines if GAME_ID.search(line.text)}

    def with_legend(picture: Picture) -> Picture:
        meanings = {"P": True} if picture.line in game_ids else legend
        fits = [explained(fit, meanings) for fit in picture.fits]
        return picture._replace(fits=fits, unread_legends=unread)

    return list(map(with_legend, pictures)), rest


def take_numbering_chart(lines: list[Line]) -> tuple[Board | None, list[Line]]:
    """Take out a board that is drawn with the names of its holes, to explain the jumps."""
    words = [_WORD.findall(line.text) for line in lines]
    for board in BOARDS.values():
        height, size = board.height, len(board.holes)
        top_width = sum(y == 0 for _, y in board.cells.values())
        for at in (at for at, row in enumerate(words) if len(row) == top_width):
            names = [name for row in words[at : at + height] for name in row[:size]]
            if len(names) == size and any(
                tuple(map(numbering.find, names)) == board.holes
                for numbering in usual_numberings(board)
            ):
                return board, lines[:at] + lines[at + height :]
    return None, lines


def find_named_boards(lines: list[Line]) -> tuple[list[Picture], list[Line]]:
    """Try the lines as they are before rearranging them, since a comment sign could be a peg."""
    tries = iter(range(MAX_TRIES))
    rows = one_row_a_line(lines)
    fault: Malformed | None = None
    try:
        pictures, rest = _find(rows, tries)
    except Malformed as error:
        pictures, rest, fault = [], rows, error
    if not fault and not any(could_be_a_row(line.text) for line in rest):
        return pictures, rest
    for rearranged in () if pictures else rearrangements(lines):
        with suppress(Malformed):
            if (found := _find(one_row_a_line(rearranged), tries))[0]:
                return found
    # Even if a picture was found: a large triangle with a faulty last row passes for a small one.
    if fault := _third_symbol(rows, tries) or fault:
        raise fault
    return pictures, rest


def _find(lines: list[Line], tries: Iterator[int]) -> tuple[list[Picture], list[Line]]:
    pictures: list[Picture] = []
    rest: list[Line] = []
    for are_rows, group in groupby(lines, key=lambda line: row_of(line.text) is not None):
        block = list(group)
        if are_rows:
            found, block = _cut_into_pictures(block, tries)
            if found and rest and GOAL_CAPTION.match(rest[-1].text):
                found[0] = found[0]._replace(is_goal=True)
            pictures += found
        rest += block
    return pictures, rest


def _cut_into_pictures(block: list[Line], tries: Iterator[int]) -> tuple[list[Picture], list[Line]]:
    """Find the pictures in consecutive rows, and the lines that belong to none.

    There may be several, because the blank lines between them are gone by now.
    """
    lines = [line for line in block if (row_of(line.text) or "").strip()]
    rows = [Line(number, row_of(text) or "") for number, text in lines]
    pictures, unused, at = [], [], 0
    while at < len(rows):
        ahead = rows[at : at + max(HEIGHTS)]
        heights = range(len(ahead), _FEWEST_ROWS_WITH_MARKS - 1, -1)
        is_wide = any(len(marks_in(row.text)) >= _MARKS_IN_THE_WIDEST_ROW for row in ahead)
        for height in heights if is_wide and next(tries, None) is not None else ():
            if fits := _fits(ahead[:height]):
                pictures.append(Picture(fits, lines[at].number))
                at += height
                break
        else:
            unused.append(at)
            at += 1
    if _are_part_of_a_board([rows[at].text for at in unused], beside_a_picture=bool(pictures)):
        marks = [Line(lines[at].number, marks_in(rows[at].text)) for at in unused]
        raise _third_symbol([lines[at] for at in unused], tries) or _wrong_shape(marks)
    return pictures, [lines[at] for at in unused]


def _fits(rows: list[Line]) -> list[BoardFit]:
    """Where an empty hole is a blank, a row without pegs is a blank line, so try with those too."""
    ways = dict.fromkeys(tuple(row.text for row in way) for way in (rows, with_gaps(rows)))
    return next(filter(None, (fits_of(way) for way in ways if len(way) in HEIGHTS)), [])


def _are_part_of_a_board(rows: list[str], beside_a_picture: bool) -> bool:
    """Whether rows that fit no board were meant as one, and are not just decoration or numbers."""
    serious = [row for row in rows if _is_serious(marks_in(_MOVE_NUMBER.sub("", row)))]
    with_pegs = [marks_in(row) for row in serious if _PEG_OR_HOLE.search(row)]
    is_enough_alone = any(
        len(marks) >= _MARKS_IN_A_ROW_ALONE and not _ORDINARY_NUMBER.search(marks)
        for marks in with_pegs
    )
    return is_enough_alone or len(with_pegs) > 1 or len(serious) > (0 if beside_a_picture else 2)


def _is_serious(marks: str) -> bool:
    """False of a few marks, and of a dividing line like `-----`."""
    is_divider = len(set(marks)) == 1 and not marks.isalpha() and not _PEG_OR_HOLE.search(marks)
    return len(marks) >= _MARKS_IN_A_ROW and not is_divider


def _third_symbol(lines: list[Line], tries: Iterator[int]) -> Malformed | None:
    """Blame the rarest symbol of rows that would be a board without their rare symbols."""
    for are_rows, group in groupby(lines, key=lambda line: could_be_a_row(line.text)):
        block = list(group)
        if not are_rows or len(block) not in HEIGHTS:
            continue
        rows, _ = without_labels([symbols_of(line.text) for line in block])
        if next(tries, None) is None or fits_of(rows):
            continue
        counts = Counter(marks_in("".join(rows)))
        # Of two symbols that occur once, the one that looks more like a hole is the empty hole.
        symbols = sorted(counts, key=lambda symbol: (counts[symbol], -peg_likeness(symbol)))
        # At most three symbols can be right: the peg, the hole and the filler.
        for rare in range(max(1, len(symbols) - 3), len(symbols) - 1):
            if sum(counts[symbol] for symbol in symbols[:rare]) > _MAX_ODD_MARKS:
                break
            for common, _ in zip(symbols[rare:], tries, strict=False):
                swaps = dict.fromkeys(map(ord, symbols[:rare]), common)
                fits = fits_of([row.translate(swaps) for row in rows])
                if any(BLANK not in fit.marks.values() for fit in fits):
                    at = next(at for at, row in enumerate(rows) if symbols[0] in row)
                    return Malformed(Cause.THIRD_SYMBOL, symbols[0]).on(block[at].number)
    return None


def _wrong_shape(rows: list[Line]) -> Malformed:
    """Why these rows are no board. If all but one have the lengths of a board's, blame that one."""
    shapes = [[*Counter(y for _, y in board.cells.values()).values()] for board in BOARDS.values()]
    shapes += [[max(shape)] * len(shape) for shape in shapes]  # the same, drawn with filler
    differing = (
        [row for row, length in zip(rows, shape, strict=True) if len(row.text) != length]
        for shape in shapes
        if len(shape) == len(rows)
    )
    wrong = min(differing, key=len, default=[])
    if len(wrong) == 1:
        return Malformed(Cause.ROW_OF_WRONG_LENGTH, wrong[0].text).on(wrong[0].number)
    return Malformed(Cause.NOT_A_BOARD).on(rows[0].number)
