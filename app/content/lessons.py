"""The course, read from lessons.toml. docs/course.md says how to write a lesson."""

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


class StepFields(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A step as lessons.toml has it. The page gets every field that is set."""

    kind: Literal["play", "memory", "point", "plan", "choose", "demonstration"]
    text: str  # two sentences at most, which must fit a screen of 320 by 568
    won: str = ""  # what to say in place of "Well done"
    captions: tuple[str, ...] = ()  # what to say before each jump but the first
    # The help that is on show before any is asked for. Only a lesson's first step shows the jump.
    shows: Literal["nothing", "name", "block", "helper", "jump"] = "nothing"
    marked: str = ""
    colours: int | None = None  # 0 or 1, for the direction of the diagonals to paint

    board: str = ENGLISH.id
    start: str = ""  # the holes that hold a peg
    empty: str = ""  # or those that do not
    solution: str = ""  # in a `point` step, it only says which package to mark
    plan: str = ""  # in place of those three, the stored plan that begins with this hole empty
    between: tuple[int, int] | None = None  # (6, 12) is that plan's 7th jump to its 12th
    turns: int = 0  # the symmetry to apply to it: 1 to 3 are quarter turns, 4 to 7 mirrored too

    # In a `play` or a `memory` step:
    anywhere: bool = False  # one peg anywhere wins, and not just the solution's last position
    free: bool = False  # the player is meant to find a plan of their own
    draws: bool = False  # they are asked to draw it first, but can play without
    par: bool = False  # the moves are counted, and compared with the solution's
    new: int | None = None  # only this many of the first jumps get the help that `shows` names

    # In a `point` step:
    answers: str = ""  # every hole that is right, with the one that the course teaches first
    wrong: str = ""  # the rule to give after a wrong one

    # In a `plan` step:
    begun: str = ""  # the blocks that the plan begins with, divided by commas
    optional: bool = False  # the lesson is done without this step

    then: str = ""  # in a `choose` step, the text of the planning that follows

    @property
    def is_exercise(self) -> bool:
        """Whether the step must be done for its lesson to be done."""
        return self.kind != "demonstration" and not self.optional

    @property
    def texts(self) -> dict[str, str]:
        """The fields that hold one text to translate, by name."""
        return {"text": self.text, "won": self.won, "wrong": self.wrong, "then": self.then}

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


class _LessonFields(msgspec.Struct, forbid_unknown_fields=True):
    part: Part
    title: str
    summary: str
    steps: list[StepFields]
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
        if fields.kind == "choose":
            return "planning"
        if not (self.packages and step.puzzle.solution) or fields.shows in ("helper", "jump"):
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
    steps = [_step(f"{id}-{number}", fields) for number, fields in enumerate(written.steps, 1)]
    return Lesson(id, written.part, written.title, written.summary, written.packages, steps)


def _step(id: str, fields: StepFields) -> Step:
    plan = fields.read_plan()
    if fields.kind not in ("play", "memory"):
        return Step(fields, Puzzle(id, Game.at(plan.start)), plan.stretches)
    if not plan.stretches:
        raise ValueError(f"step {id} needs a solution, or a plan")
    game = Game.at(plan.start, ONE_PEG if fields.anywhere else Goal(plan.end))
    return Step(fields, Puzzle(id, game, solution=tuple(jumps_of(plan.stretches))), plan.stretches)
