"""Beam search: keep only the positions of each level that look most promising."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from app.coach.search.beam_widths import NEIGHBOURS_BONUS
from app.coach.search.levels import Bits, Level, WeightedSum
from app.rules import ONE_PEG, Board, Goal, Position, cached_by_board

COST_OF_A_DIFFERENCE = 10


class Beam:
    def __init__(self, board: Board, goal: Goal, width: int, bonus: int = NEIGHBOURS_BONUS) -> None:
        self._spread, self._neighbours = _spread_around(board, goal), _neighbours_on(board)
        self._width, self._bonus_of_a_pair = width, bonus
        self.dropped_any = False

    def score(self, positions: Bits) -> NDArray[np.int64]:
        """Score each position. A lower score means that the pegs are closer together."""
        return self._spread(positions).view(np.int64) - self._bonus(positions)

    def prune(self, level: Level) -> Level:
        count = len(level.positions)
        if count <= self._width:
            return level
        self.dropped_any = True
        # Break ties by index, so that every machine keeps the same positions.
        rank = self.score(level.positions) * count + np.arange(count)
        return level.keep(rank < np.partition(rank, self._width)[self._width])

    def _bonus(self, holes: Bits) -> NDArray[np.int64]:
        pairs = np.bitwise_count(self._neighbours(holes) & holes)
        return np.asarray(self._bonus_of_a_pair * pairs.sum(axis=0, dtype=np.int64))


class BeamToward(Beam):
    """Keeps the positions that differ from one far position in few holes, close together."""

    def __init__(self, far: Position, width: int) -> None:
        super().__init__(far.board, ONE_PEG, width)
        self._far = np.uint64(far.bits)

    def score(self, positions: Bits) -> NDArray[np.int64]:
        differing = positions ^ self._far
        count = np.bitwise_count(differing).astype(np.int64)
        return np.asarray(COST_OF_A_DIFFERENCE * count - self._bonus(differing))


@lru_cache(maxsize=4)
def _spread_around(board: Board, goal: Goal) -> WeightedSum[np.uint64]:
    """Sums each peg's squared distance from the nearest goal peg, or else from the middle."""
    aims = [board.points[hole] for hole in goal.exactly.pegs] if goal.exactly else [0j]
    distances = [
        round(min(abs(point - aim) for aim in aims) ** 2) for point in board.points.values()
    ]
    return WeightedSum(np.array(distances, np.uint64))


@cached_by_board
def _neighbours_on(board: Board) -> WeightedSum[np.uint64]:
    """Shifts all pegs by one hole, giving one result for each direction."""
    bit_at = {cell: board.bit[hole] for hole, cell in board.cells.items()}
    stepped = [
        [bit_at.get((x + dx, y + dy), 0) for x, y in board.cells.values()]
        for dx, dy in board.lattice.steps
        if (dy, dx) > (0, 0)  # one of each two opposite steps, to count a pair once
    ]
    return WeightedSum(np.array(stepped, np.uint64))
