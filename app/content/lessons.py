"""The course, read from lessons.toml. docs/course.md gives the format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from app.coach.classes import colourings
from app.coach.teaching import METHOD, Stretch, stretches_of
from app.content.puzzle import Puzzle
from app.rules import ENGLISH, ONE_PEG, Game, Goal, Position, board_named

LESSONS_PATH = Path(__file__).with_name("lessons.toml")

Shows = Literal["memory", "nothing", "name", "block", "helper", "jump"]


@dataclass(frozen=True)
class Step:
    puzzle: Puzzle  # with no solution, it is a demonstration: only to be looked at
    text: Mapping[str, str]
    captions: Sequence[Mapping[str, str]]  # in its place, after each jump of the solution
    won: Mapping[str, str]  # if there is more to say than "Well done"
    shows: Shows  # before any help is asked for
    stretches: list[Stretch]  # the solution, in its packages
    colours: list[list[str]] | None
    marked: list[str]


@dataclass(frozen=True)
class Lesson:
    id: str
    title: Mapping[str, str]
    summary: Mapping[str, str]
    packages: bool  # whether its help speaks of them
    steps: list[Step]

    @property
    def played(self) -> list[Step]:
        return [step for step in self.steps if step.puzzle.solution]


class _WrittenStep(msgspec.Struct, forbid_unknown_fields=True):
    text: dict[str, str]
    captions: tuple[dict[str, str], ...] = ()
    won: dict[str, str] = msgspec.field(default_factory=dict)
    board: str = ENGLISH.id
    start: str = ""
    empty: str = ""
    solution: str = ""
    method: tuple[int, int] | None = None
    turns: int = 0
    anywhere: bool = False
    shows: Shows = "nothing"
    colours: int | None = None
    marked: str = ""


class _WrittenLesson(msgspec.Struct, forbid_unknown_fields=True):
    title: dict[str, str]
    summary: dict[str, str]
    steps: list[_WrittenStep]
    packages: bool = True


@cache
def lessons() -> list[Lesson]:
    written = msgspec.toml.decode(LESSONS_PATH.read_bytes(), type=dict[str, _WrittenLesson])
    return [_lesson(id, lesson) for id, lesson in written.items()]


def _lesson(id: str, written: _WrittenLesson) -> Lesson:
    steps = [_step(f"{id}-{n}", step) for n, step in enumerate(written.steps, 1)]
    return Lesson(id, written.title, written.summary, written.packages, steps)


def _step(id: str, written: _WrittenStep) -> Step:
    before, jumps = _lead_in(written)
    end = before.replay(jumps)
    solution = end.jumps[len(before.jumps) :]
    goal = Goal(end.position) if solution and not written.anywhere else ONE_PEG
    # Jumps before the start tell which package a step begins in the middle of.
    stretches = stretches_of(Game(before.start, goal, before.jumps, before.position), solution)
    return Step(
        Puzzle(id, Game.at(before.position, goal), solution=solution),
        written.text,
        written.captions,
        written.won,
        written.shows,
        list(stretches),
        None if written.colours is None else colourings(before.board)[written.colours],
        written.marked.split(),
    )


def _lead_in(written: _WrittenStep) -> tuple[Game, list[str]]:
    """A game that has reached the step's start, and the jumps that solve it from there."""
    if written.method:
        turn, (first, last) = ENGLISH.symmetries[written.turns], written.method
        jumps = [str(jump) for it in METHOD for jump in it.image(ENGLISH, turn).jumps]
        return Game.on(ENGLISH).replay(jumps[:first]), jumps[first:last]
    board = board_named(written.board)
    if written.empty:
        start = Position.without(board, written.empty.split())
    else:
        start = Position.of(board, written.start.split())
    return Game.at(start), written.solution.split()
