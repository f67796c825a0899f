"""The course, read from lessons.toml. docs/course.md gives the format."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from app.coach.classes import colourings
from app.coach.teaching import Plan, Stretch, jumps_of, stored_plans, stretches_of
from app.content.puzzle import Puzzle
from app.rules import ENGLISH, ONE_PEG, Game, Goal, Position, board_named

LESSONS_PATH = Path(__file__).with_name("lessons.toml")

Part = Literal["classic", "any-start", "other-boards"]
# How much help a step shows before any is asked for, from least to most.
Shows = Literal["nothing", "name", "block", "helper", "jump"]


class StepFields(msgspec.Struct, tag_field="kind", forbid_unknown_fields=True, kw_only=True):
    """A step as lessons.toml has it. Each kind of step is a subclass, and adds its own fields.

    The page gets all of a step's fields. What it does with them is in static/js/learn/kinds.
    """

    text: str
    won: str = ""
    captions: tuple[str, ...] = ()
    board: str = ENGLISH.id
    start: str = ""
    empty: str = ""
    solution: str = ""
    plan: str = ""
    between: tuple[int, int] | None = None
    turns: int = 0
    shows: Shows = "nothing"
    marked: str = ""
    colours: int | None = None

    @property
    def is_exercise(self) -> bool:
        """Whether the step must be done for its lesson to be done."""
        return True

    @property
    def texts(self) -> dict[str, str]:
        """The fields that hold one text to translate, by name."""
        return {"text": self.text, "won": self.won}

    def read_plan(self) -> Plan:
        """Return the part of a stored plan that the step names, or else its own solution."""
        board = board_named(self.board)
        if self.plan:
            plan = stored_plans(board)[self.plan].image(board.symmetries[self.turns])
            return plan.between(*self.between) if self.between else plan
        if self.start:
            start = Position.of(board, self.start.split())
        else:
            start = Position.without(board, self.empty.split())
        line = Game.at(start).replay(self.solution.split()).jumps
        return Plan(start, list(stretches_of(start, line)))

    def read_puzzle(self, id: str) -> tuple[Puzzle, Sequence[Stretch]]:
        """Return the step's puzzle, and the stretches that its marks are taken from."""
        plan = self.read_plan()
        return Puzzle(id, Game.at(plan.start)), plan.stretches


class Demonstration(StepFields, tag="demonstration", kw_only=True):
    """A board to look at."""

    @property
    def is_exercise(self) -> bool:
        return False


class Point(StepFields, tag="point", kw_only=True):
    """A question whose answer is a hole."""

    answers: str
    wrong: str

    @property
    def texts(self) -> dict[str, str]:
        return {**super().texts, "wrong": self.wrong}


class Draw(StepFields, tag="plan", kw_only=True):
    """A position for which the player draws a plan that wins."""

    begun: str = ""
    optional: bool = False

    @property
    def is_exercise(self) -> bool:
        return not self.optional


class Choose(StepFields, tag="choose", kw_only=True):
    """A full board. The player chooses the empty hole, draws a plan and plays it."""

    then: str

    @property
    def texts(self) -> dict[str, str]:
        return {**super().texts, "then": self.then}


class Play(StepFields, tag="play", kw_only=True):
    """A puzzle to win, with help."""

    anywhere: bool = False
    free: bool = False
    draws: bool = False
    par: bool = False
    new: int | None = None

    def read_puzzle(self, id: str) -> tuple[Puzzle, Sequence[Stretch]]:
        plan = self.read_plan()
        if not plan.stretches:
            raise ValueError(f"step {id} needs a solution, or a plan")
        game = Game.at(plan.start, ONE_PEG if self.anywhere else Goal(plan.end))
        return Puzzle(id, game, solution=tuple(jumps_of(plan.stretches))), plan.stretches


class Memory(Play, tag="memory", kw_only=True):
    """A puzzle to win with no help and no undo."""


class _LessonFields(msgspec.Struct, forbid_unknown_fields=True):
    part: Part
    title: str
    summary: str
    steps: list[Play | Demonstration | Memory | Point | Draw | Choose]
    packages: bool = True


@dataclass(frozen=True)
class Step:
    fields: StepFields
    puzzle: Puzzle
    stretches: Sequence[Stretch]  # the solution, cut into packages and single jumps

    @property
    def colours(self) -> list[list[str]] | None:
        """The holes of each of the three colours, if the step paints its board."""
        diagonals = self.fields.colours
        return None if diagonals is None else colourings(self.puzzle.game.board)[diagonals]


@dataclass(frozen=True)
class Lesson:
    id: str
    part: Part
    title: str
    summary: str
    packages: bool  # whether its help speaks of packages
    steps: Sequence[Step]

    def refresher_of(self, step: Step) -> str | None:
        """Name what Practice brings back once a step is done, if anything.

        That is a package or a stored plan, which the step has the player play whole and unaided.
        The step in which the player plans a start of their own earns the refresher "planning".
        """
        fields = step.fields
        if isinstance(fields, Choose):
            return "planning"
        if not (self.packages and isinstance(fields, Play)) or fields.shows in ("helper", "jump"):
            return None
        if fields.plan and not fields.between:
            return f"{fields.board}:{fields.plan}" if fields.shows == "nothing" else None
        if fields.board != ENGLISH.id:
            return None  # a package is always asked on the board on which it was first taught
        first, *others = step.stretches
        is_whole_and_alone = not (first.jumps_played or others)
        return first.package.kind if first.package and is_whole_and_alone else None

    @property
    def exercises(self) -> list[Step]:
        return [step for step in self.steps if step.fields.is_exercise]

    @property
    def played(self) -> list[Step]:
        """The steps that have jumps to play."""
        return [step for step in self.steps if step.puzzle.solution]


@cache
def lessons() -> list[Lesson]:
    written = msgspec.toml.decode(LESSONS_PATH.read_bytes(), type=dict[str, _LessonFields])
    return [_lesson(id, lesson) for id, lesson in written.items()]


def _lesson(id: str, written: _LessonFields) -> Lesson:
    steps = [
        Step(fields, *fields.read_puzzle(f"{id}-{number}"))
        for number, fields in enumerate(written.steps, 1)
    ]
    return Lesson(id, written.part, written.title, written.summary, written.packages, steps)
