"""Settings for how thoroughly to search.

They are kept apart from the search itself so that importing them does not load NumPy.
"""

from app.coach.tables import finishes, french
from app.rules import ENGLISH, FRENCH, Board, Game

# The beam widths to try in turn, until one gives an exact answer. None stands for an exhaustive
# search, which keeps every position.
BeamWidths = tuple[int | None, ...]
NARROW_WIDTH = 300
NARROW_BEAM: BeamWidths = (NARROW_WIDTH,)
BOTH_BEAMS: BeamWidths = (*NARROW_BEAM, 4000)
EXHAUSTIVE: BeamWidths = (None,)
# On a board with more holes than this, a wider beam takes long and hardly ever finds more.
LARGE_BOARD, WIDEST_ON_A_LARGE_BOARD = 40, 1000

NEIGHBOURS_BONUS = 4  # what each pair of neighbouring pegs takes off a position's score

# A position with this many pegs or fewer is cheap enough to search to the end with no budget.
ALWAYS_EXACT_PEGS = 16
# A drawn board may have far more room and more directions, so that holds only for fewer pegs.
ALWAYS_EXACT_PEGS_IF_DRAWN = 8
# A drawn board often has so many wins that even this beam finds one, so it is tried first.
TINY_WIDTH = 20


def is_large(board: Board) -> bool:
    return len(board.holes) > LARGE_BOARD


def width_on(board: Board, width: int) -> int:
    return min(width, WIDEST_ON_A_LARGE_BOARD) if is_large(board) else width


def always_proved_pegs(game: Game) -> int:
    """With this many pegs or fewer, a proof ignores the budget, and so always decides the win.

    In the games that a table covers, this takes over where the table ends.
    """
    if game.board is ENGLISH and game.goal.pegs == 1:
        return finishes.FEWEST_PEGS
    if game.board is FRENCH and not game.goal.exactly and len(game.start.negative) == 1:
        return french.FEWEST_PEGS
    return ALWAYS_EXACT_PEGS_IF_DRAWN if game.board.is_drawn else ALWAYS_EXACT_PEGS
