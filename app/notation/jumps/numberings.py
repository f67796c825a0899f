"""The ways in which a text may name a board's holes."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from app.notation.jumps.written_jump import CENTRE, ONE_LETTER, PAIR, readable
from app.rules import ENGLISH, FRENCH, Board, cached_by_board

# Wolstenholme's letters, which the encyclopedia uses. Only the French board has y, z, Z and Y.
LETTERS = dict(zip("abcydefzghijklmnopxPONMLKJIHGZFEDYCBA", FRENCH.holes, strict=True))


class Style(Enum):
    NAMES = auto()  # the game's own, such as d4
    FROM_1 = auto()
    FROM_0 = auto()
    DIGITS = auto()  # the row's digit, then the column's
    LETTERS = auto()
    ROW_FIRST_FROM_0 = auto()
    ROW_FIRST_FROM_1 = auto()
    COLUMN_FIRST_FROM_0 = auto()
    COLUMN_FIRST_FROM_1 = auto()
    FROM_THE_BOTTOM = auto()
    LABELS = auto()  # the labels beside a picture's rows


class Numbering(NamedTuple):
    style: Style
    holes: dict[str, str]  # from a name in the text to the hole that it means

    def find(self, name: str) -> str | None:
        return self.holes.get(name.removeprefix("0") or name)

    def name_of(self, hole: str) -> str:
        names = (name for name, meant in self.holes.items() if meant == hole)
        return readable(next(names, hole))


@cached_by_board
def usual_numberings(board: Board) -> list[Numbering]:
    """The numberings that are tried for any text. The game's own names come first."""
    cells = board.cells.items()
    found = {
        Style.NAMES: {hole: hole for hole in board.holes},
        Style.FROM_1: {str(n): hole for n, hole in enumerate(board.holes, 1)},
        Style.FROM_0: {str(n): hole for n, hole in enumerate(board.holes)},
        Style.DIGITS: {f"{y + 1}{x + 1}": hole for hole, (x, y) in cells},
        Style.ROW_FIRST_FROM_0: {f"{PAIR}{y}{x}": hole for hole, (x, y) in cells},
        Style.ROW_FIRST_FROM_1: {f"{PAIR}{y + 1}{x + 1}": hole for hole, (x, y) in cells},
        Style.COLUMN_FIRST_FROM_0: {f"{PAIR}{x}{y}": hole for hole, (x, y) in cells},
        Style.COLUMN_FIRST_FROM_1: {f"{PAIR}{x + 1}{y + 1}": hole for hole, (x, y) in cells},
    }
    if board in (ENGLISH, FRENCH):
        found[Style.LETTERS] = {
            f"{ONE_LETTER}{ord(name)}": hole for name, hole in LETTERS.items() if hole in board.bit
        }
    middle = next((hole for hole in board.holes if abs(board.points[hole]) < 0.1), None)
    centre = {CENTRE: middle} if middle else {}
    return [Numbering(style, holes | centre) for style, holes in found.items()]


def from_the_bottom(board: Board) -> Numbering:
    """Row 1 is the lowest, as on a chessboard."""
    holes = {f"{hole[0]}{board.height - y}": hole for hole, (_, y) in board.cells.items()}
    return Numbering(Style.FROM_THE_BOTTOM, holes)


def by_labels(board: Board, rows: Sequence[str]) -> Numbering:
    """Follow the labels of a picture's rows. If those are letters, the columns have numbers."""
    holes = {
        f"{hole[0]}{rows[y]}" if rows[y].isdigit() else f"{rows[y].lower()}{x + 1}": hole
        for hole, (x, y) in board.cells.items()
    }
    is_usual = all(name == hole for name, hole in holes.items())
    return Numbering(Style.NAMES if is_usual else Style.LABELS, holes)
