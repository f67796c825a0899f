"""The rules of the game. Standard library only."""

from app.rules.board import Board, Jump
from app.rules.boards import BOARDS, ENGLISH, FRENCH, TRIANGLE, board_named
from app.rules.errors import Ambiguous, Cause, IllegalJump, Malformed, RulesError
from app.rules.game import Game
from app.rules.position import Position, Status

__all__ = [
    "BOARDS",
    "ENGLISH",
    "FRENCH",
    "TRIANGLE",
    "Ambiguous",
    "Board",
    "Cause",
    "Game",
    "IllegalJump",
    "Jump",
    "Malformed",
    "Position",
    "RulesError",
    "Status",
    "board_named",
]
