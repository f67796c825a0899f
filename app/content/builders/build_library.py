"""Rebuild the library: `python -m app.content.builders.build_library [OUTPUT]`.

docs/puzzles.md explains how difficulty and par are measured. Run build_pars after this.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import click

from app.coach.classes import targets_of
from app.coach.search import fewest_moves
from app.coach.search.levels import Prune
from app.coach.tables.archive_writer import check_folder_of
from app.coach.tables.reached import Reached
from app.content.builders import ladder
from app.content.builders.win_chance import win_chance
from app.content.builders.workers import in_parallel
from app.content.daily import calendar_starts
from app.content.figures import figures, patterns
from app.content.library import COLUMNS, LIBRARY_PATH
from app.rules import BOARDS, ENGLISH, ONE_PEG, Board, Game, Goal, Position

CARE = 0.15  # how strongly the simulated player prefers compact positions: see `win_chance`
JUMPS_PER_POINT = 4  # this many jumps add one point of difficulty
FIRST_RUNGS = 12  # these are all of the lowest grade, so their boards decide their order
PROVED_PEGS = 18  # par is proved for a start of at most this many pegs
SMALL_BOARD = 21  # par is proved for every puzzle on a board of at most this many holes
# Positions kept in each level for a first rough estimate of difficulty, and for the final one.
SCREENING_SAMPLE, SAMPLE = 1500, 30_000
# Beam widths for a par that is not proved: toward one peg anywhere, and toward an exact goal.
BEAM, WIDE_BEAM = 8000, 100_000
MAX_GAP = 1.0  # the largest step in difficulty between two rungs of the ladder
WITH_PROBLEMS = ("triangle", "triangle21", "english", "french")


class Measured(NamedTuple):
    difficulty: float
    won: Game  # by its shortest solution
    proved: bool

    @property
    def setup(self) -> tuple[str, int, int]:
        """The board, the start, and the goal or 0."""
        exactly = self.won.goal.exactly
        return self.won.board.id, self.won.start.bits, exactly.bits if exactly else 0


def problems_of(board: Board) -> Iterator[Game]:
    """The classic problems: start with one hole empty, and finish on a given one.

    These are all that class allows, leaving out mirror images. Some may have no solution.
    """
    for empty in board.distinct_holes:
        start = Position.without(board, [empty])
        turns = [turn for turn in board.symmetries if turn[empty] == empty]
        for last in targets_of(start, ONE_PEG):
            if last.bits == min(last.image(turn).bits for turn in turns):
                yield Game.at(start, Goal(last))


def _can_finish(last: Position) -> Prune:
    """Keeps exactly the English positions that can end with this last peg."""
    negatives = Reached([last.negative])
    for _ in negatives.spread():
        pass
    return lambda level: level.keep(negatives.holds_negatives_of(level.positions))


def _difficulty(game: Game, share: float) -> float:
    """One point for each halving of the chance to win, plus one for every few jumps to play."""
    length = (len(game.start) - game.goal.pegs) / JUMPS_PER_POINT
    return round(length - math.log2(share), 2) if share else math.inf


def rough_difficulty(game: Game) -> float:
    """A quick estimate of a puzzle's difficulty, which is infinite if no win is found."""
    return _difficulty(game, win_chance(game, CARE, sample=SCREENING_SAMPLE))


def measure(game: Game) -> Measured | None:
    """Find a puzzle's difficulty and its shortest solution. Returns None if none is found."""
    exactly, board = game.goal.exactly, game.board
    is_problem = board is ENGLISH and exactly and len(exactly) == 1
    hopeful = _can_finish(exactly) if exactly and is_problem else None
    proved = bool(is_problem) or len(game.start) <= PROVED_PEGS or len(board.holes) <= SMALL_BOARD
    won = (
        fewest_moves.proved_shortest(game, hopeful)
        if proved
        else fewest_moves.shortest_by_beam(game, WIDE_BEAM if exactly else BEAM)
    )
    if not won:
        return None
    samples = [None] if proved and not is_problem else [SAMPLE, 10 * SAMPLE]
    share = next(filter(None, (win_chance(game, CARE, hopeful, sample) for sample in samples)), 0)
    return Measured(_difficulty(game, share), won, proved)


def _graded(games: Sequence[Game], label: str) -> list[Measured]:
    measured = filter(None, in_parallel(measure, games, label))
    return sorted(measured, key=lambda each: (each.difficulty, each.setup))


def _ladder() -> list[Measured]:
    shapes = ladder.candidates([*calendar_starts(), *(figure.game.start for figure in figures())])
    screened = in_parallel(rough_difficulty, list(map(Game.at, shapes)), "Screening")
    winnable = {
        shape: points for shape, points in zip(shapes, screened, strict=True) if points < math.inf
    }
    rungs = _graded(list(map(Game.at, ladder.rungs(winnable))), "Ladder")
    # End the ladder at the first large gap, since the very hardest puzzles are far apart.
    gaps = (high.difficulty - low.difficulty for low, high in pairwise(rungs))
    return rungs[: next((n for n, gap in enumerate(gaps, 1) if gap > MAX_GAP), None)]


def _board_order(rung: Measured) -> tuple[bool, bool]:
    """A newcomer begins on the English board, and meets the triangle's slanted jumps last."""
    board = rung.won.board
    return board is not ENGLISH, board.lattice is not ENGLISH.lattice


def _with_par_from(problems: list[Measured], rung: Measured) -> Measured:
    """Improve a rung's par with the problems that have the same start.

    A solution of such a problem also wins the rung, and problems are searched more thoroughly.
    """
    same_start = [problem for problem in problems if problem.won.start == rung.won.start]
    if not same_start:
        return rung
    best = min([*same_start, rung], key=lambda each: each.won.moves)
    won = replace(best.won, goal=ONE_PEG)
    return Measured(rung.difficulty, won, all(problem.proved for problem in same_start))


def collections() -> Iterator[tuple[str, list[Measured]]]:
    problems = _graded(
        [game for id in WITH_PROBLEMS for game in problems_of(BOARDS[id])], "Problems"
    )
    rungs = _ladder()
    rungs[:FIRST_RUNGS] = sorted(rungs[:FIRST_RUNGS], key=_board_order)
    yield "ladder", [_with_par_from(problems, rung) for rung in rungs]
    yield "figures", _graded([figure.game for figure in figures()], "Figures")
    yield "patterns", _graded([pattern.game for pattern in patterns()], "Patterns")
    yield "problems", problems
    # Every board's usual start has a par, even if it is too hard for the ladder.
    on_ladder = {rung.won.start for rung in rungs}
    starts = [Game.on(board) for board in BOARDS.values()]
    yield "starts", _graded([g for g in starts if g.start not in on_ladder], "Starts")


@click.command()
@click.argument("output", type=click.Path(dir_okay=False, path_type=Path), default=LIBRARY_PATH)
def main(output: Path) -> None:
    """Choose, measure and solve every puzzle, and write the library."""
    check_folder_of(output)
    rows = [COLUMNS]
    for collection, measured in collections():
        for each in measured:
            board, start, goal = each.setup
            setup = [board, f"{start:x}", f"{goal:x}" if goal else ""]
            proved, solution = "yes" if each.proved else "no", " ".join(map(str, each.won.jumps))
            rows.append([collection, *setup, str(each.difficulty), proved, solution])
        click.echo(f"{collection}: {len(measured)}, up to {measured[-1].difficulty}")
    output.write_text("".join("\t".join(row) + "\n" for row in rows), "ascii")


if __name__ == "__main__":
    main()
