"""Position classes, which prove without any search that a goal cannot be reached.

A jump flips the three holes of a line. So one position can lead to another only if the two differ
by a sum of lines, modulo 2. This sorts all positions into a few classes, and no jump changes a
position's class. It is the usual three-colour argument, in a form that works on any board.
"""

from app.rules import ONE_PEG, Board, Goal, Position, cached_by_board


def targets_of(position: Position, goal: Goal) -> list[Position]:
    """The winning positions that this position's class and number of pegs still allow."""
    if len(position) <= goal.pegs:
        return [position] if goal.is_met_by(position) else []
    return wins_in_class_of(position, goal)


def wins_in_class_of(position: Position, goal: Goal) -> list[Position]:
    """The winning positions that have this position's class."""
    board, own_class = position.board, class_of(position.board, position.bits)
    return [win for win in goal.wins_on(board) if class_of(board, win.bits) == own_class]


def colourings(board: Board) -> list[list[list[str]]]:
    """Each way to give the holes three colours, so that every line has one hole of each."""
    slants = [s for s in (1, -1) if all((x + s * y) % 3 for x, y in board.lattice.steps)]
    return [
        [[hole for hole, (x, y) in board.cells.items() if (x + s * y) % 3 == c] for c in range(3)]
        for s in slants
    ]


def counts_by_colour(position: Position, colours: list[list[str]]) -> list[int]:
    return [sum(hole in position for hole in holes) for holes in colours]


def separating_colouring(position: Position, goal: Goal) -> list[list[str]] | None:
    """Find a colouring by which a person can check, by counting, that no win is possible.

    A jump changes the number of pegs on each colour by one, so all three counts switch between odd
    and even together. A win is therefore out of reach if some of its counts have the same parity as
    now and others do not. Returns None if no one colouring rules out every win.
    """

    def separates(win: Position, colours: list[list[str]]) -> bool:
        counts = zip(*(counts_by_colour(each, colours) for each in (position, win)), strict=True)
        return len({(now - at_end) % 2 for now, at_end in counts}) > 1

    wins = goal.wins_on(position.board)
    return next((c for c in colourings(position.board) if all(separates(w, c) for w in wins)), None)


def lost_starts(board: Board) -> list[str]:
    """The holes for which class proves that a start with only that hole empty is lost."""
    starts = {hole: Position(board, bit).negative for hole, bit in board.bit.items()}
    return [hole for hole, start in starts.items() if not targets_of(start, ONE_PEG)]


def class_of(board: Board, bits: int) -> int:
    """A number that identifies the class of a set of pegs.

    The class of two disjoint sets together is the exclusive or of their classes.
    """
    remainder, of_holes = 0, _classes_of_holes(board)
    while bits:
        index = bits.bit_length() - 1
        remainder ^= of_holes[index]
        bits ^= 1 << index
    return remainder


@cached_by_board
def _classes_of_holes(board: Board) -> list[int]:
    """The class of a lone peg in each hole: its remainder modulo the lines.

    The lines are first reduced to a basis by Gaussian elimination.
    """
    basis: list[int] = []
    for jump in board.jumps:
        if rest := _reduced(jump.flips, basis):
            basis.append(rest)
    return [_reduced(bit, basis) for bit in board.bit.values()]


def _reduced(bits: int, basis: list[int]) -> int:
    for line in basis:
        bits = min(bits, bits ^ line)
    return bits
