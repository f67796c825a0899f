"""Goes back from a position by any jumps, to find the nearest positions that can be won.

One walk plays jumps backwards. From each of its levels, a beam then goes forward from all the
level's positions at once, which costs no more than a beam from one of them.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from app.coach.search.beam import Beam, BeamToward
from app.coach.search.levels import Bits, Level, Walk, is_in
from app.coach.search.searcher import Searcher
from app.rules import Goal, Jump, Position

WIDTH = 1000
WORK = 6_000_000


class Found(NamedTuple):
    starts: list[Position]  # equally near positions that can be won, the easiest first
    way: list[Bits]  # for each jump from them to the game's position, where it may lead
    wins: list[dict[int, float]]


def way_back(search: Searcher, position: Position, goal: Goal, furthest: int):
    board = position.board
    back, forth = Walk(board, backwards=True), Walk(board)
    way = [np.array([position.bits], np.uint64)]
    limit = search.budget.work + WORK
    for depth in range(1, furthest + 1):
        left = len(position) + depth - goal.pegs
        width = search.budget.affordable(WIDTH, left)
        if not width or search.budget.work > limit:
            return None
        beam = BeamToward(goal.exactly, width) if goal.pegs > 1 else Beam(board, goal, width)
        level = back.below(way[0], search.spend)
        if goal.exactly:
            level = level.keep(level.positions != goal.exactly.bits)
        if not len(level.positions):
            return None
        levels = [beam.prune(level)]
        while len(levels) <= left and len(levels[-1].positions):
            levels.append(beam.prune(forth.below(levels[-1].positions, search.spend)))
        last = levels[-1].positions
        is_won = last == goal.exactly.bits if goal.exactly else np.ones(len(last), bool)
        if left > 0 and is_won.any():
            chance = is_won.astype(float)
            wins = [last[is_won]]
            for above, below in zip(levels[-2::-1], levels[:0:-1]):
                total = np.bincount(
                    below.parents, np.repeat(chance, below.parent_counts), len(above.positions)
                )
                good = total > 0
                won = above.positions[good]
                total[good] /= (won[:, None] & forth._flips == forth._needs).sum(axis=1)
                chance = total
                wins.insert(0, won)
            order = np.argsort(-chance[good], kind="stable")
            return [Position(board, b) for b in wins[0][order].tolist()], way, wins[1:]
        way.insert(0, levels[0].positions)
    return None


def line_through(position: Position, levels: Iterable[Bits]) -> list[Jump]:
    line = []
    for level in levels:
        legal = position.legal_jumps
        after = np.array([position.bits ^ jump.flips for jump in legal], np.uint64)
        line.append(legal[is_in(after, level).argmax()])
        position = position.after(line[-1])
    return line
