"""The course in the form that its pages need: pictures for templates, and data for scripts."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from msgspec import to_builtins

from app.coach.teaching import Package, Plan, jumps_of, stored_plans
from app.content import Lesson, Step, lessons
from app.content.lessons import Part
from app.rules import ENGLISH, Board, Game
from app.web.api import schemas
from app.web.diagrams import Diagram
from app.web.language import gettext as _
from app.web.language import pgettext


class StepPicture(NamedTuple):
    """A diagram that links to a lesson's step, where its position can be played."""

    diagram: Diagram
    lesson: Lesson
    number: int  # of the step, from 1
    package: Package | None = None


def parts() -> dict[Part, tuple[str, str]]:
    """Return the title of each part of the course, and what it teaches."""
    return {
        "classic": (_("The classic game"), _("Win it from memory, on a board with no letters.")),
        "any-start": (_("Any start"), _("Plan a game that you have never seen.")),
        "other-boards": (_("Other boards"), _("Win on the triangle and on the French board.")),
    }


def method() -> Plan:
    """Return the plan that the course teaches for the classic game."""
    return stored_plans(ENGLISH)["d4"]


def boards_of(some: Iterable[Lesson]) -> list[Board]:
    return list(dict.fromkeys(step.puzzle.game.board for lesson in some for step in lesson.steps))


def first_picture(lesson: Lesson) -> StepPicture:
    """Draw a lesson's first step, with the help that the step itself shows."""
    step = lesson.steps[0]
    tinted = lesson.packages and step.fields.shows in ("block", "helper", "jump")
    package = step.stretches[0].package if tinted else None
    jump = step.puzzle.solution[0] if step.fields.shows == "jump" else None
    diagram = Diagram.of(step.puzzle.game.start, jump, package)
    return StepPicture(replace(diagram, colours=step.colours or ()), lesson, 1)


def method_pictures() -> list[StepPicture]:
    """Draw each package of the method, linked to the first step that is played from there."""
    steps = {
        step.puzzle.game.start: (lesson, number)
        for lesson in reversed(lessons())
        for number, step in reversed(list(enumerate(lesson.steps, 1)))
        if step.puzzle.solution
    }
    game, pictures = Game.on(ENGLISH), []
    for jumps, package in method().stretches:
        diagram = Diagram.of(game.position, jumps[0], package)
        pictures.append(StepPicture(diagram, *steps[game.position], package))
        game = game.replay(map(str, jumps))
    return pictures


def method_jumps() -> list[str]:
    return schemas.names(jumps_of(method().stretches))


@cache
def refreshers() -> dict[str, list[object]]:
    """Return the steps that teach each of Practice's refreshers."""
    steps = defaultdict(list)
    for lesson in lessons():
        for step in lesson.steps:
            if refresher := lesson.refresher_of(step):
                steps[refresher].append(to_builtins(schemas.SolvedPuzzle.of(step.puzzle)))
    return steps


def for_script(lesson: Lesson) -> dict[str, object]:
    """Return a lesson in the request's language, as static/js/core/attempt.js reads it."""
    translate = partial(pgettext, "lesson")

    def step_data(step: Step) -> dict[str, object]:
        return {
            **to_builtins(step.fields),
            **{name: translate(text) for name, text in step.fields.texts.items() if text},
            "captions": [translate(caption) for caption in step.fields.captions],
            "shows": step.fields.shows,
            "isExercise": step.fields.is_exercise,
            **to_builtins(schemas.SolvedPuzzle.of(step.puzzle)),
            "packages": to_builtins(schemas.Package.among(step.stretches)),
            "colours": step.colours,
            "refresher": lesson.refresher_of(step),
        }

    index = lessons().index(lesson)
    return {
        "title": f"{index + 1}. {translate(lesson.title)}",
        "summary": translate(lesson.summary),
        "packages": lesson.packages,
        "isMethod": lesson.part == "classic",
        "following": next((later.id for later in lessons()[index + 1 :]), None),
        "steps": list(map(step_data, lesson.steps)),
    }
