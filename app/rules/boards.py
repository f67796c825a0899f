"""The boards that can be played."""

from app.rules.board import SQUARE, TRIANGULAR, Board
from app.rules.errors import Cause, Malformed

ENGLISH = Board(
    "english",
    SQUARE,
    "  XXX  ",
    "  XXX  ",
    "XXXXXXX",
    "XXX.XXX",
    "XXXXXXX",
    "  XXX  ",
    "  XXX  ",
)

FRENCH = Board(
    "french",
    SQUARE,
    "  .XX  ",
    " XXXXX ",
    "XXXXXXX",
    "XXXXXXX",
    "XXXXXXX",
    " XXXXX ",
    "  XXX  ",
)

TRIANGLE = Board(
    "triangle",
    TRIANGULAR,
    ".",
    "XX",
    "XXX",
    "XXXX",
    "XXXXX",
)

WIEGLEB = Board(
    "wiegleb",
    SQUARE,
    "   XXX   ",
    "   XXX   ",
    "   XXX   ",
    "XXXXXXXXX",
    "XXXX.XXXX",
    "XXXXXXXXX",
    "   XXX   ",
    "   XXX   ",
    "   XXX   ",
)

DIAMOND = Board(
    "diamond",
    SQUARE,
    "    X    ",
    "   XXX   ",
    "  XX.XX  ",
    " XXXXXXX ",
    "XXXXXXXXX",
    " XXXXXXX ",
    "  XXXXX  ",
    "   XXX   ",
    "    X    ",
)

ASYMMETRIC = Board(
    "asymmetric",
    SQUARE,
    "  XXX   ",
    "  XXX   ",
    "  XXX   ",
    "XXXXXXXX",
    "XXX.XXXX",
    "XXXXXXXX",
    "  XXX   ",
    "  XXX   ",
)

SQUARE_6 = Board(
    "square",
    SQUARE,
    "XXXXXX",
    "XXXXXX",
    "XX.XXX",
    "XXXXXX",
    "XXXXXX",
    "XXXXXX",
)

TRIANGLE_21 = Board(
    "triangle21",
    TRIANGULAR,
    ".",
    "XX",
    "XXX",
    "XXXX",
    "XXXXX",
    "XXXXXX",
)

BOARDS = {
    board.id: board
    for board in (ENGLISH, FRENCH, TRIANGLE, WIEGLEB, DIAMOND, ASYMMETRIC, SQUARE_6, TRIANGLE_21)
}


def board_named(id: str) -> Board:
    if id not in BOARDS:
        raise Malformed(Cause.NO_SUCH_BOARD, id)
    return BOARDS[id]
