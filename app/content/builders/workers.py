"""Shares the builders' work on many puzzles among the processor's cores."""

import copyreg
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

import click

from app.rules import Board, Game, board_named

T = TypeVar("T")

# Boards are compared by identity, and each process has its own. So a board is sent as its id.
copyreg.pickle(Board, lambda board: (board_named, (board.id,)))


def in_parallel(work: Callable[[Game], T], games: Sequence[Game], label: str) -> list[T]:
    with (
        ProcessPoolExecutor() as pool,
        click.progressbar(pool.map(work, games), len(games), label) as results,
    ):
        return list(results)
