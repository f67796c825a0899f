"""Which holes, alone empty, are known to leave a game that can be won."""

from app.coach import lost_starts
from app.rules import Board

# Class does not rule these out, but no win has been found. A test wins all the others.
UNDECIDED = {"diamond": ("e1", "e4")}


def winnable_starts(board: Board) -> list[str]:
    """One of each set of mirror images."""
    doubtful = {*lost_starts(board), *UNDECIDED.get(board.id, ())}
    return [hole for hole in board.distinct_holes if hole not in doubtful]
