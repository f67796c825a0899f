"""Where did my game get worse?"""

from itertools import accumulate, pairwise
from typing import NamedTuple

from app.coach.answer import Outlook
from app.coach.classes import floor_of
from app.coach.search.effort import ALWAYS_EXACT, EXHAUSTIVE, NARROW
from app.coach.sources import Sources
from app.rules import Game, Position


class Review(NamedTuple):
    outlooks: list[Outlook]  # at the start, and after each jump

    @property
    def mistake(self) -> int | None:
        """The first jump after which what had been found is proved out of reach."""
        steps = enumerate(pairwise(self.outlooks))
        return next((i for i, (before, after) in steps if after.at_least > before.best), None)


def review(sources: Sources, game: Game) -> Review:
    history = game.history
    outlooks = _ending(sources, history)
    # Backwards, because later positions are cheaper to prove, and the budget is shared.
    floor = floor_of(game.start, game.goal)
    for position in reversed(history[: -len(outlooks)]):
        best = outlooks[0].best  # the game itself leads there
        if best == floor:
            outlooks.insert(0, Outlook(floor, floor))
        else:
            found = sources.answer(position, NARROW + EXHAUSTIVE).outlook
            outlooks.insert(0, Outlook(min(best, found.best), found.at_least))
    # What is proved out of reach stays so.
    proved = accumulate((outlook.at_least for outlook in outlooks), max)
    return Review([Outlook(o.best, at_least) for o, at_least in zip(outlooks, proved, strict=True)])


def _ending(sources: Sources, history: list[Position]) -> list[Outlook]:
    """Outlooks for the last positions, as many as one complete answer covers; one at least."""
    easy = (
        i for i, at in enumerate(history) if len(at) <= ALWAYS_EXACT or sources.table.answer(at)
    )
    first = next(easy, len(history) - 1)
    answer = sources.answer(history[first], NARROW + EXHAUSTIVE)
    return [answer.outlook, *(answer.outlook_of(position) for position in history[first + 1 :])]
