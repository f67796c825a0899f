"""Limits searches by work and not by time, so that every server answers the same."""

import math
from collections.abc import Iterator
from itertools import accumulate
from operator import mul

from app.coach.search.levels import Level
from app.rules import Board

# How many positions and jumps all the exhaustive searches of one question may look at.
BUDGET = 8_000_000
# Each level grows less than the one before, by about this factor. It was fitted to searches on the
# French board and Wiegleb's, and is set a little low, so as not to give up on a search that fits.
SLOWING = 0.8
FORECAST_FROM = 6000  # the growth of a smaller level says little about the levels below it

# These are for drawn boards. Their work is weighted, so that a unit takes about as long as it does
# on the French board.
DRAWN_BUDGET = 5_000_000
BEAM_BUDGET = 4_500_000  # for all the beams of one question
COST_OF_A_LEVEL = 3500  # however small the level is
JUMPS_FOR_EACH_LEGAL_ONE = 8  # a board's jumps, for each that is legal in a typical position


class OverBudget(Exception):
    """A search has spent the budget, or clearly would."""


class Budget:
    """On a named board, what a question's beams cost is known, so they need no limit."""

    def __init__(self) -> None:
        self.work = 0  # that of all the question's searches, including beams
        self._total = self._left = BUDGET

    def reduce_to(self, share: float) -> None:
        """Leave the exhaustive searches only this share. It is called before any has run."""
        self._total = self._left = round(share * self._total)

    def spend(self, work: int) -> None:
        self.work += work

    def affordable(self, width: int, depth: int) -> int:
        """The width, up to this one, that a beam of `depth` levels may have. It may be 0."""
        return width

    def charged(self, levels: Iterator[Level], depth: int, *, may_give_up: bool) -> Iterator[Level]:
        """Yield a walk's levels, and take their work from the budget.

        With `may_give_up`, this raises `OverBudget` if the budget will not last to about `depth`
        levels below the first.
        """
        done, above = self.work, 0
        for number, level in enumerate(levels):
            cost, size = self.work - done, len(level.positions)
            self._left -= cost
            yield level
            ahead = max(1, depth - number) if size >= FORECAST_FROM else 1
            if may_give_up and above and self._left < cost * _forecast(size / above, ahead):
                raise OverBudget
            done, above = self.work, size


class DrawnBudget(Budget):
    """Nothing is known in advance about a drawn board, so its beams are limited too."""

    def __init__(self, board: Board) -> None:
        super().__init__()
        self._total = self._left = DRAWN_BUDGET
        # A position is compared with every jump of the board, and one of many holes sorts slowly.
        self._weight = 1 + len(board.jumps) / 400 + (len(board.holes) > 44)
        self._cost_of_a_position = self._weight * (1 + len(board.jumps) / JUMPS_FOR_EACH_LEGAL_ONE)

    def spend(self, work: int) -> None:
        self.work += round(self._weight * work) + COST_OF_A_LEVEL

    def affordable(self, width: int, depth: int) -> int:
        """A beam may take up to half of what is left, so that later ones get their turn."""
        spent_on_beams = self.work - (self._total - self._left)
        for_each_level = (BEAM_BUDGET - spent_on_beams) / 2 / max(depth, 1) - COST_OF_A_LEVEL
        return max(0, min(width, int(for_each_level / self._cost_of_a_position)))


def budget_for(board: Board) -> Budget:
    return DrawnBudget(board) if board.is_drawn else Budget()


def _forecast(growth: float, levels: int) -> float:
    """The cost of the next levels, as a multiple of that of the last one."""
    return math.fsum(accumulate((growth * SLOWING**n for n in range(levels)), mul))
