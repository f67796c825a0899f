"""A plan is a win that is cut into stretches, so that a person can remember it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import NamedTuple

from app.coach.teaching.packages import Kind, Package, packages_on
from app.rules import Board, Jump, Position


class Stretch(NamedTuple):
    """One step of a line: the remaining jumps of a package, or a single jump outside any."""

    jumps: Sequence[Jump]
    package: Package | None = None

    @staticmethod
    def of(package: Package) -> "Stretch":
        return Stretch(package.jumps, package)

    @property
    def jumps_played(self) -> int:
        """How many jumps of its package came before this stretch."""
        return len(self.package.jumps) - len(self.jumps) if self.package else 0


def jumps_of(stretches: Iterable[Stretch]) -> list[Jump]:
    return [jump for stretch in stretches for jump in stretch.jumps]


@dataclass(frozen=True)
class Plan:
    start: Position
    stretches: Sequence[Stretch]

    @cached_property
    def end(self) -> Position:
        return reduce(Position.after, jumps_of(self.stretches), self.start)

    @cached_property
    def places(self) -> dict[int, "Place"]:
        """Each position on the way, as bits. A package's jumps may come in any order that works."""
        places, at = dict[int, Place](), self.start
        for index, (jumps, package) in enumerate(self.stretches):
            stages = [at.bits & ~package.area | s for s in package.stages] if package else [at.bits]
            places |= dict.fromkeys(stages, Place(self, index, at.bits))
            at = reduce(Position.after, jumps, at)
        return places

    def image(self, turn: dict[str, str]) -> "Plan":
        """The plan turned or mirrored by one of its board's symmetries."""
        board = self.start.board

        def turned(jumps: Sequence[Jump], package: Package | None) -> Stretch:
            names = [f"{turn[jump.origin]}-{turn[jump.landing]}" for jump in jumps]
            return stretch_from(board, package.kind if package else None, names)

        return Plan(self.start.image(turn), [turned(*stretch) for stretch in self.stretches])

    def between(self, first: int, last: int) -> "Plan":
        """The part that begins after `first` jumps and ends after `last`, even within a package."""
        stretches, played = [], 0
        for jumps, package in self.stretches:
            if inside := jumps[max(0, first - played) : max(0, last - played)]:
                stretches.append(Stretch(inside, package))
            played += len(jumps)
        return Plan(reduce(Position.after, jumps_of(self.stretches)[:first], self.start), stretches)


class Place(NamedTuple):
    """Where a position lies on a plan."""

    plan: Plan
    stretch: int  # the index of the stretch that is due
    began_at: int  # the position before that stretch, as bits

    def rest(self, bits: int) -> list[Stretch]:
        """What is left of the plan, from this place's position."""
        (jumps, package), *later = self.plan.stretches[self.stretch :]
        return [Stretch(package.rest(bits) if package else jumps, package), *later]


def stretch_from(board: Board, kind: Kind | None, jumps: Sequence[str]) -> Stretch:
    if kind:
        return Stretch.of(Package(board, kind, jumps))
    return Stretch(list(map(board.jump, jumps)))


def single_jump(position: Position, jump: Jump) -> Stretch:
    """A jump outside any package. One that leaves the last peg in the centre is called home."""
    board = position.board
    is_home = len(position) == 2 and abs(board.points[jump.landing]) < 0.01
    return stretch_from(board, Kind.HOME if is_home else None, [jump.name])


def stretches_of(position: Position, line: Sequence[Jump]) -> Iterator[Stretch]:
    """Cut a line into the packages that it holds, and single jumps."""
    rest = tuple(line)
    while rest:
        fitting = (p for p in packages_on(position.board) if rest[: len(p.jumps)] == p.jumps)
        package = next(fitting, None)
        stretch = Stretch.of(package) if package else single_jump(position, rest[0])
        yield stretch
        position, rest = reduce(Position.after, stretch.jumps, position), rest[len(stretch.jumps) :]
