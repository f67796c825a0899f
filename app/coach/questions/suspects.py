"""The suspects: the holes that may be wrong in a copy of a real English board."""

from typing import NamedTuple

from app.coach.solver import Solver
from app.rules import ENGLISH, Game, Position


class Suspects(NamedTuple):
    reachable: bool | None  # whether the usual start leads here, or None if the coach cannot tell
    holes: list[str]


def suspects(solver: Solver, game: Game) -> Suspects:
    """If the classic game cannot reach the position, find each hole that could be the wrong one."""
    position = game.position
    if position.board is not ENGLISH or not solver.is_classic(Position.usual(ENGLISH)):
        return Suspects(None, [])  # there is no table for this board, or it is damaged
    if solver.is_classic(position):
        return Suspects(True, [])
    changed = {hole: Position(ENGLISH, position.bits ^ bit) for hole, bit in ENGLISH.bit.items()}
    return Suspects(False, [hole for hole, other in changed.items() if solver.is_classic(other)])
