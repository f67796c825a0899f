"""What the coach knows about a position."""

from typing import NamedTuple, Protocol


class Outlook(NamedTuple):
    best: int  # the pegs left by the best line found
    at_least: int  # proved: no line leaves fewer

    @property
    def exact(self) -> bool:
        return self.best == self.at_least


class Values(Protocol):
    """The table, or what a search found."""

    def best(self, bits: int) -> int | None:
        """The pegs left by the best line known from here. None is unknown, never lost."""


class Study(NamedTuple):
    """A position's outlook, with the values that lead along its best line."""

    outlook: Outlook
    values: Values
    complete: bool  # the values are exact, for every position that follows this one

    def after(self, bits: int) -> Outlook:
        """The outlook of a later position, which only a complete study knows."""
        best = self.values.best(bits)
        if best is None or not self.complete:
            raise LookupError("the study does not cover this position")
        return Outlook(best, best)


# How hard to search: beam widths to try in turn, until one gives a proof. None is no limit.
Plan = tuple[int | None, ...]
EXHAUSTIVE: Plan = (None,)
NARROW: Plan = (300,)
BEAMS: Plan = (*NARROW, 4000)

# So few pegs are always searched to the end, whatever it costs. It costs little.
ALWAYS_EXACT = 16
