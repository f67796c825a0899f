"""Looking back over a game: where did it get worse?"""

from itertools import accumulate, pairwise
from typing import NamedTuple

from app.coach.answer import ALWAYS_EXACT, EXHAUSTIVE, NARROW, Outlook
from app.coach.classes import floor_of
from app.coach.sources import Inquiry
from app.rules import Game, Position


class Review(NamedTuple):
    outlooks: list[Outlook]  # at the start, and after each jump

    @property
    def mistake(self) -> int | None:
        """The first jump after which what had been found is proved out of reach."""
        steps = enumerate(pairwise(self.outlooks))
        return next((i for i, (before, after) in steps if after.at_least > before.best), None)


def review(inquiry: Inquiry, game: Game) -> Review:
    history = game.history
    outlooks = _ending(inquiry, history)
    # Backwards, because later positions are cheaper to prove, and the budget is shared.
    floor = floor_of(game.start, game.goal)
    for position in reversed(history[: -len(outlooks)]):
        best = outlooks[0].best  # the game itself leads there
        if best == floor:
            outlooks.insert(0, Outlook(floor, floor))
        else:
            found = inquiry.study(position, NARROW + EXHAUSTIVE).outlook
            outlooks.insert(0, Outlook(min(best, found.best), found.at_least))
    # What is proved out of reach stays so.
    proved = accumulate((outlook.at_least for outlook in outlooks), max)
    return Review([Outlook(o.best, at_least) for o, at_least in zip(outlooks, proved, strict=True)])


def _ending(inquiry: Inquiry, history: list[Position]) -> list[Outlook]:
    """Outlooks for the last positions, as many as one complete study covers; one at least."""
    easy = (i for i, at in enumerate(history) if len(at) <= ALWAYS_EXACT or inquiry.look_up(at))
    first = next(easy, len(history) - 1)
    study = inquiry.study(history[first], NARROW + EXHAUSTIVE)
    return [study.outlook, *(study.after(position.bits) for position in history[first + 1 :])]
