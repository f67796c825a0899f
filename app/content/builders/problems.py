"""The classic problems: start with one hole empty, and finish on a given one."""

import numpy as np

from app.coach.classes import targets_of
from app.coach.search.pruning import Keep
from app.coach.tables.reached import Reached
from app.rules import ENGLISH, ONE_PEG, Board, Game, Goal, Position


def problems_of(board: Board) -> list[Game]:
    """The problems that class allows, leaving out mirror images. Some may have no solution."""
    games = []
    for empty in board.distinct_holes:
        start = Position.without(board, [empty])
        turns = [turn for turn in board.symmetries if turn[empty] == empty]
        for last in targets_of(start, ONE_PEG):
            if last.bits == min(last.image(turn).bits for turn in turns):
                games.append(Game.at(start, Goal(last)))
    return games


def can_finish(goal: Position) -> Keep:
    """A filter for exactly the English positions that can end with this last peg.

    They are the negatives (pegs and empty holes swapped) of the positions that can be reached from
    the start with only that hole empty.
    """
    negatives = Reached([Position.without(ENGLISH, goal.pegs)])
    for _ in negatives.spread():
        pass
    full = np.uint64(sum(ENGLISH.bit.values()))
    return lambda positions: negatives.holds(positions ^ full)
