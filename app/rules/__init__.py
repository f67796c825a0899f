"""The rules of peg solitaire. This package needs only the standard library."""

from app.rules.board import Board, Jump
from app.rules.boards import BOARDS, ENGLISH, FRENCH, TRIANGLE, board_named
from app.rules.drawn_boards import cached_by_board
from app.rules.errors import Ambiguous, Cause, IllegalJump, Malformed, RulesError
from app.rules.game import Game
from app.rules.goal import ONE_PEG, Goal, Status
from app.rules.position import Position

__all__ = [
    "BOARDS",
    "ENGLISH",
    "FRENCH",
    "ONE_PEG",
    "TRIANGLE",
    "Ambiguous",
    "Board",
    "Cause",
    "Game",
    "Goal",
    "IllegalJump",
    "Jump",
    "Malformed",
    "Position",
    "RulesError",
    "Status",
    "board_named",
    "cached_by_board",
]
