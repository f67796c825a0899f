"""Chooses how to answer about a position: from a table if possible, and else by a search."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from app.coach.answer import Answer, Proof
from app.coach.classes import targets_of
from app.coach.search.beam_widths import ALWAYS_EXACT_PEGS, BeamWidths
from app.coach.search_limit import SearchSlot
from app.coach.tables import Tables
from app.coach.tables.finishes import FEWEST_PEGS
from app.coach.teaching.stored_plans import is_on_stored_plan
from app.rules import Goal, Position

if TYPE_CHECKING:
    from app.coach.search.searcher import Searcher


class Solver:
    """Evaluates positions toward one goal. Each question gets a solver of its own."""

    def __init__(self, tables: Tables, slot: SearchSlot, goal: Goal) -> None:
        self._tables = tables
        self._slot = slot
        self._goal = goal

    def look_up(self, position: Position) -> Answer | None:
        """An exact answer from a table or the position's class, or None if it takes a search."""
        classic = self._tables.classic.answer(position, self._goal)
        return classic or self._settled(position, self.known_proof(position))

    def is_known_lost(self, position: Position) -> bool:
        """Whether a table or the position's class proves that it cannot be won."""
        if classic := self._tables.classic.answer(position, self._goal):
            return not classic.outlook.is_winnable(self._goal)
        return self.known_proof(position) is _nothing_wins

    def complete_answer(self, position: Position) -> Answer | None:
        """An answer that is exact for every later position too, or None if that could be slow."""
        if classic := self._tables.classic.answer(position, self._goal):
            return classic
        small = len(position) <= ALWAYS_EXACT_PEGS and not self._goal.exactly
        return self.search.exhaust(position) if small else None

    def answer(self, position: Position, widths: BeamWidths, proof: Proof | None = None) -> Answer:
        """The best available answer, searching with these beam widths if no table settles it.

        Pass `proof` if the question already has one for this position or an earlier one.
        """
        if classic := self._tables.classic.answer(position, self._goal):
            return classic
        proof = proof or self.known_proof(position)
        lost = proof is not None and proof(position.bits) is False
        known = self._settled(position, proof) or self._planned(position)
        return known or self.search.answer(position, widths, lost=lost)

    @property
    def has_searched(self) -> bool:
        return "search" in vars(self)

    @cached_property
    def search(self) -> "Searcher":
        # This import is late so that a server that only plays the classic game never loads NumPy.
        from app.coach.search.searcher import Searcher

        return Searcher(self._goal, self._slot.acquire)

    def known_proof(self, position: Position) -> Proof | None:
        """A proof for this position and the next ones that needs no search, if there is one.

        It comes from the position's class or from the table of finishes.
        """
        if not targets_of(position, self._goal):
            return _nothing_wins
        proof = self._tables.finishes.proof(position, self._goal)
        if proof and not proof(position.bits):
            return _nothing_wins
        # With exactly FEWEST_PEGS pegs, the table knows that there is a win. But it does not hold
        # the next positions, so it cannot say which jump keeps the win.
        return proof if len(position) > FEWEST_PEGS else None

    def _planned(self, position: Position) -> Answer | None:
        """A win along a stored plan. A small position is left to the search, which says more."""
        is_planned = partial(is_on_stored_plan, position.board, goal=self._goal)
        if len(position) > ALWAYS_EXACT_PEGS and is_planned(position.bits):
            return Answer.won(self._goal, is_planned)
        return None

    def _settled(self, position: Position, proof: Proof | None) -> Answer | None:
        """The exact answer, if the proof alone gives one.

        It does for a win, and for an exact goal that is missed. In a lost game toward one peg
        anywhere, a search still has to find how few pegs can be left.
        """
        winnable = proof(position.bits) if proof else None
        if proof and winnable:
            return Answer.won(self._goal, proof)
        return Answer.missed(self._goal) if winnable is False and self._goal.exactly else None


def _nothing_wins(bits: int) -> bool:
    return False
