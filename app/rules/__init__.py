"""The rules of the game. Standard library only."""

from app.rules.board import Board, Jump
from app.rules.boards import BOARDS, ENGLISH, FRENCH, TRIANGLE, board_named
from app.rules.errors import Ambiguous, IllegalJump, Malformed, Reason, RulesError
from app.rules.game import Game
from app.rules.position import Position, Status

__all__ = [
    "BOARDS",
    "ENGLISH",
    "FRENCH",
    "TRIANGLE",
    "Ambiguous",
    "Board",
    "Game",
    "IllegalJump",
    "Jump",
    "Malformed",
    "Position",
    "Reason",
    "RulesError",
    "Status",
    "board_named",
]
