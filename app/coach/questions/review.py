"""The review: the outlook at every point of a game, and the jump where it got worse."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from app.coach.answer import Outlook
from app.coach.classes import targets_of
from app.coach.questions.hint import hint
from app.coach.search.beam_widths import NARROW_BEAM
from app.coach.solver import Solver
from app.rules import Game, Status


class Review(NamedTuple):
    outlooks: list[Outlook]  # at the start, and after each jump

    @property
    def mistake(self) -> int | None:
        """The index of the first jump that is proved to have made the outlook worse."""
        steps = enumerate(pairwise(self.outlooks))
        return next((i for i, (before, after) in steps if after.at_least > before.best), None)


def review(solver: Solver, game: Game) -> Review:
    """All positions share one budget, so it goes first to the win and then to counting pegs."""
    outlooks = _consistent(_without_budget(solver, game))
    outlooks = _consistent(_with_wins_proved(solver, game, outlooks))
    outlooks = _consistent(_with_pegs_counted(solver, game, outlooks))
    return Review(_consistent(_with_hints_at_first_mistake(solver, game, outlooks)))


def _consistent(outlooks: list[Outlook]) -> list[Outlook]:
    """What a later position can reach, an earlier one can; what it cannot, no later one can."""
    bests = reversed(list(accumulate((outlook.best for outlook in reversed(outlooks)), min)))
    bounds = accumulate((outlook.at_least for outlook in outlooks), max)
    return list(map(Outlook, bests, bounds))


def _without_budget(solver: Solver, game: Game) -> list[Outlook]:
    """What tables, small searches and narrow beams can tell, working backwards from the end."""
    history, outlooks = game.history, _ending(solver, game)
    # The fewest pegs that the start's class allows.
    floor = game.goal.pegs + (not targets_of(game.start, game.goal))
    for position in reversed(history[: len(history) - len(outlooks)]):
        if outlooks and outlooks[0].best == floor:  # the game's own jumps lead to the best result
            outlooks.insert(0, Outlook(floor, floor))
        else:
            answer = solver.answer(position, NARROW_BEAM, solver.table_proof(position))
            outlooks.insert(0, answer.outlook)
    return outlooks


def _with_wins_proved(solver: Solver, game: Game, outlooks: list[Outlook]) -> list[Outlook]:
    """Make one proof, from the first undecided position where that fits. It covers all the rest."""
    history, goal = game.history, game.goal
    for first, outlook in enumerate(outlooks):
        if outlook.is_winnable(goal) is None and (proof := solver.search.prove(history[first])):
            return outlooks[:first] + [
                Outlook.won(goal)
                if proof(position.bits)
                else Outlook(known.best, max(known.at_least, goal.pegs + 1))
                for position, known in zip(history[first:], outlooks[first:], strict=True)
            ]
    return outlooks


def _with_pegs_counted(solver: Solver, game: Game, outlooks: list[Outlook]) -> list[Outlook]:
    """Make outlooks exact, from the end of the game and as far back as the budget goes."""
    counted = list(outlooks)
    for n, position in reversed(list(enumerate(game.history))):
        if not counted[n].exact:
            if not (answer := solver.search.exhaust(position)):
                break
            counted[n] = answer.outlook
    return counted


def _with_hints_at_first_mistake(
    solver: Solver, game: Game, outlooks: list[Outlook]
) -> list[Outlook]:
    """Ask for a hint on each side of the first mistake, which is where the player looks closest."""
    if (mistake := Review(outlooks).mistake) is None:
        return outlooks
    improved = list(outlooks)
    for n in (mistake, mistake + 1):
        if not (known := improved[n]).exact:
            then = Game.at(game.start, game.goal).replay(map(str, game.jumps[:n]))
            found = hint(solver.afresh(), then).outlook
            improved[n] = Outlook(min(known.best, found.best), max(known.at_least, found.at_least))
    return improved


def _ending(solver: Solver, game: Game) -> list[Outlook]:
    """The outlooks of the game's last positions, as far back as one complete answer covers."""
    history = game.history
    if game.status is Status.WON:
        return [Outlook.won(game.goal)]
    for first, position in enumerate(history):
        if answer := solver.complete_answer(position):
            return [answer.outlook_of(later) for later in history[first:]]
    return []
