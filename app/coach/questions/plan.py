"""The plan: a win in few stretches or, in a game that is lost, the best line found."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from app.coach.answer import Outlook
from app.coach.classes import targets_of
from app.coach.questions.hint import whole_line
from app.coach.solver import Solver
from app.coach.teaching import Plan, Stretch, begun_packages, rest_of_stored_plan, stretches_of
from app.rules import ENGLISH, Board, Game, Goal, Jump, Position, cached_by_board

CENTRE = Goal.of(ENGLISH, ["d4"])


class Planned(NamedTuple):
    outlook: Outlook
    stretches: Sequence[Stretch]


def plan(solver: Solver, game: Game) -> Planned:
    won, is_lost = Outlook.won(game.goal), solver.is_known_lost(game.position)
    # The planner is quicker than any other search, and finds most wins by itself.
    if not is_lost and (stretches := _quick_plan(solver, game)):
        return Planned(won, stretches)
    outlook, line = whole_line(solver, game)
    stretches = _new_plan(game, line) if outlook == won else []
    return Planned(outlook, stretches or list(stretches_of(game.position, line)))


def _quick_plan(solver: Solver, game: Game) -> list[Stretch]:
    """The rest of the plan that the game began on, or else a new one. It may find none.

    The first plan is kept because a new search might choose another, and a player should not have
    to change halfway.
    """
    stored = rest_of_stored_plan(game)
    began_on_stored = bool(rest_of_stored_plan(Game.at(game.start, game.goal)))
    if stored and began_on_stored:
        return stored
    # A question that a table can answer is never refused. Planning takes little work there.
    if not solver.look_up(game.position):
        solver.search.reserve_for(game.position)
    first = None if began_on_stored else _first_plan(game.board, game.start, game.goal)
    if first and (place := first.places.get(game.position.bits)):
        return place.rest(game.position.bits)
    return stored or (_new_plan(game) if game.jumps else [])


def _aim(position: Position, goal: Goal) -> Goal:
    """The goal to plan for, which is the centre of the English board if the class allows it.

    That never costs the win, because only the last jump decides between the centre and an edge.
    """
    is_free = position.board is ENGLISH and not goal.exactly
    return CENTRE if is_free and targets_of(position, CENTRE) else goal


@partial(cached_by_board, maxsize=256)
def _first_plan(board: Board, start: Position, goal: Goal) -> Plan | None:
    from app.coach.teaching.planner import find_plan  # late, because it loads NumPy

    return find_plan(start, _aim(start, goal))


def _new_plan(game: Game, line: Sequence[Jump] = ()) -> list[Stretch]:
    from app.coach.teaching.planner import find_plan

    goal = _aim(game.position, game.goal)
    begun = begun_packages(game)
    if not (found := find_plan(game.position, goal, begun=begun, line=line)):
        return []
    # One jump may begin a package by chance, but two show that the player means it. Finishing that
    # package is then worth one more stretch.
    meant = next((rest for rest in begun if rest.jumps_played > 1), None)
    if meant and found.stretches[0] != meant:
        after = find_plan(Plan(game.position, [meant]).end, goal)
        if after and len(after.stretches) <= len(found.stretches):
            return [meant, *after.stretches]
    return list(found.stretches)
