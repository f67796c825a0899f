"""Chooses how to answer about a position: from a table if possible, and else by a search."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from app.coach.answer import Answer, Proof, nothing_wins
from app.coach.classes import targets_of
from app.coach.search.beam_widths import ALWAYS_EXACT_PEGS, BeamWidths, always_proved_pegs
from app.coach.search_limit import SearchSlot
from app.coach.tables import Tables, finishes, french
from app.coach.teaching.stored_plans import is_on_stored_plan
from app.rules import FRENCH, ONE_PEG, Game, Goal, Position

if TYPE_CHECKING:
    from app.coach.search.searcher import Searcher


class Solver:
    """Evaluates the positions that a game's start can reach. Each question gets its own solver."""

    def __init__(
        self, tables: Tables, slot: SearchSlot, game: Game, parent: "Solver | None" = None
    ) -> None:
        """If a `parent` is given, this solver's searches count against the parent's budget."""
        self._parent = parent
        self._tables = tables
        self._slot = slot
        self._game = game
        self._goal = game.goal

    def toward(self, goal: Goal) -> "Solver":
        """A solver for another goal. On a drawn board, it shares this one's budget."""
        start = self._game.start
        parent = self if start.board.is_drawn else None
        return Solver(self._tables, self._slot, Game.at(start, goal), parent)

    def afresh(self) -> "Solver":
        """A solver with a budget of its own, which answers as one for a new question would."""
        return Solver(self._tables, self._slot, self._game)

    def look_up(self, position: Position) -> Answer | None:
        """An exact answer from a table or the position's class, or None if it takes a search."""
        classic = self._tables.classic.answer(position, self._goal)
        return classic or self._settled(position, self.known_proof(position))

    def is_known_lost(self, position: Position) -> bool:
        """Whether a table or the position's class proves that it cannot be won."""
        if classic := self._tables.classic.answer(position, self._goal):
            return not classic.outlook.is_winnable(self._goal)
        return self.known_proof(position) is nothing_wins

    def is_known_won(self, position: Position) -> bool:
        """Whether a table or a stored plan has a win from this position."""
        answer = self.look_up(position) or self._planned(position)
        return bool(answer and answer.outlook.is_winnable(self._goal))

    def is_classic(self, position: Position) -> bool:
        """Whether the classic table shows that the classic game can reach this position."""
        return self._tables.classic.answer(position, ONE_PEG) is not None

    def is_always_proved(self, position: Position) -> bool:
        """Whether a search is sure to decide the win, because its proof ignores the budget."""
        return len(position) <= always_proved_pegs(self._game)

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

    @cached_property
    def search(self) -> "Searcher":
        # This import is late so that a server that only plays the classic game never loads NumPy.
        from app.coach.search.budget import budget_for
        from app.coach.search.searcher import Searcher

        budget = self._parent.search.budget if self._parent else budget_for(self._game.board)
        return Searcher(self._goal, self._slot.acquire, always_proved_pegs(self._game), budget)

    def known_proof(self, position: Position) -> Proof | None:
        """A proof for this position and the next ones, if there is one without a search."""
        proof = self.table_proof(position)
        if proof and proof(position.bits) is False:
            return nothing_wins
        # At its last level, a table knows that there is a win. But it does not hold the next
        # positions, so it cannot say which jump keeps the win.
        table = french if position.board is FRENCH else finishes
        return proof if len(position) > table.FEWEST_PEGS else None

    def table_proof(self, position: Position) -> Proof | None:
        """What the position's class, the table of finishes or the French table proves."""
        if not targets_of(position, self._goal):
            return nothing_wins
        return self._tables.finishes.proof(position, self._goal) or self._french_proof(position)

    def _french_proof(self, position: Position) -> Proof | None:
        goal = self._goal
        if goal.pegs > 1 or not (wins := self._tables.french.wins(position)):
            return None
        # The table's wins may end on any hole, and it lacks what no start reaches, won or not.
        trusted = {True: not goal.exactly, False: self._is_reached(position), None: True}
        return lambda bits: verdict if trusted[verdict := wins(bits)] else None

    def _is_reached(self, position: Position) -> bool:
        """Whether a start with one empty hole can reach this position, which has few empty holes.

        It can exactly when the position's negative can be won, by the same jumps in reverse order.
        """
        if len(self._game.start.negative) == 1:
            return True
        from app.coach.search.searcher import Searcher

        answer = Searcher(ONE_PEG).exhaust(position.negative) if position.negative.bits else None
        return answer is not None and answer.outlook.best == 1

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
