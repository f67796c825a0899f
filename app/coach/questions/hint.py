"""The hint and the best line: what to play next, and what to play to the end."""

from itertools import islice
from typing import NamedTuple

from app.coach.answer import Outlook
from app.coach.questions.best_line import Advice, advise, best_jumps
from app.coach.search.beam_widths import BOTH_BEAMS, EXHAUSTIVE
from app.coach.solver import Solver
from app.coach.teaching import Stretch, jumps_of, rest_of_stored_plan
from app.rules import Game, Jump


class Hint(NamedTuple):
    outlook: Outlook
    line: list[Jump]
    planned: list[Stretch]  # on a stored plan, the stretch that is due


def hint(solver: Solver, game: Game) -> Hint:
    """Say what to play next.

    A stored plan gives its next stretch, and a table one jump, since more is cheap to ask for.
    After a search the line goes to the end, since a later search may not find it again. The planner
    is never run, because it takes many times as long as a lookup.
    """
    # The tables are asked even on a stored plan, so that a damaged one is noticed at once.
    answer = solver.look_up(game.position)
    if planned := rest_of_stored_plan(game)[:1]:
        return Hint(Outlook.won(game.goal), jumps_of(planned), planned)
    if answer:
        return Hint(answer.outlook, list(islice(best_jumps(game, answer), 1)), [])
    return Hint(*whole_line(solver, game), [])


def whole_line(solver: Solver, game: Game) -> Advice:
    """The best line found, to the end of the game, however many steps it takes."""
    advice = line_from_start(solver, game) or advise(
        game, solver.answer(game.position, BOTH_BEAMS + EXHAUSTIVE)
    )
    # A line from a table of large positions stops where that table does.
    reached = game.replay(map(str, advice.line))
    rest = whole_line(solver, reached).line if reached.legal_jumps else []
    return Advice(advice.outlook, advice.line + rest)


def line_from_start(solver: Solver, game: Game) -> Advice | None:
    """The rest of the best line from the game's start, if the game has followed it so far.

    One jump later, a beam may fail to find the line that it found from the start. Searching from
    the start again ensures that a player who follows the hints never loses that line.
    """
    played = len(game.jumps)
    if not played or solver.is_always_proved(game.position) or solver.look_up(game.position):
        return None
    outlook, line = advise(Game.at(game.start, game.goal), solver.answer(game.start, BOTH_BEAMS))
    # A table's line may stop at this very position, and then says nothing more.
    if outlook.exact and tuple(line[:played]) == game.jumps and line[played:]:
        return Advice(outlook, line[played:])
    return None
