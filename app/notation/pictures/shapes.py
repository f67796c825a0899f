"""Reads pictures of drawn boards, whose shape is known only from the picture or from an id."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from app.notation.lines import Line
from app.notation.pictures.board_fit import (
    BLANK,
    BoardFit,
    likely_pegs,
    peg_likeness,
    without_labels,
)
from app.notation.pictures.finder import GOAL_CAPTION, MAX_TRIES, Picture
from app.notation.pictures.rows import marks_in, one_row_a_line, row_of, with_gaps
from app.rules import BOARDS, Board, Cause, Malformed
from app.rules.board import DIAGONAL, SQUARE, TRIANGULAR, Cell, Lattice
from app.rules.drawn_boards import MAX_SIDE, board_with

FEWEST_ROWS = 2  # among other text, a single row is more likely a decoration than a board
OUTSIDE = "~"  # this is what rows.py writes for a program's "no hole here"

Marks = dict[Cell, str]  # each symbol, by the column and the row that it is written in


class _Block(NamedTuple):
    """Rows with no other text between them. A blank line between two is kept, as an empty row."""

    rows: list[Line]
    is_goal: bool


def is_one_column(lines: list[Line]) -> bool:
    """Whether a text is only pegs and holes, one to a line. No other picture is that narrow."""
    return len(lines) >= 3 and all(line.text.strip() in ("x", "X", "o", "O", ".") for line in lines)


def find_on(board: Board, lines: list[Line]) -> tuple[list[Picture], list[Line]]:
    """The pictures in a text, which must all be of this board, and the lines that are left."""
    blocks, rest = _blocks_in(lines)
    return _pictures_of([board], blocks), rest


def find_any_shape(
    lines: list[Line], preferred: Board | None = None
) -> tuple[list[Picture], list[Line]]:
    """Like `find_on`, where the first picture gives the board. There may be no pictures.

    A shape does not tell whether pegs may jump diagonally. So it fits two boards, unless it is the
    shape of `preferred`.
    """
    blocks, rest = _blocks_in(lines)
    rows = _first_picture(blocks[0].rows) if blocks else []
    marks = _marks_of(rows)[0] if len(rows) >= (FEWEST_ROWS if rest else 1) else {}
    if not marks or len(set(marks.values())) > 3:
        return [], lines
    if len(rows) > MAX_SIDE:
        raise Malformed(Cause.BOARD_TOO_LARGE).on(rows[0].number)
    lattices, cells = _shape_of(_without(marks, _probable_filler(marks)))
    if (
        preferred
        and preferred.lattice in lattices
        and cells == _trimmed([*preferred.cells.values()])
    ):
        return _pictures_of([preferred], blocks), rest
    try:
        boards = [_board_of(lattice, cells) for lattice in lattices]
    except Malformed as error:
        raise error.on(rows[0].number) from None
    return _pictures_of(boards, blocks), rest


def _board_of(lattice: Lattice, cells: list[Cell]) -> Board:
    named = (b for b in BOARDS.values() if b.lattice is lattice and [*b.cells.values()] == cells)
    return next(named, None) or board_with(lattice, cells)


def _blocks_in(lines: list[Line]) -> tuple[list[_Block], list[Line]]:
    blocks: list[_Block] = []
    rest: list[Line] = []
    for are_rows, group in groupby(one_row_a_line(lines), lambda line: _is_row(line.text)):
        if are_rows:
            rows = [Line(number, row_of(text) or "") for number, text in group]
            blocks.append(_Block(with_gaps(rows), bool(rest and GOAL_CAPTION.match(rest[-1].text))))
        else:
            rest += group
    return blocks, rest


def _is_row(text: str) -> bool:
    """Whether a line is a row of a picture. A dividing line like `-----` is not."""
    return bool(marks_in(row_of(text) or "").strip("-="))


def _first_picture(rows: list[Line]) -> list[Line]:
    """The rows of the first picture, where blank lines may split the rows into pieces.

    If the pieces all have the same shape, each is a picture. Otherwise they are one board, and the
    blank lines are rows without holes.
    """
    pieces = [
        list(piece) for has_text, piece in groupby(rows, lambda row: bool(row.text)) if has_text
    ]
    lengths = {tuple(len(marks_in(row.text)) for row in piece) for piece in pieces}
    return pieces[0] if len(lengths) == 1 else rows


def _marks_of(rows: list[Line]) -> tuple[Marks, list[str]]:
    """The symbols of some rows, and the rows' labels."""
    texts, labels = without_labels([row.text for row in rows])
    # A word processor begins each line with a capital.
    if not any(mark.isupper() for text in texts for mark in text[1:]):
        texts = [text.lower() for text in texts]
    written = {(x, y): mark for y, text in enumerate(texts) for x, mark in enumerate(text)}
    return _without(written, BLANK), labels


def _without(marks: Marks, symbol: str) -> Marks:
    return {cell: mark for cell, mark in marks.items() if mark != symbol}


def _probable_filler(marks: Marks) -> str:
    """Of three symbols, the one that is in most corners is taken to lie outside the board."""
    symbols = set(marks.values())
    if len(symbols) < 3:
        return BLANK
    xs, ys = zip(*marks, strict=True)
    corners = [marks.get((x, y)) for x in (min(xs), max(xs)) for y in (min(ys), max(ys))]
    return max(symbols, key=lambda s: (s == OUTSIDE, corners.count(s), -peg_likeness(s), s))


def _shape_of(marks: Marks) -> tuple[list[Lattice], list[Cell]]:
    """The lattices that the marks may be on, and their cells there, row by row."""
    written = _trimmed(list(marks))
    spacing = math.gcd(*(x for x, _ in written)) or 1
    cells = [(x // spacing, y) for x, y in written]
    # On a triangular lattice, each row is drawn half a step to the left of the row above.
    if len({(x + y) % 2 for x, y in cells}) == 1 and cells[-1][1]:
        return [TRIANGULAR], _trimmed([((x + y) // 2, y) for x, y in cells])
    # A triangle is also often drawn with its rows pushed to the left.
    is_triangle = cells == [(x, y) for y in range(cells[-1][1] + 1) for x in range(y + 1)]
    return [TRIANGULAR] if is_triangle else [SQUARE, DIAGONAL], cells


def _trimmed(cells: list[Cell]) -> list[Cell]:
    left, top = (min(axis) for axis in zip(*cells, strict=True))
    return [(x - left, y - top) for x, y in cells]


def _pictures_of(boards: list[Board], blocks: list[_Block]) -> list[Picture]:
    """Cut the blocks into pictures. The boards all have the same holes."""
    height = len(_row_lengths(boards[0].cells.values()))
    pictures: list[Picture] = []
    for block in blocks:
        rows = [row for row in block.rows if row.text]
        for at in range(0, len(rows), height):
            if len(pictures) == MAX_TRIES:
                raise Malformed(Cause.TOO_LONG).on(rows[at].number)
            if not (fits := list(_fits(boards, rows[at : at + height]))):
                raise Malformed(Cause.ANOTHER_BOARD).on(rows[at].number)
            pictures.append(Picture(fits, rows[at].number, is_goal=block.is_goal and not at))
    return pictures


def _fits(boards: list[Board], rows: list[Line]) -> Iterator[BoardFit]:
    """Rows fit if each has the right number of holes, so their indentation may have been lost."""
    marks, labels = _marks_of(rows)
    wanted = _row_lengths(boards[0].cells.values())
    for filler in (BLANK, *sorted(set(marks.values()))):
        holes = _without(marks, filler)
        counts = Counter(holes.values())
        if _row_lengths(holes) == wanted and len(counts) <= 2:
            for board in boards:
                by_hole = dict(zip(board.holes, holes.values(), strict=True))
                are_all_labelled = len(labels) == board.height
                pegs = likely_pegs(counts, set())
                yield BoardFit(board, by_hole, pegs, labels if are_all_labelled else [], False)
            return


def _row_lengths(cells: Iterable[Cell]) -> list[int]:
    return list(Counter(y for _, y in cells).values())
