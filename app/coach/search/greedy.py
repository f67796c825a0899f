"""Plays a game out with no search, for when any line will do. It does not need NumPy."""

from app.coach.search.beam_widths import NEIGHBOURS_BONUS
from app.rules import Board, Position, cached_by_board


def pegs_left_by_greedy_play(position: Position) -> int:
    return greedy_play(position)[-1].bit_count()


def greedy_play(position: Position) -> list[int]:
    """The positions, as bits, of always taking the jump that a beam would score best."""
    bits, jumps = position.bits, _scored_jumps(position.board)
    passed = [bits]
    while legal := [
        (spread + NEIGHBOURS_BONUS * ((bits & lost).bit_count() - (bits & won).bit_count()), flips)
        for flips, needs, spread, lost, won in jumps
        if bits & flips == needs
    ]:
        bits ^= min(legal)[1]
        passed.append(bits)
    return passed


@cached_by_board
def _scored_jumps(board: Board) -> list[tuple[int, int, float, int, int]]:
    """Each jump's `flips` and `needs`, and what is needed to tell how it changes the score.

    That is the change in the pegs' squared distances from the middle, the holes next to the two
    pegs that leave, and the holes next to the peg that lands.
    """
    far = {hole: round(abs(point) ** 2) for hole, point in board.points.items()}
    near = {
        hole: sum(board.bit[other] for other, at in board.points.items() if abs(at - point) < 1.1)
        for hole, point in board.points.items()
    }
    return [
        (
            jump.flips,
            jump.needs,
            far[jump.landing] - far[jump.origin] - far[jump.over],
            (near[jump.origin] | near[jump.over]) & ~jump.flips,
            near[jump.landing] & ~jump.flips,
        )
        for jump in board.jumps
    ]
