"""The second chance: the nearest position that leads to the game's, and that can still be won."""

from bisect import bisect_left
from typing import NamedTuple

from app.coach.classes import wins_in_class_of
from app.coach.questions.hint import whole_line
from app.coach.search.beam_widths import NARROW_BEAM
from app.coach.solver import Solver
from app.rules import Game, Jump, Position, Status


class SecondChance(NamedTuple):
    start: Position
    jumps: list[Jump]  # from `start` to the game's position
    solution: list[Jump]  # from `start` to the goal


def second_chance(solver: Solver, game: Game) -> SecondChance | None:
    """Put back as few pegs as can be found, which is none if the position can be won as it is."""
    if not wins_in_class_of(game.position, game.goal):
        return None
    return (
        _after_own_jumps(solver, game, len(game.jumps))
        or _nearest(solver, game)
        or _last_known_win(solver, game)
    )


def _nearest(solver: Solver, game: Game) -> SecondChance | None:
    """Go back by any jumps, but no further than to a known win in the game itself."""
    from app.coach.search.way_back import WayBack, line_through  # late, because it loads NumPy

    history = game.history
    for back, starts in enumerate(WayBack(solver.search, game.position, game.goal), 1):
        if starts:
            start = next(filter(solver.is_classic, starts.easiest_first), starts.easiest_first[0])
            return SecondChance(
                start, line_through(start, starts.way), line_through(start, starts.wins)
            )
        played = len(game.jumps) - back
        if played >= 0 and solver.is_known_won(history[played]):
            return _after_own_jumps(solver.afresh(), game, played)
    return None


def _last_known_win(solver: Solver, game: Game) -> SecondChance | None:
    """Go back along the game's own jumps, to a win that a narrow beam finds or to the start."""

    def has_no_known_win(position: Position) -> bool:
        return not solver.answer(position, NARROW_BEAM).outlook.is_winnable(game.goal)

    if not game.jumps:
        return None
    last = bisect_left(game.history[1:-1], True, key=has_no_known_win)
    found = _after_own_jumps(solver.afresh(), game, last)
    if found or last == 0:
        return found
    # A hint's beam has another width, and may miss the win that the narrow one found.
    return _after_own_jumps(solver.afresh(), game, 0)


def _after_own_jumps(solver: Solver, game: Game, played: int) -> SecondChance | None:
    """The position after this many of the game's jumps, if hints would win from there."""
    then = Game.at(game.start, game.goal).replay(map(str, game.jumps[:played]))
    if then.status is Status.BLOCKED or solver.is_known_lost(then.position):
        return None
    line = whole_line(solver, then).line
    if then.replay(map(str, line)).status is not Status.WON:
        return None
    return SecondChance(then.position, list(game.jumps[played:]), line)
