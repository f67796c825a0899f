"""Boards that players draw. Such a board's id describes all of it, so none has to be stored.

The id is `<lattice>-<columns>x<rows>-<cells>`. `cells` is a hexadecimal number, in which bit
`row * columns + column` is set where there is a hole.
"""

import re
from collections.abc import Callable, Collection
from functools import lru_cache
from typing import Concatenate, ParamSpec, TypeVar

from app.rules.board import DIAGONAL, MAX_HOLES, SQUARE, TRIANGULAR, Board, Cell, Lattice
from app.rules.errors import Cause, Malformed

P = ParamSpec("P")
T = TypeVar("T")

MAX_SIDE = 9  # columns, and rows
# Players can draw any number of boards, so every cache keeps only this many of the latest.
DRAWN_BOARDS_KEPT = 4

LATTICES = {lattice.name: lattice for lattice in (SQUARE, DIAGONAL, TRIANGULAR)}
DRAWN_ID = f"({'|'.join(LATTICES)})-([0-9]{{1,4}})x([0-9]{{1,4}})-([0-9a-fA-F]+)"


@lru_cache(DRAWN_BOARDS_KEPT)
def drawn_board(id: str) -> Board:
    if not (found := re.fullmatch(DRAWN_ID, id)):
        raise Malformed(Cause.NO_SUCH_BOARD, id)
    lattice, columns, rows = LATTICES[found[1]], int(found[2]), int(found[3])
    bits = int(found[4], 16)
    if max(columns, rows) > MAX_SIDE or bits.bit_count() > MAX_HOLES:
        raise Malformed(Cause.BOARD_TOO_LARGE)
    if not bits:
        raise Malformed(Cause.NO_HOLES)
    if bits >> columns * rows:
        raise Malformed(Cause.HOLES_OUTSIDE, f"{columns}x{rows}")

    cells = [(n % columns, n // columns) for n in range(columns * rows) if bits >> n & 1]
    marks = dict.fromkeys(cells, "X") | {_nearest_the_middle(lattice, cells): "."}
    picture = ("".join(marks.get((x, y), " ") for x in range(columns)) for y in range(rows))
    return Board(f"{lattice.name}-{columns}x{rows}-{bits:x}", lattice, *picture)


def board_with(lattice: Lattice, cells: Collection[Cell]) -> Board:
    """The drawn board that has a hole in each of these cells, which are counted from 0."""
    return drawn_board(id_of_shape(lattice, cells))


def id_of_shape(lattice: Lattice, cells: Collection[Cell]) -> str:
    columns, rows = (max(axis) + 1 for axis in zip(*cells, strict=True))
    if max(columns, rows) > MAX_SIDE:
        raise Malformed(Cause.BOARD_TOO_LARGE)
    bits = sum(1 << y * columns + x for x, y in cells)
    return f"{lattice.name}-{columns}x{rows}-{bits:x}"


def cached_by_board(
    function: Callable[Concatenate[Board, P], T], maxsize: int | None = None
) -> Callable[Concatenate[Board, P], T]:
    """Cache a function of a board. Drawn boards have a small cache, apart from the named ones."""
    named, drawn = lru_cache(maxsize)(function), lru_cache(DRAWN_BOARDS_KEPT)(function)

    def cached(board: Board, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return (drawn if board.is_drawn else named)(board, *args, **kwargs)  # type: ignore[arg-type]

    return cached


def _nearest_the_middle(lattice: Lattice, cells: list[Cell]) -> Cell:
    places = {(x, y): x + y * lattice.row_step for x, y in cells}
    middle = sum(places.values()) / len(places)
    # Rounding lets the first of several equally near holes win.
    return min(cells, key=lambda cell: round(abs(places[cell] - middle) ** 2, 7))
