"""The geometry of a board: its holes, jumps and symmetries, computed once from its picture."""

import cmath
import math
import re
from dataclasses import dataclass
from functools import cached_property
from string import ascii_lowercase

from app.rules.errors import Cause, IllegalJump, Malformed
from app.rules.matcher import Matcher

MAX_HOLES = 64  # the search holds a position in one machine word
_JUMP_NAME = re.compile(r"([a-z][0-9]{1,2})-([a-z][0-9]{1,2})")

Cell = tuple[int, int]  # a column and a row


@dataclass(frozen=True)
class Lattice:
    """How a board's holes are laid out, and so in which directions a peg can jump."""

    name: str
    steps: tuple[tuple[int, int], ...]  # from a hole to each neighbour, in columns and rows
    row_step: complex  # on the page, from a hole to the next in its column; 1j is straight down


SQUARE = Lattice("square", ((0, -1), (-1, 0), (1, 0), (0, 1)), 1j)
TRIANGULAR = Lattice("triangular", (*SQUARE.steps, (-1, -1), (1, 1)), cmath.rect(1, math.tau / 3))
DIAGONAL = Lattice("diagonal", (*TRIANGULAR.steps, (1, -1), (-1, 1)), 1j)


@dataclass(frozen=True, slots=True, eq=False)
class Jump:
    """One peg jumps over another. It is legal in a position if `bits & flips == needs`."""

    name: str
    origin: str
    over: str
    landing: str
    needs: int  # the bits of the two holes that must hold a peg
    flips: int  # the bits of all three holes, each of which the jump changes

    def __str__(self) -> str:
        return self.name


class Board:
    """A board, built from a picture of its usual start: `X` is a peg, and `.` an empty hole.

    Holes are counted row by row, and hole *i* is bit *i* of a position.

    - `name` is shown to players. It is in English, and the catalogues translate it. A board that
      a player has drawn has none.
    - `aliases` are what a pasted text may call the board, besides its id and its name. Case and
      accents do not matter. The words of an alias may come in any order, and each may be the
      beginning of a longer word, so "europ" covers both "European" and "européen".
    - `is_round` says that the board is drawn on a disc. Otherwise the wood follows its holes.
    - `unwinnable_starts` lists the holes from which, as the only empty one, the coach finds no win
      although the position's class allows one. Of mirror images, list the first.
    """

    def __init__(
        self,
        id: str,
        lattice: Lattice,
        *rows: str,
        name: str = "",
        aliases: tuple[str, ...] = (),
        is_round: bool = False,
        unwinnable_starts: tuple[str, ...] = (),
    ) -> None:
        names = {
            (column, row): f"{ascii_lowercase[column]}{row + 1}"
            for row, marks in enumerate(rows)
            for column, mark in enumerate(marks)
            if mark != " "
        }
        if len(names) > MAX_HOLES:
            raise ValueError(f"{id} has {len(names)} holes; a board can have {MAX_HOLES}")
        self.id = id
        self.name = name
        self.is_drawn = not name
        self.aliases = aliases
        self.is_round = is_round
        self.unwinnable_starts = unwinnable_starts
        self.lattice = lattice
        self.height = len(rows)
        self.holes = tuple(names.values())
        self.cells = {hole: cell for cell, hole in names.items()}
        self.bit = {hole: 1 << index for index, hole in enumerate(self.holes)}
        self.usual_start = sum(
            self.bit[hole] for (x, y), hole in names.items() if rows[y][x] == "X"
        )

        places = {hole: x + y * lattice.row_step for (x, y), hole in names.items()}
        middle = sum(places.values()) / len(places)
        # Each hole's place on the page, measured from the middle. Neighbours are 1 apart.
        self.points = {hole: place - middle for hole, place in places.items()}

        self.jumps = tuple(
            self._make_jump(hole, names[x + dx, y + dy], names[x + 2 * dx, y + 2 * dy])
            for (x, y), hole in names.items()
            for dx, dy in lattice.steps
            if (x + dx, y + dy) in names and (x + 2 * dx, y + 2 * dy) in names
        )
        self._by_name = {jump.name: jump for jump in self.jumps}
        self.symmetries = self._find_symmetries()

    def __repr__(self) -> str:
        return f"<Board {self.id}>"

    @property
    def distinct_holes(self) -> list[str]:
        """One hole, the first, from each set of holes that are mirror images of one another."""
        return [
            hole
            for hole in self.holes
            if all(self.bit[hole] <= self.bit[turn[hole]] for turn in self.symmetries)
        ]

    def jump(self, text: str) -> Jump:
        """The jump with a name like `d2-d4`, legal or not. If there is none, the error says why."""
        if jump := self._by_name.get(text):
            return jump
        if not (match := _JUMP_NAME.fullmatch(text)):
            raise Malformed(Cause.NOT_A_JUMP, text)
        for hole in match.groups():
            if hole not in self.bit:
                raise IllegalJump(Cause.NO_SUCH_HOLE, hole)
        raise IllegalJump(self._why_no_jump(*match.groups()), text)

    @cached_property
    def legal_jumps(self) -> Matcher[Jump]:
        """A function that gives the legal jumps of a position's bits."""
        return Matcher(len(self.holes), [(jump.flips, jump.needs, jump) for jump in self.jumps])

    def _why_no_jump(self, origin: str, landing: str) -> Cause:
        (x, y), (to_x, to_y) = self.cells[origin], self.cells[landing]
        apart = max(abs(to_x - x), abs(to_y - y))
        if all((x + apart * dx, y + apart * dy) != (to_x, to_y) for dx, dy in self.lattice.steps):
            return Cause.NOT_IN_LINE
        causes = {0: Cause.SAME_HOLE, 1: Cause.SIDE_BY_SIDE, 2: Cause.NO_HOLE_BETWEEN}
        return causes.get(apart, Cause.TOO_FAR)

    def _make_jump(self, origin: str, over: str, landing: str) -> Jump:
        needs = self.bit[origin] | self.bit[over]
        return Jump(f"{origin}-{landing}", origin, over, landing, needs, needs | self.bit[landing])

    def _find_symmetries(self) -> tuple[dict[str, str], ...]:
        """Every rotation and reflection that leaves the board the same, the identity first."""

        # Points are compared after rounding. They are measured from the average of the holes, so
        # the scale is a multiple of their number. Otherwise a coordinate could end in exactly .5,
        # and a tiny error would decide which way it is rounded.
        scale = 1000 * len(self.holes)

        def snap(point: complex) -> tuple[int, int]:
            return round(point.real * scale), round(point.imag * scale)

        hole_at = {snap(point): hole for hole, point in self.points.items()}
        found = []
        for mirrored in (False, True):
            # Twelfths of a turn cover a square's quarter turns and a triangle's sixths.
            for turn in (cmath.rect(1, math.tau * twelfth / 12) for twelfth in range(12)):
                images = {
                    hole: snap(turn * (point.conjugate() if mirrored else point))
                    for hole, point in self.points.items()
                }
                if all(image in hole_at for image in images.values()):
                    found.append({hole: hole_at[image] for hole, image in images.items()})
        return tuple(found)
