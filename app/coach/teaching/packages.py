"""Packages: short sequences of jumps that clear a block and leave every other peg in place.

Berlekamp, Conway and Guy call them purges in *Winning Ways*.
"""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cached_property
from itertools import permutations

from app.rules import ENGLISH, Board, Jump, Position, cached_by_board
from app.rules.board import DIAGONAL, SQUARE


class Kind(StrEnum):
    THREE = "three"
    SIX = "six"
    ELL = "ell"
    HOME = "home"  # a last jump into the centre, which needs no helper


# Each shape at one place on the English board. The helper of a Six or an L may stand on either side
# of the hole that it jumps over. static/js/core/shapes.js has the same list.
SHAPES = [
    (Kind.THREE, "b4-d4 c2-c4 d4-b4"),
    (Kind.SIX, "a5-c5 a3-a5 b3-b5 c6-c4 a5-c5 c4-c6"),
    (Kind.SIX, "a5-c5 a3-a5 b3-b5 c4-c6 a5-c5 c6-c4"),
    (Kind.ELL, "d3-f3 e1-e3 c1-e1 e4-e2 e1-e3 f3-d3"),
    (Kind.ELL, "f3-d3 e1-e3 c1-e1 e4-e2 e1-e3 d3-f3"),
]


def footprint_of(jumps: Iterable[Jump]) -> tuple[int, int, int]:
    """Return three sets of holes, as bits.

    `area` has the holes that the jumps touch. `needs` has those of them that must hold a peg before
    the first jump, and `flips` those that have changed after the last.
    """
    area = needs = flips = 0
    for jump in jumps:
        needs |= jump.needs & ~area
        area |= jump.flips
        flips ^= jump.flips
    return area, needs, flips


class Package:
    """A package at one place on a board.

    It borrows a peg from outside its block, the helper, and its last jump puts that peg back.
    """

    def __init__(self, board: Board, kind: Kind, jumps: Iterable[str]) -> None:
        self.board, self.kind = board, kind
        self.jumps = tuple(map(board.jump, jumps))
        self.area, self.needs, self.flips = footprint_of(self.jumps)

    @cached_property
    def block(self) -> list[str]:
        return Position(self.board, self.needs & self.flips).pegs

    @property
    def helper(self) -> tuple[str, str] | None:
        """The hole where the helper starts and ends, and the hole where it waits in between."""
        last = self.jumps[-1]
        return None if self.kind is Kind.HOME else (last.landing, last.origin)

    @cached_property
    def stages(self) -> dict[int, tuple[Jump, ...]]:
        """Maps the pegs in the package's area, at each stage, to the jumps still to play.

        It covers the start, and every stage on the way in any order of jumps that works.
        """
        stages: dict[int, tuple[Jump, ...]] = {}

        def finish(bits: int, left: tuple[Jump, ...]) -> tuple[Jump, ...] | None:
            for n, jump in enumerate(() if bits in stages else left):
                if bits & jump.flips == jump.needs:
                    rest = finish(bits ^ jump.flips, left[:n] + left[n + 1 :])
                    if rest is not None:
                        stages.setdefault(bits, (jump, *rest))
            return stages.get(bits) if left else ()

        finish(self.needs, self.jumps)
        return stages

    def rest(self, bits: int) -> tuple[Jump, ...]:
        return self.stages[bits & self.area]


@cached_by_board
def packages_on(board: Board) -> list[Package]:
    """Every placement of the shapes on a board: largest first, then outermost first."""
    placed = [
        Package(board, kind, jumps) for kind, shape in SHAPES for jumps in _placements(board, shape)
    ]

    def outward(package: Package) -> float:
        return round(sum(abs(board.points[hole]) ** 2 for hole in package.block), 3)

    return sorted(placed, key=lambda package: (-len(package.jumps), -outward(package)))


def _placements(board: Board, shape: str) -> Iterator[list[str]]:
    """Yield a shape's jumps wherever it fits, laid along any two of the board's directions.

    Diagonals are left out, because a shape that is sheared along one is hard to recognise.
    """
    steps = SQUARE.steps if board.lattice is DIAGONAL else board.lattice.steps
    hole_at = {cell: hole for hole, cell in board.cells.items()}
    names = {jump.name for jump in board.jumps}
    cells = [ENGLISH.cells[hole] for hole in shape.replace("-", " ").split()]
    offsets = [(x - cells[0][0], y - cells[0][1]) for x, y in cells]
    for (ax, ay), (bx, by) in permutations(steps, 2):
        if (ax, ay) == (-bx, -by):
            continue
        laid = [(i * ax + j * bx, i * ay + j * by) for i, j in offsets]
        for x, y in hole_at:
            if all((x + dx, y + dy) in hole_at for dx, dy in laid):
                holes = [hole_at[x + dx, y + dy] for dx, dy in laid]
                jumps = ["-".join(holes[n : n + 2]) for n in range(0, len(holes), 2)]
                if names.issuperset(jumps):  # a hole to jump over may be missing
                    yield jumps
