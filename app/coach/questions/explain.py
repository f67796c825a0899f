"""Explains why a position is lost. Every reason that is given has been proved."""

from collections.abc import Sequence
from typing import NamedTuple

from app.coach.answer import Answer
from app.coach.classes import separating_colouring, targets_of
from app.coach.questions.best_line import advise
from app.coach.search.beam_widths import BOTH_BEAMS, EXHAUSTIVE, NARROW_WIDTH
from app.coach.solver import Solver
from app.rules import Game, Goal, Position

MOST_HOLES = 3  # a reason that names more holes is too long to be of help
MOST_ENDINGS = 3


class WrongClass(NamedTuple):
    """The numbers of pegs on the three colours can never become those of a win."""

    colours: list[list[str]]


class Stranded(NamedTuple):
    """Every line ends with a peg on one of these holes, and no win has a peg there."""

    holes: list[str]


class Searched(NamedTuple):
    """A table or a search proved the loss, and no short reason for it is known."""

    endings: list[Position]  # where the best lines found end
    are_best: bool  # True if it is proved that no line leaves fewer pegs
    later: int | None  # after how many jumps the game first has a short reason


Reason = WrongClass | Stranded | Searched


class Explanation(NamedTuple):
    winnable: bool | None
    reason: Reason | None = None


def explain(solver: Solver, game: Game, later: Sequence[Position] = ()) -> Explanation:
    """Say whether the game can be won and, if it is proved lost, why.

    `later` holds the positions that the player went on to, if any.
    """
    position, goal = game.position, game.goal
    if colours := separating_colouring(position, goal):
        return Explanation(False, WrongClass(colours))
    answer = solver.answer(position, BOTH_BEAMS + EXHAUSTIVE)
    if (winnable := answer.outlook.is_winnable(goal)) is not False:
        return Explanation(winnable)
    if stranded := _stranded(solver, position, goal):
        return Explanation(False, stranded)
    numbered = enumerate(later, len(game.jumps) + 1)
    first = next((n for n, then in numbered if _stranded(solver, then, goal)), None)
    are_best = answer.outlook.exact and not goal.exactly
    return Explanation(False, Searched(_best_endings(solver, game, answer), are_best, first))


def _stranded(solver: Solver, position: Position, goal: Goal) -> Stranded | None:
    """Look for a few holes of which at least one keeps a peg however the game goes on."""
    can_search = solver.is_always_proved(position) or solver.search.affordable(position, 1)
    if len(position) < goal.pegs or not can_search:
        return None
    board = position.board
    wins = [goal.exactly] if goal.exactly else targets_of(position, goal)
    forbidden = sum(board.bit.values()) - sum(win.bits for win in wins)
    # The endings of a narrow beam are cheap to find, and usually show that no such holes exist.
    if not solver.search.some_endings(position, NARROW_WIDTH).covers(forbidden, MOST_HOLES):
        return None
    endings = solver.search.all_endings(position)
    if not (covers := endings and endings.covers(forbidden, MOST_HOLES)):
        return None
    # Prefer holes that hold a peg now, because the player can see the peg that will be stranded.
    clearest = max(covers, key=lambda holes: (holes & position.bits).bit_count())
    return Stranded(Position(board, clearest).pegs)


def _best_endings(solver: Solver, game: Game, answer: Answer) -> list[Position]:
    position, exactly = game.position, game.goal.exactly
    if len(position) <= game.goal.pegs or not game.legal_jumps:
        return []
    found = solver.search.some_endings(position, NARROW_WIDTH)
    closest = found.closest(exactly.bits if exactly else 0, MOST_ENDINGS)
    if exactly:
        return closest
    best = game.replay(map(str, advise(game, answer).line)).position
    return [best, *(ending for ending in closest if len(ending) == len(best) and ending != best)][
        :MOST_ENDINGS
    ]
