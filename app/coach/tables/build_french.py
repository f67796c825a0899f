"""Rebuild the French table: `python -m app.coach.tables.build_french [OUTPUT]`.

The builder first finds every position of one class that can be won. It then goes down the levels
from the starts of that class, and keeps only those positions.
"""

from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray

from app.coach.classes import class_of
from app.coach.search.levels import Bits, WeightedSum
from app.coach.tables import french
from app.coach.tables.archive_writer import check_folder_of, pack_keys, write_archive
from app.coach.tables.reached import negatives_that_finish
from app.rules import FRENCH, Position

# These counts are from a program that shares no code with this one. The first is that of the
# positions that can end with one peg on one of the holes. The others are, for some numbers of pegs,
# those of them that the starts reach, counting a position and its mirror image once.
LAST_HOLES, WINNABLE = ("e1", "b4", "e4", "e7"), 3_933_656_917
REACHED = {
    35: 5, 32: 354, 30: 7_882, 28: 117_450, 27: 378_755, 26: 1_080_203, 25: 2_718_646,
    24: 6_036_001,
}  # fmt: skip

STARTS = np.array([Position.without(FRENCH, [hole]).bits for hole in french.STARTS], np.uint64)
_TURNS = french.turns_to_table()[class_of(FRENCH, int(STARTS[0]))]
_images = WeightedSum(np.array([french.key_bits(turn) for turn in _TURNS], np.uint64))


def levels(can_win: Callable[[Bits], NDArray[np.bool_]]) -> Iterator[Bits]:
    """Yield, for 36 pegs and then each fewer, the sorted keys of the positions that keep a win."""
    positions = STARTS
    while True:
        keys, firsts = np.unique(_images(positions).min(axis=0), return_index=True)
        yield keys
        above, below = positions[firsts], []
        for jump in FRENCH.jumps:
            flips = np.uint64(jump.flips)
            after = above[above & flips == np.uint64(jump.needs)] ^ flips
            below.append(after[can_win(after)])
        positions = np.concatenate(below)


def keys_of_table(can_win: Callable[[Bits], NDArray[np.bool_]]) -> Bits:
    counts = range(len(FRENCH.holes) - 1, french.FEWEST_PEGS - 1, -1)
    with click.progressbar(islice(levels(can_win), len(counts)), len(counts), "Playing") as bar:
        by_pegs = dict(zip(counts, bar, strict=True))
    if (found := {pegs: len(by_pegs[pegs]) for pegs in REACHED}) != REACHED:
        raise click.ClickException(f"These are not the known counts: {found}.")
    return np.sort(np.concatenate([keys for pegs, keys in by_pegs.items() if pegs % 2 == 0]))


@click.command()
@click.argument(
    "output", type=click.Path(dir_okay=False, path_type=Path), default=french.FRENCH_PATH
)
def main(output: Path) -> None:
    """Solve the French board, check it against the known counts and write the table."""
    check_folder_of(output)
    negatives = negatives_that_finish(FRENCH, LAST_HOLES, WINNABLE)
    keys = keys_of_table(negatives.holds_negatives_of)
    write_archive(output, french.PIECES, lambda number: pack_keys(keys, number, french.BUCKETS))
    click.echo(f"{len(keys):,} positions, as known, in {output.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()
