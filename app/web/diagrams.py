"""Positions laid out for templates/board.html, and those that the guide shows."""

import cmath
import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby

from app.rules import ENGLISH, Game, Jump, Position


@dataclass(frozen=True)
class Diagram:
    position: Position
    jump: Jump | None = None  # drawn as an arrow
    marks: Mapping[str, Collection[str]] = field(default_factory=dict)  # as in board/marks.js

    @property
    def rows(self) -> list[list[str | None]]:
        """Each row's holes, with None for each half-hole of space, so that all are as wide."""
        board = self.position.board
        across = {hole: round(2 * point.real) for hole, point in board.points.items()}
        left, right = min(across.values()), max(across.values()) + 2
        rows = []
        for _, holes in groupby(board.holes, key=lambda hole: board.cells[hole][1]):
            row: list[str | None] = []
            reached = left
            for hole in holes:
                row += [None] * (across[hole] - reached) + [hole]
                reached = across[hole] + 2
            rows.append(row + [None] * (right - reached))
        return rows

    def classes(self, hole: str) -> str:
        marks = {"full": self.position.pegs, **self.marks}
        return " ".join(["hole", *(name for name, holes in marks.items() if hole in holes)])

    def coordinates(self, hole: str) -> Iterator[tuple[str, str]]:
        """A column's letter goes under its last hole, and a row's number after its last."""
        cells = self.position.board.cells
        x, y = cells[hole]
        if (x, y + 1) not in cells.values():
            yield "under", hole[0]
        if (x + 1, y) not in cells.values():
            yield "after", hole[1:]

    def angle(self, jump: Jump) -> int:
        points = self.position.board.points
        return round(math.degrees(cmath.phase(points[jump.landing] - points[jump.origin]))) % 360


def _steps(start: Position, jumps: str, marked: str = "") -> list[Diagram]:
    """One diagram for each jump, and one of the result. `marked` pegs are followed along."""
    game = Game.at(start).replay(jumps.split())
    follow = tuple(marked.split())
    diagrams = []
    for position, jump in zip(game.history, [*game.jumps, None], strict=True):
        diagrams.append(Diagram(position, jump, {"helper": follow}))
        if jump:
            follow = tuple(jump.landing if hole == jump.origin else hole for hole in follow)
    return diagrams


def _after(jumps: str) -> Position:
    return Game.on(ENGLISH).replay(jumps.split()).position


def _pegs(holes: str) -> Position:
    return Position.of(ENGLISH, holes.split())


DIAGRAMS = {
    "jump": _steps(_after(""), "d2-d4"),
    "endings": [Diagram(_pegs("d4")), Diagram(_after("d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5"))],
    "stranded": _steps(_pegs("d1 d3 d4"), "d4-d2 d1-d3", marked="d1"),
    "inward": _steps(_after("f4-d4 e6-e4"), "g5-e5"),
    "lanes": _steps(_after("d2-d4 d5-d3 b4-d4"), "d3-d5"),
    "last": _steps(_pegs("d2 d3"), "d2-d4"),
    "three": _steps(_pegs("c1 c2 c3 d3"), "d3-b3 c1-c3 b3-d3", marked="d3"),
    "six": _steps(
        _pegs("c1 d1 e1 c2 d2 e2 d3"), "c1-c3 e1-c1 e2-c2 d3-b3 c1-c3 b3-d3", marked="d3"
    ),
    "ell": _steps(
        _pegs("c1 d1 e1 c2 c3 c4 d3"), "d3-b3 c1-c3 e1-c1 c4-c2 c1-c3 b3-d3", marked="d3"
    ),
}
