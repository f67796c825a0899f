"""The planner finds a win in few stretches. They are not proved to be the fewest.

It goes forward one stretch at a time, keeping the most compact positions for each number of pegs,
until one of them wins. It then goes back through the positions that it kept, to choose the plan
that is easiest to remember.
"""

import cmath
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from operator import xor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.coach.search.beam import Beam
from app.coach.search.levels import CHUNK, Bits, is_in
from app.coach.teaching.packages import footprint_of, packages_on
from app.coach.teaching.plan import Plan, Stretch, single_jump
from app.rules import Board, Goal, Jump, Position, cached_by_board


class Effort(NamedTuple):
    width: int  # the positions to keep for each number of stretches and of pegs
    choices: int  # the equally short plans to compare


QUICK = Effort(width=100, choices=8)
# On a drawn board, this limits the width times the options times the square of the jumps to play.
MOST_WORK_IF_DRAWN = 30_000_000

# What makes a plan hard to remember, compared with one more kind of stretch to learn.
COST_OF_A_RADIAN_BACK = 1.0
COST_OF_A_HOLE_TRAVELLED = 0.25


class Option:
    """A stretch that the planner may play. It can be played if `bits & area == needs`."""

    def __init__(self, board: Board, stretch: Stretch) -> None:
        self._board, self.stretch = board, stretch
        self.area, self.needs, self.flips = footprint_of(stretch.jumps)

    @cached_property
    def middle(self) -> complex:
        """The average position of the holes that it changes."""
        changed = Position(self._board, self.flips).pegs
        middle = sum(self._board.points[hole] for hole in changed) / len(changed)
        return complex(round(middle.real, 3), round(middle.imag, 3))

    @cached_property
    def motif(self) -> tuple[int, int]:
        """This is equal for two stretches if one is the other turned or mirrored."""
        board = self._board
        changed, needed = Position(board, self.flips), Position(board, self.needs)
        return min((changed.image(turn).bits, needed.image(turn).bits) for turn in board.symmetries)


class Options:
    """A list of options, with their bits in arrays."""

    def __init__(self, options: Sequence[Option]) -> None:
        self.all = sorted(options, key=lambda option: option.stretch.jumps[0].name)
        self._areas, self._needs, self._flips = (
            np.array([getattr(option, name) for option in self.all], np.uint64)
            for name in ("area", "needs", "flips")
        )
        # Options are grouped by their first jump, so that most are ruled out a group at a time.
        sizes = Counter(option.stretch.jumps[0] for option in self.all)
        self._jump_flips = np.array([jump.flips for jump in sizes], np.uint64)
        self._jump_needs = np.array([jump.needs for jump in sizes], np.uint64)
        self._sizes = np.array(list(sizes.values()))
        self._ends = self._sizes.cumsum()

    def results(self, positions: Bits) -> Bits:
        """Every position that one option leads to from any of these, sorted."""
        found = []
        for first in range(0, len(positions), CHUNK):
            some = positions[first : first + CHUNK]
            legal = np.flatnonzero(some[:, None] & self._jump_flips == self._jump_needs)
            row, group = np.divmod(legal, len(self._sizes))
            # Pair each position with every option of each group whose first jump is legal there.
            sizes = self._sizes[group]
            before = some[row].repeat(sizes)
            option = np.arange(len(before)) + (self._ends[group] - sizes.cumsum()).repeat(sizes)
            fits = before & self._areas[option] == self._needs[option]
            found.append(before[fits] ^ self._flips[option[fits]])
        results = np.sort(np.concatenate(found))
        return np.delete(results, np.flatnonzero(results[1:] == results[:-1]))

    def leading_to(self, bits: int, positions: Bits) -> Iterator[Option]:
        """The options that lead to a position from one of these sorted ones."""
        before = self._flips ^ np.uint64(bits)
        legal = (before & self._areas == self._needs) & is_in(before, positions)
        return (self.all[index] for index in np.flatnonzero(legal).tolist())


def find_plan(
    start: Position,
    goal: Goal,
    effort: Effort = QUICK,
    *,
    begun: Sequence[Stretch] = (),
    line: Sequence[Jump] = (),
) -> Plan | None:
    """Return a plan with few stretches, or None if this effort finds no win.

    `begun` holds what is left of packages that are under way, any of which may come first. If
    `line` is a win, its positions are always kept, and so a plan is sure to be found.
    """
    if not start.legal_jumps:
        return None
    board, whole = start.board, _options_on(start.board)
    if board.is_drawn:
        work = len(whole.all) * max(1, len(start) - goal.pegs) ** 2
        effort = effort._replace(width=min(effort.width, MOST_WORK_IF_DRAWN // work))
    first = Options([*(Option(board, rest) for rest in begun), *whole.all]) if begun else whole
    along_line = accumulate((jump.flips for jump in line), xor, initial=start.bits)
    on_line = np.array(sorted(along_line), np.uint64)
    beam = Beam(board, goal, effort.width)
    layers = [np.array([start.bits], np.uint64)]  # the positions after each number of stretches
    seen = layers[0]
    while len(layers[-1]):
        reached = (whole if layers[1:] else first).results(layers[-1])
        if wins := _wins_among(reached, goal):
            stretches = _easiest(wins, layers, first, whole, effort.choices)
            return Plan(start, _with_home(start, stretches))
        reached = reached[(np.bitwise_count(reached) > goal.pegs) & ~is_in(reached, seen)]
        layers.append(reached[(_ranks(reached, beam) < effort.width) | is_in(reached, on_line)])
        seen = np.sort(np.concatenate([seen, layers[-1]]))
    return None


def _wins_among(positions: Bits, goal: Goal) -> list[int]:
    won = positions == goal.exactly.bits if goal.exactly else np.bitwise_count(positions) == 1
    return list(map(int, positions[won]))


def _ranks(positions: Bits, beam: Beam) -> NDArray[np.intp]:
    """Rank each position, from 0 for the most compact, among those with as many pegs."""
    pegs = np.bitwise_count(positions)
    order = np.lexsort((beam.score(positions), pegs))
    ranks = np.empty_like(order)
    ranks[order] = np.arange(len(order)) - pegs[order].searchsorted(pegs[order])
    return ranks


def _easiest(
    wins: list[int], layers: list[Bits], first: Options, whole: Options, choices: int
) -> list[Stretch]:
    """Build plans from their ends backwards, keeping those that are easiest so far."""
    endings: list[tuple[int, list[Option]]] = [(bits, []) for bits in wins]
    for layer in reversed(layers):
        options = first if layer is layers[0] else whole
        longer = [
            (bits ^ option.flips, [option, *ending])
            for bits, ending in endings
            for option in options.leading_to(bits, layer)
        ]
        endings = sorted(longer, key=lambda found: _difficulty(found[1]))[:choices]
    return [option.stretch for option in endings[0][1]]


def _difficulty(plan: list[Option]) -> tuple[bool, float]:
    """A plan is easier if it repeats a motif and goes one way round the board, in short hops.

    One that finishes a package which is under way comes before all others.
    """
    hops = [(one.middle, then.middle) for one, then in pairwise(plan)]
    turns = [cmath.phase(to * at.conjugate()) for at, to in hops]
    back = (sum(map(abs, turns)) - abs(sum(turns))) / 2
    travel = sum(abs(to - at) for at, to in hops)
    motifs = len({option.motif for option in plan})
    cost = motifs + COST_OF_A_RADIAN_BACK * back + COST_OF_A_HOLE_TRAVELLED * travel
    # Rounding keeps the last digits, which may differ between machines, from deciding a tie.
    return not plan[0].stretch.jumps_played, round(cost, 6)


def _with_home(start: Position, stretches: list[Stretch]) -> list[Stretch]:
    *earlier, (jumps, package) = stretches
    return stretches if package else [*earlier, single_jump(Plan(start, earlier).end, jumps[0])]


@cached_by_board
def _options_on(board: Board) -> Options:
    stretches = [*map(Stretch.of, packages_on(board)), *(Stretch([jump]) for jump in board.jumps)]
    return Options([Option(board, stretch) for stretch in stretches])
