"""What a source says of a position."""

from collections.abc import Callable
from typing import NamedTuple

from app.rules import Position


class Outlook(NamedTuple):
    best: int  # the pegs left by the best line found
    at_least: int  # proved: no line leaves fewer

    @property
    def exact(self) -> bool:
        return self.best == self.at_least


class Answer(NamedTuple):
    outlook: Outlook
    # The `best` of a later position, given as bits. None is unknown, never lost.
    best_of: Callable[[int], int | None]
    complete: bool  # `best_of` is exact, for every position that can follow

    def outlook_of(self, later: Position) -> Outlook:
        """Only a complete answer knows this."""
        best = self.best_of(later.bits)
        if best is None or not self.complete:
            raise LookupError("the answer does not cover this position")
        return Outlook(best, best)
