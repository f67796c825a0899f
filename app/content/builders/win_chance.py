"""Computes the chance that a player who does not look ahead wins a puzzle."""

import numpy as np

from app.coach.search.beam import Beam
from app.coach.search.fewest_moves import without_lost
from app.coach.search.levels import Level, Prune, Walk
from app.rules import Game

# Sampling favours positions that are likely to be reached and that are compact. These values gave
# the steadiest estimates.
LIKELIHOOD_POWER, COMPACTNESS_BIAS = 0.3, 0.1


def win_chance(
    game: Game, care: float = 0, hopeful: Prune | None = None, sample: int | None = None
) -> float:
    """The share of games won by a player who picks each jump at random.

    The odds of a jump are `exp(-care * score)`, where `score` is the beam's score of the position
    that it leaves. So with no `care` all jumps are equally likely, and with more the player prefers
    compact positions.

    The result is exact unless `sample` is given. Then a level with more positions than that is
    thinned at random, and the positions that remain are weighted up to stand for those dropped,
    which gives an unbiased estimate.
    """
    beam, random = Beam(game.board, game.goal, 0), np.random.default_rng(0)
    prune = without_lost(game, hopeful)
    reached = np.ones(1)  # how likely each position of the last level is

    def visit(level: Level) -> Level:
        nonlocal reached
        weights = np.exp(-care * beam.score(level.positions))
        choices = np.bincount(level.parents, np.repeat(weights, level.parent_counts), len(reached))
        level = prune(level)
        shares = (reached[level.parents] / choices[level.parents]).astype(float)
        places = np.repeat(np.arange(len(level.positions)), level.parent_counts)
        reached = np.bincount(places, shares, len(level.positions)).astype(float)
        reached *= np.exp(-care * beam.score(level.positions))
        if sample and len(reached) > sample:
            worth = reached**LIKELIHOOD_POWER * np.exp(
                -COMPACTNESS_BIAS * beam.score(level.positions)
            )
            odds = np.minimum(1, sample * worth / worth.sum())
            kept = random.random(len(odds)) < odds
            level, reached = level.keep(kept), reached[kept] / odds[kept]
        return level

    for level in Walk(game.board).levels(game.start, prune=visit):
        if level.pegs == game.goal.pegs:
            return float(reached.sum())
    return 0.0
