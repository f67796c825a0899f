"""Packages for the naive engine. They are described by geometry, and not copied from the method.

Each shape lies round a pivot, the hole that the helper jumps over. `along` is the direction of the
helper's first jump or its opposite, and `across` is any other direction.
"""

from functools import cache
from itertools import product
from typing import NamedTuple

from tests import naive


class Package(NamedTuple):
    kind: str
    jumps: list[str]
    block: frozenset[str]
    helper: str


def _shapes(side):
    """Each kind's jumps and block, as (along, across). `side` is where the helper stands."""
    out, back = ((side, 0), (-side, 0)), ((-side, 0), (side, 0))
    far = ((0, 2), (0, 0))
    line = [(0, 0), (0, 1), (0, 2)]
    yield "three", [out, far, back], line
    fill = [((2, 2), (0, 2)), ((2, 1), (0, 1))]
    yield "six", [far, *fill, out, far, back], list(product(range(3), (1, 2)))
    ends = [((2, 2), (0, 2)), ((0, -1), (0, 1))]
    yield "ell", [out, far, *ends, far, back], [*line, (0, -1), (1, 2), (2, 2)]


@cache
def placed(board):
    """Every package that fits on a board."""
    steps, holes, found = naive.BOARDS[board].steps, set(naive.holes(board)), []
    for pivot, along, across, side in product(sorted(holes), steps, steps, (1, -1)):
        if along[0] * across[1] == along[1] * across[0]:
            continue

        def name(cell, pivot=pivot, along=along, across=across):
            x, y = (cell[0] * a + cell[1] * b for a, b in zip(along, across, strict=True))
            return f"{chr(ord(pivot[0]) + x)}{int(pivot[1]) + y}"

        for kind, jumps, block in _shapes(side):
            if {name(cell) for jump in jumps for cell in jump} <= holes:
                names = [f"{name(origin)}-{name(landing)}" for origin, landing in jumps]
                found.append(Package(kind, names, frozenset(map(name, block)), name((side, 0))))
    return found


def playable(board, pegs):
    """The packages that can be played from a position."""

    def is_playable(package):
        try:
            return naive.play(board, pegs, package.jumps) == pegs - package.block
        except KeyError:
            return False

    return [package for package in placed(board) if package.block <= pegs and is_playable(package)]


def fewest_steps(board, pegs):
    """The fewest packages and single jumps that leave one peg, or None if nothing does."""
    steps, level = 0, {frozenset(pegs)}
    while level and all(len(at) > 1 for at in level):
        by_jump = {after for at in level for after in naive.moves(board, at).values()}
        level = by_jump | {at - package.block for at in level for package in playable(board, at)}
        steps += 1
    return steps if level else None
