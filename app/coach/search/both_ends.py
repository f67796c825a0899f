"""Searches for an exact goal from both ends.

Swap pegs and empty holes, and a game played backwards is again a legal game. So one walk goes down
from the position, another goes down from the goal's negative, and the goal can be reached if the
two meet. Levels grow quickly, so two short walks are far smaller than one long one.
"""

from collections.abc import Callable, Iterator

import numpy as np

from app.coach.answer import Proof, nothing_wins
from app.coach.search.levels import Level, Tree, is_in
from app.rules import Position

# Starts a walk from the first position, which may leave out what cannot lead to the second.
WalkToward = Callable[[Position, Position], Iterator[Level]]


def meet(start: Position, goal: Position, walk: WalkToward, *, backwards: bool = False) -> Proof:
    """Say which of the positions that the two walks visit were found to lead to the goal.

    The walk with the smaller level always goes next. Two beams soon have levels of the same size,
    and the one from `start` then goes on alone or, with `backwards`, the one from the goal.
    """
    walks = walk(start, goal), walk(goal.negative, start.negative)
    down, up = sides = [[next(each)] for each in walks]
    for _ in range(len(start) - len(goal)):
        side = min((1, 0) if backwards else (0, 1), key=lambda n: len(sides[n][-1].positions))
        if not (level := next(walks[side], None)):
            return nothing_wins
        sides[side].append(level)

    full, pegs = start.bits ^ start.negative.bits, down[-1].pegs
    # Taking the negatives of a sorted level reverses its order.
    is_met = is_in(down[-1].positions, up[-1].positions[::-1] ^ np.uint64(full))
    if not is_met.any():
        return nothing_wins
    before, after = Tree([*down[:-1], down[-1].keep(is_met)]), Tree(up)
    return lambda bits: before.best(bits) == pegs or after.best(full ^ bits) is not None
