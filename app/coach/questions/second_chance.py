"""The second chance: the nearest position that leads to the game's, and that can still be won."""

from bisect import bisect_left
from typing import NamedTuple

from app.coach.classes import wins_in_class_of
from app.coach.questions.hint import whole_line
from app.coach.search.beam_widths import BOTH_BEAMS, EXHAUSTIVE, NARROW_BEAM
from app.coach.solver import Solver
from app.rules import Game, Jump, Position, Status


class SecondChance(NamedTuple):
    start: Position
    jumps: list[Jump]  # from `start` to the game's position
    solution: list[Jump]  # from `start` to the goal


def second_chance(solver: Solver, game: Game) -> SecondChance | None:
    if not wins_in_class_of(game.position, game.goal):
        return None
    played = len(game.jumps)
    return _from_own_game(solver, game, played) or _nearest(solver, game) or _fallback(solver, game)


def _nearest(solver: Solver, game: Game) -> SecondChance | None:
    from app.coach.search.way_back import line_through, way_back

    if not (found := way_back(solver.search, game.position, game.goal, 64)):
        return None
    starts, way, wins = found
    start = next(filter(solver.is_classic, starts), starts[0])
    return SecondChance(start, line_through(start, way), line_through(start, wins))


def _fallback(solver: Solver, game: Game) -> SecondChance | None:
    solver = solver.afresh()
    wins = lambda at: solver.answer(at, NARROW_BEAM).outlook.is_winnable(game.goal)
    last = bisect_left(game.history[1:-1], True, key=lambda at: not wins(at))
    return _from_own_game(solver, game, last) if game.jumps else None


def _from_own_game(solver: Solver, game: Game, played: int) -> SecondChance | None:
    then = Game.at(game.start, game.goal).replay(map(str, game.jumps[:played]))
    if then.status is Status.BLOCKED or solver.is_known_lost(then.position):
        return None
    outlook, line = whole_line(solver, then)
    if not outlook.is_winnable(game.goal):
        return None
    return SecondChance(then.position, list(game.jumps[played:]), line)
