"""Pagoda functions, which prove cheaply that many positions are lost.

A pagoda function (a "pagoda" for short) gives each hole a weight, chosen so that no jump can raise
the total weight of the pegs. A position that weighs less than a winning position can therefore
never become it.

A board may have a file of pagodas in this folder. They only make a search quicker, so the file is
optional. Each is checked when it is read, so a wrong one cannot cause a wrong answer.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from app.coach.classes import wins_in_class_of
from app.coach.search.levels import CHUNK, Bits, Level, WeightedSum
from app.rules import Board, Goal, Position, cached_by_board

Weights = NDArray[np.int8]  # a row for each hole, a column for each pagoda
Weigher = WeightedSum[np.int8]  # gives a row for each position, a column for each pagoda

FOLDER = Path(__file__).parent
# The limit on the sum of a pagoda's absolute weights, so that any difference fits a signed byte.
MAX_TOTAL_WEIGHT = 127
WORTH_FILTERING = 1500  # a level with fewer positions is not filtered
WORTH_CHOOSING_AGAIN = 80_000  # choosing pagodas takes about as long as weighing this many
SAMPLE_SIZE = 256
PAGODAS_PER_TARGET = 16  # their one-byte results fill two 64-bit words
_SIGNS = np.uint64(0x8080_8080_8080_8080)


def pagoda_targets(start: Position, goal: Goal) -> Bits:
    """Some positions of which every win from `start` must pass through one.

    Toward one peg, these are the positions just before the last jump. A pagoda can rule out far
    more against those two pegs than against the last peg alone.
    """
    targets = {target.bits for target in wins_in_class_of(start, goal)}
    if goal.pegs == 1:
        landings = [jump for jump in start.board.jumps if jump.flips ^ jump.needs in targets]
        targets = {jump.needs for jump in landings}
    return np.array(sorted(targets), np.uint64)


class PagodaFilter:
    """Drops a position if, for each target, some pagoda proves it out of reach."""

    def __init__(self, start: Position, goal: Goal) -> None:
        self._board = start.board
        self._targets = pagoda_targets(start, goal)
        self._weigher: Weigher | None = None
        self._weighed = 0  # how many positions have been weighed by the pagodas now in use

    def prune(self, level: Level) -> Level:
        positions = level.positions
        if len(positions) < WORTH_FILTERING or not (pool := _weigher_for(self._board)):
            return level
        if level.pegs < np.bitwise_count(self._targets).max(initial=0):
            return level  # it is already past the targets
        self._weighed += len(positions)
        if not self._weigher or self._weighed > WORTH_CHOOSING_AGAIN:
            self._weigher, self._weighed = self._choose(pool, positions), 0
        weigher = self._weigher

        def is_hopeful(some: Bits) -> NDArray[np.bool_]:
            # The target's weight has been subtracted, so a sign bit means "too light".
            words = weigher(some).view(np.uint64)
            is_light = (words[:, ::2] | words[:, 1::2]) & _SIGNS != 0
            return np.asarray(~np.ascontiguousarray(is_light.T).all(axis=0))

        chunks = (positions[first : first + CHUNK] for first in range(0, len(positions), CHUNK))
        return level.keep(np.concatenate([is_hopeful(chunk) for chunk in chunks]))

    def _choose(self, pool: Weigher, positions: Bits) -> Weigher:
        """A few of the many pagodas do nearly all the work, and a sample of a level shows which."""
        sample = positions[np.arange(SAMPLE_SIZE) * len(positions) // SAMPLE_SIZE]
        weighed, needed = np.ascontiguousarray(pool(sample).T), pool(self._targets)
        chosen = np.array([_most_effective(weighed < least[:, None]) for least in needed])
        least = np.take_along_axis(needed, chosen, axis=1).ravel()
        return WeightedSum(pool.weights[:, chosen.ravel()], bits=10, axis=0, start=-least)


def _most_effective(rules_out: NDArray[np.bool_]) -> list[int]:
    """Greedily choose the pagodas (rows) that together rule out most of a sample (columns)."""
    left, chosen = np.packbits(rules_out, axis=1).view(np.uint64).T.copy(), []
    for _ in range(PAGODAS_PER_TARGET):
        chosen.append(int(np.bitwise_count(left).sum(axis=0, dtype=np.uint16).argmax()))
        left &= ~left[:, chosen[-1], None]
    return chosen


def is_pagoda(board: Board, weights: dict[str, int]) -> bool:
    losses = (weights[j.origin] + weights[j.over] - weights[j.landing] for j in board.jumps)
    return min(losses) >= 0 and sum(map(abs, weights.values())) <= MAX_TOTAL_WEIGHT


def with_images(board: Board, pagodas: list[dict[str, int]]) -> Weights:
    """The pagodas and all their mirror images, as one array."""
    images = {
        tuple(weights[turn[hole]] for hole in board.holes)
        for weights in pagodas
        for turn in board.symmetries
    }
    return np.array(sorted(images), np.int8).T.copy()


def pagodas_of(board: Board) -> list[dict[str, int]]:
    """Read the valid pagodas from a board's file, which has one a line and no mirror images."""
    path = FOLDER / f"{board.id}.txt"
    rows = (line.split() for line in path.read_text("ascii").splitlines()) if path.exists() else ()
    listed = (dict(zip(board.holes, map(int, row), strict=True)) for row in rows)
    return [weights for weights in listed if is_pagoda(board, weights)]


@cached_by_board
def _weigher_for(board: Board) -> Weigher | None:
    pagodas = pagodas_of(board)
    return WeightedSum(with_images(board, pagodas), bits=4, axis=0) if pagodas else None
