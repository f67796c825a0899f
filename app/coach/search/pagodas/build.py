"""Find a board's pagodas: `python -m app.coach.search.pagodas.build BOARD`. It needs SciPy.

Seeded random games supply positions that none of the pagodas found so far rules out. For each, an
integer program looks for the lightest pagoda that does. At the end, the pagodas that rule out the
most positions across all the games are kept. The English file and Wiegleb's took `--games 300`.
"""

from collections.abc import Iterator
from random import Random

import click
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import Bounds, LinearConstraint, milp

from app.coach.classes import targets_of
from app.coach.search.levels import Bits, Level, Walk, WeightedSum
from app.coach.search.pagodas import FOLDER, is_pagoda, pagoda_targets, with_images
from app.rules import BOARDS, ONE_PEG, Board, Game, Position

WIDTH = 500  # positions followed in each level of a game
TRIED = 3  # how many of those are given to the integer program
FEWEST_PEGS = 9  # levels with fewer pegs are too small to be worth filtering
KEPT = 600


def starts(board: Board, random: Random) -> Iterator[Position]:
    """Yield positions 6 to 12 random jumps into a game whose class allows a win."""
    while True:
        game = Game.at(Position.without(board, [random.choice(board.holes)]))
        for _ in range(random.randint(6, 12)):
            game = game.play(str(random.choice(game.legal_jumps))) if game.legal_jumps else game
        if targets_of(game.position, ONE_PEG):
            yield game.position


def separating(board: Board, position: int, target: int) -> dict[str, int] | None:
    """The lightest pagoda by which a position weighs less than a target."""

    def pegs(bits: int) -> NDArray[np.int64]:
        return np.array([bits >> index & 1 for index in range(len(board.holes))])

    losses = np.array([2 * pegs(jump.needs) - pegs(jump.flips) for jump in board.jumps])
    rules = [LinearConstraint(losses, lb=0), LinearConstraint(pegs(position) - pegs(target), ub=-1)]
    for integers in (False, True):  # allowing fractions first finds most failures quickly
        found = milp(pegs(-1), constraints=rules, bounds=Bounds(-8, 21), integrality=integers)
        if not found.success:
            return None
    weights = dict(zip(board.holes, map(round, found.x), strict=True))
    return weights if is_pagoda(board, weights) else None


def learn_from(start: Position, pagodas: list[dict[str, int]], random: Random) -> list[Bits]:
    """Follow a random sample of lines from `start`, and add to `pagodas` along the way.

    Returns some of the pairs of a position and a target that were met, for ranking the pagodas.
    """
    board, met = start.board, []
    targets = pagoda_targets(start, ONE_PEG)
    weigher = WeightedSum(with_images(board, pagodas), bits=6, axis=0)

    def prune(level: Level) -> Level:
        count = len(level.positions)
        followed = random.sample(range(count), min(count, WIDTH))
        level = level.keep(np.isin(np.arange(count), followed))
        if not count or level.pegs < FEWEST_PEGS:
            return level.keep(np.zeros(len(level.positions), np.bool_))
        hopeful = np.asarray((weigher(level.positions)[:, None] >= weigher(targets)).all(axis=2))
        pairs = [(int(level.positions[p]), int(targets[t])) for p, t in np.argwhere(hopeful)]
        for position, target in random.sample(pairs, min(len(pairs), TRIED)):
            pagodas.extend(filter(None, [separating(board, position, target)]))
        met.append(np.stack(np.meshgrid(level.positions[::50], targets)).reshape(2, -1))
        return level.keep(np.asarray(hopeful.any(axis=1)))

    list(Walk(board).levels(start, prune=prune))
    return met


def most_effective(board: Board, pagodas: list[dict[str, int]], met: Bits) -> list[dict[str, int]]:
    """Greedily choose the pagodas that together rule out the most of the pairs in `met`."""

    def rules_out(weights: dict[str, int]) -> int:
        weigher = WeightedSum(with_images(board, [weights]), axis=0)
        return int.from_bytes(
            np.packbits((weigher(met[0]) < weigher(met[1])).any(axis=1)).tobytes()
        )

    left, kept = list(map(rules_out, pagodas)), list[dict[str, int]]()
    while len(kept) < KEPT and any(left):
        best = max(range(len(left)), key=lambda n: left[n].bit_count())
        kept.append(pagodas[best])
        done = left[best]
        left = [ruled_out & ~done for ruled_out in left]
    return kept


@click.command()
@click.argument("name", type=click.Choice(list(BOARDS)))
@click.option("--games", default=800, show_default=True)
def main(name: str, games: int) -> None:
    """Find pagoda functions for a board, and write its file."""
    board, random = BOARDS[name], Random(0)
    pagodas, met = [dict.fromkeys(board.holes, 1)], []
    with click.progressbar(range(games), label="Playing") as bar:
        for _, start in zip(bar, starts(board, random), strict=False):
            met += learn_from(start, pagodas, random)
    kept = most_effective(board, pagodas, np.concatenate(met, axis=1))
    lines = (" ".join(map(str, weights.values())) + "\n" for weights in kept)
    (FOLDER / f"{name}.txt").write_text("".join(lines), "ascii")
    click.echo(f"Kept {len(kept)} of {len(pagodas)}.")


if __name__ == "__main__":
    main()
