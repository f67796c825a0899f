"""The finishes: the holes on which the last peg of a start can stand."""

from app.coach.classes import targets_of
from app.coach.search.beam_widths import BOTH_BEAMS, EXHAUSTIVE, NARROW_BEAM, TINY_WIDTH, BeamWidths
from app.coach.solver import Solver
from app.rules import ONE_PEG, Game, Goal


def finishes(solver: Solver, game: Game) -> dict[str, bool | None]:
    """Whether the last peg can stand on each hole that the start's class allows.

    Every hole gets a narrow beam before any gets more, because they may share one budget.
    """
    start = game.start
    goals = {last.pegs[0]: Goal(last) for last in targets_of(start, ONE_PEG)}
    passes: list[BeamWidths] = [(TINY_WIDTH,)] if start.board.is_drawn else []
    passes += [NARROW_BEAM, BOTH_BEAMS + EXHAUSTIVE]
    found: dict[str, bool | None] = dict.fromkeys(goals)
    for widths in passes:
        for hole in [hole for hole, verdict in found.items() if verdict is None]:
            toward = solver.toward(goals[hole])
            # From a start with one empty hole, a proof is either small or soon given up.
            is_quick = toward.is_always_proved(start) or len(start.negative) == 1
            if is_quick or None not in widths:
                found[hole] = toward.answer(start, widths).outlook.is_winnable(goals[hole])
    return found
