"""What wins. Nothing else in the program says so."""

from dataclasses import dataclass
from enum import StrEnum

from app.rules.board import Board
from app.rules.position import Position


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    BLOCKED = "blocked"


@dataclass(frozen=True, slots=True)
class Goal:
    """One peg, anywhere."""

    @property
    def pegs(self) -> int:
        """How many a win leaves."""
        return 1

    def is_met_by(self, position: Position) -> bool:
        return len(position) == self.pegs

    def wins_on(self, board: Board) -> list[Position]:
        """Every position that meets it."""
        return [Position(board, bit) for bit in board.bit.values()]

    def status_of(self, position: Position) -> Status:
        # One peg has no legal jump either, so the win is looked for first.
        if self.is_met_by(position):
            return Status.WON
        return Status.PLAYING if position.legal_jumps else Status.BLOCKED


ONE_PEG = Goal()
