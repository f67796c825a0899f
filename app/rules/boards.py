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

BOARDS = {board.id: board for board in (ENGLISH, FRENCH, TRIANGLE)}


def board_named(id: str) -> Board:
    if id not in BOARDS:
        raise Malformed(Cause.NO_SUCH_BOARD, id)
    return BOARDS[id]
