"""The shortest win: the fewest moves from a position. One peg's jumps in a row are one move."""

from contextlib import suppress
from typing import NamedTuple

from app.coach.questions.hint import whole_line
from app.coach.search.beam_widths import ALWAYS_EXACT_PEGS
from app.coach.solver import Solver
from app.rules import Game, Status

# How many positions the beams may keep in all, over all their levels.
BEAM_POSITIONS = 110_000
# Proofs get only this share of the usual budget, because counting moves takes longer for each
# position, and the beams may still have to run afterwards.
PROOF_SHARE = 0.4


class Shortest(NamedTuple):
    won: Game | None  # it starts at the position that was asked about
    proved: bool  # no win has fewer moves or, if none was found, there is no win


def shortest(solver: Solver, game: Game, known: Game | None = None) -> Shortest:
    """Pass `known` if a win from the game's position is at hand, so that the answer is no worse."""
    # These imports are late, because they load NumPy.
    from app.coach.search import fewest_moves
    from app.coach.search.budget import OverBudget

    puzzle, position = Game.at(game.position, game.goal), game.position
    if puzzle.status is Status.WON:
        return Shortest(puzzle, proved=True)
    if not puzzle.legal_jumps or solver.is_known_lost(position):
        return Shortest(None, proved=True)

    search = solver.search
    search.budget.reduce_to(PROOF_SHARE)
    # In a large position, a hint's search comes first. It is much cheaper, and it may prove that
    # there is no win, or find one that the searches below would miss.
    if not known and (len(position) > ALWAYS_EXACT_PEGS or game.board.is_drawn):
        outlook, line = whole_line(solver, game)
        if outlook.is_winnable(game.goal) is False:
            return Shortest(None, proved=True)
        known = puzzle.replay(map(str, line)) if outlook.is_winnable(game.goal) else None

    with suppress(OverBudget):
        won = fewest_moves.proved_shortest(puzzle, walk=search.levels_in_budget)
        return Shortest(won, proved=True)

    levels = fewest_moves.beam_count(puzzle) * (len(position) - game.goal.pegs)
    width = search.budget.affordable(BEAM_POSITIONS // levels, levels)
    found = fewest_moves.shortest_by_beam(puzzle, width, search.levels) if width else None
    wins = filter(None, [known, found])
    return Shortest(min(wins, key=lambda won: won.moves, default=None), proved=False)
