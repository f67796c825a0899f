"""Position classes: a proof, without any search, that one peg cannot be left.

A jump flips the three holes of a line. So two positions can follow one another only if
they differ by a sum of lines, modulo 2. That sorts positions into a few classes, and no
jump leaves its class. It is the usual three-colour argument, for any board.
"""

from functools import cache

from app.rules import Board, Position


def floor_of(position: Position) -> int:
    """No game from here leaves fewer pegs: 1, or 2 if no lone peg is in this class."""
    lines, lone_pegs = _classes_on(position.board)
    return 1 if _class_of(position.bits, lines) in lone_pegs else 2


@cache
def _classes_on(board: Board) -> tuple[list[int], set[int]]:
    """A basis of the board's lines, by Gaussian elimination, and the classes of lone pegs."""
    basis: list[int] = []
    for jump in board.jumps:
        if rest := _class_of(jump.flips, basis):
            basis.append(rest)
    return basis, {_class_of(bit, basis) for bit in board.bit.values()}


def _class_of(bits: int, basis: list[int]) -> int:
    for line in basis:
        bits = min(bits, bits ^ line)
    return bits
