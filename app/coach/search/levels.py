"""Breadth-first search that handles a whole level at a time, in NumPy.

Each jump removes one peg, so positions fall into levels by their number of pegs. A `Walk` goes
down, finding each level from the one above. `best_values` then goes back up, and gives each
position the fewest pegs that can be left from it. The classic table's builder, the exhaustive
search and the beam search all use the same walk, and differ in how they prune it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from app.rules import Board, Position

Bits = NDArray[np.uint64]
Counts = NDArray[np.uint8]
Indices = NDArray[np.uint32]
Weight = TypeVar("Weight", np.uint64, np.int8)

CHUNK = 2048  # positions expanded at once, few enough to fit the processor's cache


@dataclass(frozen=True)
class Level:
    """The sorted positions of one level, and the jumps that lead to them from the level above.

    `parents` has one entry for each such jump: the index, in the level above, of the position that
    the jump is played from. The entries are grouped by the position that they lead to, and
    `parent_counts` gives the size of each group.
    """

    positions: Bits
    parents: Indices
    parent_counts: Counts

    @property
    def pegs(self) -> int:
        return int(self.positions[0]).bit_count()

    def keep(self, wanted: NDArray[np.bool_]) -> "Level":
        parents = self.parents[np.repeat(wanted, self.parent_counts)]
        return Level(self.positions[wanted], parents, self.parent_counts[wanted])


Prune = Callable[[Level], Level]


def is_in(positions: Bits, ordered: Bits) -> NDArray[np.bool_]:
    """Which positions are among some sorted ones. This is much quicker than `np.isin`."""
    return np.asarray(ordered.take(ordered.searchsorted(positions), mode="clip") == positions)


class WeightedSum(Generic[Weight]):
    """Adds up a weight for each peg, for many positions at once.

    `weights` has what a peg in each hole adds, with the holes along `axis`. A result has the
    positions along that axis, and each sum begins at `start`. The sums are precomputed for each
    group of `bits` holes, so a position takes only a few lookups.
    """

    def __init__(
        self, weights: NDArray[Weight], bits: int = 13, axis: int = -1, start: ArrayLike = 0
    ) -> None:
        self.weights: NDArray[Weight] = weights
        self._bits, self._axis = bits, axis
        self._tables: list[NDArray[Weight]] = []
        of_holes = np.expand_dims(np.moveaxis(weights, axis, 0), axis if axis < 0 else axis + 1)
        for first in range(0, len(of_holes), bits):
            table = np.full_like(of_holes[0], 0 if first else start)
            for weight in of_holes[first : first + bits]:
                table = np.concatenate([table, table + weight], axis)
            self._tables.append(table)

    def __call__(self, positions: Bits) -> NDArray[Weight]:
        signed, axis = positions.view(np.int64), self._axis
        total, *others = (
            table.take(signed >> self._bits * part & table.shape[axis] - 1, axis)
            for part, table in enumerate(self._tables)
        )
        for other in others:
            total += other
        return np.asarray(total)


def _images_on(board: Board) -> WeightedSum[np.uint64]:
    """Maps positions to their mirror images, with one row for each symmetry of the board."""
    moved = [[board.bit[turn[hole]] for hole in board.holes] for turn in board.symmetries]
    return WeightedSum(np.array(moved, np.uint64))


class Walk:
    """Finds the positions that can follow a start, level by level.

    With `fold`, each set of mirror images is represented by its smallest member. With `backwards`,
    the jumps are played backwards, so that each level has one peg more than the one before.
    """

    def __init__(self, board: Board, *, fold: bool = False, backwards: bool = False) -> None:
        self._needs = np.array([jump.needs for jump in board.jumps], np.uint64)
        self._flips = np.array([jump.flips for jump in board.jumps], np.uint64)
        if backwards:
            self._needs ^= self._flips
        self._images = _images_on(board) if fold else None
        self._spare = 64 - len(board.holes)  # bits left in a word for a parent's index

    def levels(
        self,
        start: Position,
        *,
        prune: Prune = lambda level: level,
        spend: Callable[[int], None] = lambda work: None,
    ) -> Iterator[Level]:
        """Yield every level from `start` down.

        `prune` may remove positions from each new level. `spend` is called with the number of
        positions and jumps looked at, and may raise an exception to stop the walk.
        """
        level = Level(
            np.array([start.bits], np.uint64), np.empty(0, np.uint32), np.zeros(1, np.uint8)
        )
        while len(level.positions):
            yield level
            level = prune(self.below(level.positions, spend))

    def below(self, above: Bits, spend: Callable[[int], None]) -> Level:
        """The level of all the positions that one jump leads to from these."""
        jumps = self._jumps_from(above, spend)
        fits = len(above) <= 1 << self._spare
        results, parents = _sort_packed(jumps, self._spare) if fits else _sort_separately(jumps)
        is_first = np.ones(len(results), np.bool_)
        is_first[1:] = results[1:] != results[:-1]
        firsts = np.flatnonzero(is_first)
        parent_counts = np.diff(firsts, append=len(results)).astype(np.uint8)
        return Level(results[firsts], parents, parent_counts)

    def count_jumps(self, positions: Bits) -> NDArray[np.int64]:
        """How many jumps are legal in each position."""
        return np.asarray((positions[:, None] & self._flips == self._needs).sum(axis=1))

    def _jumps_from(self, above: Bits, spend: Callable[[int], None]) -> Iterator[tuple[Bits, Bits]]:
        """Yield, a chunk at a time, each legal jump's result and the index of its parent."""
        for first in range(0, len(above), CHUNK):
            positions = above[first : first + CHUNK]
            legal = np.flatnonzero(positions[:, None] & self._flips == self._needs)
            spend(len(legal) + len(positions))
            parent = legal // len(self._flips)
            jump = legal - parent * len(self._flips)
            if self._images is None:
                results = positions[parent] ^ self._flips[jump]
            else:
                # Mirroring the few parents and jumps is cheaper than mirroring the many results.
                images = self._images(positions).take(parent, axis=1)
                images ^= self._images(self._flips).take(jump, axis=1)
                results = images.min(axis=0)
            yield results, (parent + first).view(np.uint64)


def _sort_packed(jumps: Iterable[tuple[Bits, Bits]], spare: int) -> tuple[Bits, Indices]:
    """Sort jumps by result, packing each result and its parent's index into one word.

    Sorting plain words is much quicker than sorting one array by another.
    """
    words = np.concatenate([results << np.uint64(spare) | parents for results, parents in jumps])
    words.sort()
    parents = words.astype(np.uint32) & np.uint32((1 << min(spare, 32)) - 1)
    words >>= np.uint64(spare)
    return words, parents


def _sort_separately(jumps: Iterable[tuple[Bits, Bits]]) -> tuple[Bits, Indices]:
    """Sort jumps in the same order when a result and an index do not fit in one word."""
    results, parents = map(np.concatenate, zip(*jumps, strict=True))
    order = results.argsort(kind="stable")
    return results[order], parents[order].astype(np.uint32)


def best_values(levels: Sequence[Level]) -> list[Counts]:
    """For each level, the fewest pegs that can be left from each of its positions.

    That is the smallest value among a position's successors or, if it has none, its own number of
    pegs.
    """
    bests: list[Counts] = []
    below = None
    for level in reversed(levels):
        best = np.full(len(level.positions), level.pegs, np.uint8)
        if below is not None:
            np.minimum.at(best, below.parents, np.repeat(bests[-1], below.parent_counts))
        bests.append(best)
        below = level
    return bests[::-1]


class Tree:
    """The positions that a walk visited, each with the fewest pegs that can be left from it."""

    def __init__(self, walked: Iterable[Level]) -> None:
        levels = list(walked)
        self._by_pegs = {
            level.pegs: (level.positions, best)
            for level, best in zip(levels, best_values(levels), strict=True)
        }
        self.fewest = min(self._by_pegs)

    def best(self, bits: int) -> int | None:
        if bits.bit_count() not in self._by_pegs:
            return None
        positions, bests = self._by_pegs[bits.bit_count()]
        at = positions.searchsorted(np.uint64(bits))
        return int(bests[at]) if at < len(positions) and positions[at] == bits else None
