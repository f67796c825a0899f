"""Works out which boards some rows of symbols could be, and which symbol is then the peg.

A *mark* is one character of a picture. *Filler* is a symbol drawn where the board has no hole.
A *margin* is a ring of filler around the whole board.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from app.rules import BOARDS, Board, Position
from app.rules.board import SQUARE, Cell

BLANK = " "
MARGIN_WIDTHS = (0, 1, 2)

# From the most like a hole to the most like a peg. Any other symbol ranks as the question mark.
_FROM_HOLE_TO_PEG = " _-~hH.,·∙⋅0○◯◦⚪◌□⬜2oO+?iI1pP*#@•xX●"
_LEFT_LABEL = re.compile(r"^ *(?P<label>[0-9a-iA-I])(?:[ :.]|$)")
_RIGHT_LABEL = re.compile(r"(?<= )(?P<label>[0-9a-iA-I])$")
_OUTERMOST_MARK = re.compile(r"^(?P<indent> *)\S|\S(?P<trail> *)$")


class BoardFit(NamedTuple):
    """A picture, taken to be one particular board."""

    board: Board
    marks: dict[str, str]  # each hole's symbol
    peg_symbols: list[str]  # those that could be the peg, the likelier first
    row_labels: list[str]
    has_unclear_edge: bool  # there is filler, but it does not fill exactly what is off the board

    def position(self, peg: str) -> Position:
        bits = sum(self.board.bit[hole] for hole, mark in self.marks.items() if mark == peg)
        return Position(self.board, bits)

    def shows(self, position: Position) -> bool:
        return any(self.position(symbol) == position for symbol in set(self.marks.values()))


def peg_likeness(symbol: str) -> int:
    """The higher, the more a symbol looks like a peg and the less like an empty hole."""
    return _FROM_HOLE_TO_PEG.index(symbol if symbol in _FROM_HOLE_TO_PEG else "?")


def fits_of(rows: Sequence[str]) -> list[BoardFit]:
    """Every board that fits all these rows: first those with a clear edge, then the smaller."""
    bare, labels = without_labels(rows)
    # Case is ignored, unless the picture also fits with it, as one in "O" and "o" does.
    found = {
        fit.board: fit
        for cased in dict.fromkeys([tuple(map(str.lower, bare)), tuple(bare)])
        for fit in _fits_inside_margins(cased, labels)
    }
    return sorted(found.values(), key=lambda fit: (fit.has_unclear_edge, len(fit.board.holes)))


def without_labels(rows: Sequence[str]) -> tuple[list[str], list[str]]:
    """The rows with their labels blanked out on either side, and those labels."""
    bare, labels = list(rows), []
    for pattern in (_LEFT_LABEL, _RIGHT_LABEL):
        found = [match["label"] for row in bare if (match := pattern.search(row))]
        if len(found) == len(bare) and are_consecutive(found):
            bare = [pattern.sub(lambda match: BLANK * len(match[0]), row) for row in bare]
            labels = found
    return bare, labels


def are_consecutive(labels: Sequence[str]) -> bool:
    """True of 1 2 3, and of c b a."""
    return {ord(b) - ord(a) for a, b in pairwise(labels)} in ({1}, {-1})


def _fits_inside_margins(rows: Sequence[str], labels: list[str]) -> Iterator[BoardFit]:
    """Try the rows as they are, and again after peeling off each ring of a single symbol."""
    for margin in MARGIN_WIDTHS:
        for board in BOARDS.values():
            if board.height == len(rows) and (fit := _fit(board, rows, [] if margin else labels)):
                yield fit
        sides = (row.strip()[:1] + row.strip()[-1:] for row in rows)
        ring = "".join([*rows[0].split(), *rows[-1].split(), *sides])
        if len(set(ring)) != 1 or len(rows) < 3:
            return
        rows = [_OUTERMOST_MARK.sub(r"\g<indent>\g<trail> ", row) for row in rows[1:-1]]


def _fit(board: Board, rows: Sequence[str], labels: list[str]) -> BoardFit | None:
    """Try the rows as they stand, where a space may be an empty hole, and then without spaces."""
    for grid in (rows, ["".join(row.split()) for row in rows]):
        marks = {
            (x, y): mark
            for y, row in enumerate(grid)
            for x, mark in enumerate(row)
            if mark != BLANK
        }
        for is_flush_left in (False, True):
            layout = _layout(board, is_flush_left)
            holes, outside = _laid_over(layout, marks)
            symbols, filler = set(holes.values()), set(outside)
            if not holes or len(symbols) > 2 or len(filler) > 1:
                continue
            if BLANK in symbols and grid is not rows:
                continue
            if is_flush_left and not _may_be_flush_left(board, rows, holes, filler):
                continue
            pegs = likely_pegs(Counter(holes.values()), filler)
            off_the_board = (1 + max(x for x, _ in layout.values())) * board.height - len(holes)
            is_unclear = bool(filler & symbols) or len(outside) not in (0, off_the_board)
            if pegs and not (is_unclear and _is_indented(grid)):
                return BoardFit(board, holes, pegs, labels, is_unclear)
    return None


def _may_be_flush_left(
    board: Board, rows: Sequence[str], holes: dict[str, str], filler: set[str]
) -> bool:
    """Whether it is safe to assume that a picture of this board has lost its indentation."""
    if board.lattice is not SQUARE:  # a triangle is often drawn that way
        return True
    cells = set(board.cells.values())
    # A blank at the end of a row could be an empty hole, but it could be a missing one.
    ends = (hole for hole, (x, y) in board.cells.items() if not {(x - 1, y), (x + 1, y)} <= cells)
    if filler or any(holes[hole] == BLANK for hole in ends):
        return False
    # The mirror image of a lopsided board has rows of the same lengths, but is another board.
    right = max(x for x, _ in cells)
    is_lopsided = cells != {(right - x, y) for x, y in cells}
    return not (is_lopsided and _is_indented(rows))


def _is_indented(rows: Sequence[str]) -> bool:
    return len({len(row) - len(row.lstrip()) for row in rows}) > 1


@cache
def _layout(board: Board, is_flush_left: bool) -> dict[str, Cell]:
    """Where each hole is drawn: as the board looks, or with every row pushed to the left."""
    cells = board.cells.items()
    if is_flush_left:
        first_in_row = {y: x for x, y in reversed(board.cells.values())}
        return {hole: (x - first_in_row[y], y) for hole, (x, y) in cells}
    if board.lattice is SQUARE:
        return board.cells
    # On a triangular lattice, each row is half a step to the left of the row above.
    left = min(2 * x - y for _, (x, y) in cells)
    return {hole: (2 * x - y - left, y) for hole, (x, y) in cells}


def _laid_over(layout: dict[str, Cell], marks: dict[Cell, str]) -> tuple[dict[str, str], str]:
    """Stretch a layout to the width of the marks, and return each hole's symbol and the filler.

    Both are empty if no whole number of columns for each hole gives that width.
    """
    columns = [x for x, _ in marks] or [0]
    left = min(columns)
    spacing, remainder = divmod(max(columns) - left, max(x for x, _ in layout.values()))
    if remainder or not spacing:
        return {}, ""
    cells = {(left + spacing * x, y): hole for hole, (x, y) in layout.items()}
    holes = {hole: marks.get(cell, BLANK) for cell, hole in cells.items()}
    return holes, "".join(mark for cell, mark in marks.items() if cell not in cells)


def likely_pegs(counts: Counter[str], filler: set[str]) -> list[str]:
    by_look = sorted(counts, key=peg_likeness, reverse=True)
    if by_look[0] in filler:  # pegs stand outside this board, so the picture has another shape
        return []
    # A symbol that occurs only once is probably the empty hole, however it looks.
    likely = by_look[::-1] if counts[by_look[0]] == 1 else by_look
    return [symbol for symbol in likely if symbol != BLANK and symbol not in filler]
