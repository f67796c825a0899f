"""Position classes: a proof, without any search, that a goal cannot be reached.

A jump flips the three holes of a line. So two positions can follow one another only if
they differ by a sum of lines, modulo 2. That sorts positions into a few classes, and no
jump leaves its class. It is the usual three-colour argument, for any board.
"""

from functools import cache

from app.rules import ONE_PEG, Board, Goal, Position


def floor_of(position: Position, goal: Goal) -> int:
    """No game from here leaves fewer pegs: the goal's, or one more if no win is in this class."""
    board = position.board
    in_reach = _class_of(position.bits, _basis_of(board)) in _winning_classes(board, goal)
    return goal.pegs if in_reach else goal.pegs + 1


def lost_starts(board: Board) -> list[str]:
    """The holes that, alone empty, leave no way to one peg."""
    starts = {hole: Position.without(board, [hole]) for hole in board.holes}
    return [hole for hole, start in starts.items() if floor_of(start, ONE_PEG) > ONE_PEG.pegs]


@cache
def _winning_classes(board: Board, goal: Goal) -> set[int]:
    return {_class_of(win.bits, _basis_of(board)) for win in goal.wins_on(board)}


@cache
def _basis_of(board: Board) -> list[int]:
    """A basis of the board's lines, by Gaussian elimination."""
    basis: list[int] = []
    for jump in board.jumps:
        if rest := _class_of(jump.flips, basis):
            basis.append(rest)
    return basis


def _class_of(bits: int, basis: list[int]) -> int:
    for line in basis:
        bits = min(bits, bits ^ line)
    return bits
