"""Removes lost positions from the searches for the fewest moves and for a puzzle's difficulty."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from app.coach.search.levels import Bits, Level, Prune
from app.coach.search.pagodas import PagodaFilter
from app.rules import Game

# A filter of positions. It must keep all that can still be won, and may keep others too.
Keep = Callable[[Bits], NDArray[np.bool_]]


def keep_all(positions: Bits) -> NDArray[np.bool_]:
    return np.ones(len(positions), np.bool_)


def without_lost(game: Game, keep: Keep) -> Prune:
    """Drops the positions that `keep` rejects or, by default, that a pagoda proves lost."""
    pagodas, exactly = PagodaFilter(game.start, game.goal), game.goal.exactly

    def prune(level: Level) -> Level:
        if len(level.positions) and exactly and level.pegs == len(exactly):
            return level.keep(level.positions == exactly.bits)
        return pagodas.prune(level) if keep is keep_all else level.keep(keep(level.positions))

    return prune
