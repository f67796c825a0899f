"""Finds a solution with the fewest moves. Consecutive jumps by one peg count as one move.

Of all the ways to reach a position, only those with the fewest moves matter. A longer way is at
least one move behind, and can win back at most one move, by continuing with the same peg. So the
search stores, for each position, the fewest moves that reach it and the holes from which those
shortest ways can go on.

Short solutions often end with a long move, which a beam cannot see coming. So toward an exact goal
it also searches backwards, as a game of the negatives (pegs and empty holes swapped). That game has
the same jumps in reverse order, and a move goes on with a jump that lands where the last one began.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.coach.search.beam import Beam
from app.coach.search.levels import Bits, Counts, Level, Prune, Walk
from app.coach.search.pagodas import PagodaFilter
from app.rules import ONE_PEG, Board, Game, Goal, Jump, Position

COST_OF_A_MOVE = 24  # the points of compactness that a beam gives up to save one move
# What a beam awards for two neighbouring pegs. Each is tried in turn. They are lower than the
# coach's, because a long move needs gaps between the pegs.
NEIGHBOURS_BONUSES = (1, 3)


class Reached(NamedTuple):
    """A level's positions, with the fewest moves to each and the holes where those can go on."""

    positions: Bits
    moves: Counts
    open_ends: Bits


# Gives the indices of the positions to keep.
Choose = Callable[[Reached], NDArray[np.intp]]
# Walks down from a position, and prunes each level. The server's walks count their work.
Levels = Callable[[Position, Prune], Iterator[Level]]


def _without_limit(start: Position, prune: Prune) -> Iterator[Level]:
    return Walk(start.board).levels(start, prune=prune)


def without_lost(game: Game, hopeful: Prune | None) -> Prune:
    """Drops positions that are lost: by default, those that a pagoda function rules out.

    `hopeful` may take its place. It must keep all that can still be won, and may keep others too.
    """
    above_goal, exactly = hopeful or PagodaFilter(game.start, game.goal).prune, game.goal.exactly

    def prune(level: Level) -> Level:
        if len(level.positions) and exactly and level.pegs == len(exactly):
            return level.keep(level.positions == exactly.bits)
        return above_goal(level)

    return prune


def proved_shortest(
    game: Game, hopeful: Prune | None = None, walk: Levels = _without_limit
) -> Game | None:
    """A solution that is proved shortest, by following every line not known to be lost."""
    line = _solve(game, walk, hopeful, lambda level: np.arange(len(level.moves)), backwards=False)
    return game.replay(map(str, line)) if line else None


def shortest_by_beam(game: Game, width: int, walk: Levels = _without_limit) -> Game | None:
    """The shortest solution that beams of this width find. A shorter one may exist."""
    games = {False: game}
    if game.goal.exactly:
        games[True] = Game.at(game.goal.exactly.negative, Goal(game.start.negative))
    lines = (
        _solve(searched, walk, None, _beam(searched, width, bonus), backwards)
        for backwards, searched in games.items()
        for bonus in NEIGHBOURS_BONUSES
    )
    won = (game.replay(map(str, line)) for line in lines if line)
    return min(won, key=lambda each: each.moves, default=None)


def beam_count(game: Game) -> int:
    """How many beams `shortest_by_beam` runs."""
    return len(NEIGHBOURS_BONUSES) * (2 if game.goal.exactly else 1)


def _beam(game: Game, width: int, bonus: int) -> Choose:
    """Keeps the positions with few moves, in which what differs from the goal is compact."""
    board, goal = game.board, np.uint64(game.goal.exactly.bits if game.goal.exactly else 0)
    compactness = Beam(board, ONE_PEG, width, bonus).score
    # A peg in a corner cannot be jumped over, so each one there still needs a move of its own.
    corners = np.uint64(_corners(board)) & ~goal

    def choose(reached: Reached) -> NDArray[np.intp]:
        due = reached.moves + np.bitwise_count(reached.positions & ~reached.open_ends & corners)
        score = compactness(reached.positions ^ goal) + COST_OF_A_MOVE * due.astype(np.int64)
        return score.argsort(kind="stable")[:width]

    return choose


def _solve(
    game: Game, walk: Levels, hopeful: Prune | None, choose: Choose, backwards: bool
) -> list[Jump]:
    """The shortest line found, if any. With `backwards`, it is for the game that this reverses."""
    start = np.array([game.start.bits], np.uint64)
    levels = [Reached(start, np.zeros(1, np.uint8), np.zeros(1, np.uint64))]
    prune = without_lost(game, hopeful)

    def visit(level: Level) -> Level:
        level = prune(level)
        if not len(level.positions):
            return level
        reached = _after(levels[-1], level, backwards)
        kept = np.zeros(len(level.positions), np.bool_)
        kept[choose(reached)] = True
        levels.append(Reached._make(column[kept] for column in reached))
        return level.keep(kept)

    for level in walk(game.start, visit):
        if level.pegs == game.goal.pegs:
            line = _traced(game.board, levels, backwards)
            return line[::-1] if backwards else line
    return []


def _corners(board: Board) -> int:
    return sum(board.bit[hole] for hole in set(board.holes) - {jump.over for jump in board.jumps})


def _after(above: Reached, level: Level, backwards: bool) -> Reached:
    before, after = above.positions[level.parents], np.repeat(level.positions, level.parent_counts)
    landing, leaving = after & ~before, before & ~after
    lowest = leaving & -leaving
    # Holes are counted row by row, so the peg that is jumped over is the middle bit of three.
    origin = np.where(landing > leaving, lowest, leaving ^ lowest)
    joint, open_end = (landing, origin) if backwards else (origin, landing)
    moves = above.moves[level.parents] + (above.open_ends[level.parents] & joint == 0)
    firsts = np.cumsum(level.parent_counts, dtype=np.int64) - level.parent_counts
    fewest = np.minimum.reduceat(moves, firsts)
    open_end[moves > np.repeat(fewest, level.parent_counts)] = 0
    return Reached(level.positions, fewest, np.bitwise_or.reduceat(open_end, firsts))


def _traced(board: Board, levels: list[Reached], backwards: bool) -> list[Jump]:
    """Recover the jumps by going back from the best win to the start."""
    bits, moves, ends = (int(column[levels[-1].moves.argmin()]) for column in levels[-1])
    line: list[Jump] = []
    for above in reversed(levels[:-1]):
        for jump in board.jumps:
            before = bits ^ jump.flips
            origin, landing = board.bit[jump.origin], board.bit[jump.landing]
            joint, open_end = (landing, origin) if backwards else (origin, landing)
            at = min(int(above.positions.searchsorted(np.uint64(before))), len(above.moves) - 1)
            known, moves_before, ends_before = (int(column[at]) for column in above)
            fits = ends & open_end and before & jump.flips == jump.needs
            if fits and known == before and moves_before + (not ends_before & joint) == moves:
                bits, moves, ends = before, moves_before, ends_before & joint or ends_before
                line.insert(0, jump)
                break
    return line
