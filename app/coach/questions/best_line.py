"""Turns an answer into a line of jumps, preferring those that are easiest to learn from."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from app.coach.answer import Answer, Outlook
from app.coach.teaching import Package, Stretch, jumps_of, package_to_play, rest_of_stored_plan
from app.coach.teaching.packages import LONGEST_PACKAGE
from app.rules import Board, Game, Jump


class Advice(NamedTuple):
    outlook: Outlook
    line: list[Jump]  # jumps that keep that outlook


def advise(game: Game, answer: Answer) -> Advice:
    return Advice(answer.outlook, jumps_of(best_stretches(game, answer)))


def best_stretches(game: Game, answer: Answer) -> Iterator[Stretch]:
    """Yield packages and single jumps that keep the answer's `best`.

    In a game that can be won, this stops where the answer knows no further jump. In any other game
    it goes on to the end. Each stretch is worked out only when it is asked for, so a hint pays for
    just one.
    """
    while legal := game.legal_jumps:
        bits = game.position.bits
        if planned := rest_of_stored_plan(game):
            stretch = planned[0]
        elif package := _winning_package(game, answer):
            stretch = Stretch(package.rest(bits), package)
        elif jump := _choose(game, legal, answer):
            stretch = Stretch([jump])
        elif answer.outlook.is_winnable(game.goal):
            return
        else:
            stretch = Stretch([_most_inward(game, legal)])
        yield stretch
        game = game.replay(map(str, stretch.jumps))


def _winning_package(game: Game, answer: Answer) -> Package | None:
    """A package that keeps the win, and that the following hints are sure to finish.

    A win that only a beam has found does not count, because the next search may miss it.
    """
    goal, points = game.goal, game.board.points

    def wins(bits: int) -> bool:
        if goal.exactly:
            return bits == goal.exactly.bits
        # Accept a last peg only in the middle. If the package ends elsewhere, a different
        # last jump may still reach the middle.
        if bits.bit_count() == 1:
            return abs(points[game.board.holes[bits.bit_length() - 1]]) < 0.5
        return answer.complete and answer.best_of(bits) == 1

    may_win = answer.complete or len(game.position) - goal.pegs <= LONGEST_PACKAGE
    return package_to_play(game, wins) if may_win and answer.outlook.is_winnable(goal) else None


def _most_inward(game: Game, legal: list[Jump]) -> Jump:
    """The jump that brings the pegs furthest toward the middle of the board."""
    far = {hole: round(abs(point), 3) for hole, point in game.board.points.items()}
    return max(legal, key=lambda jump: far[jump.origin] + far[jump.over] - far[jump.landing])


def _choose(game: Game, legal: list[Jump], answer: Answer) -> Jump | None:
    """A jump that keeps `best`, by the peg that has just moved if possible; else None."""
    board, bits, best_after = game.board, game.position.bits, answer.best_of
    best = best_after(bits) if game.goal.exactly else answer.outlook.best
    if best is None:
        return None
    if bits.bit_count() == game.goal.pegs + 1:
        # On the English board only the last jump decides between the centre and an edge.
        endings = (jump for jump in legal if best_after(bits ^ jump.flips) == best)
        return min(
            endings, key=lambda jump: round(abs(board.points[jump.landing]), 3), default=None
        )

    bad: set[Jump] = set()
    same_peg = [jump for jump in legal if game.jumps and jump.origin == game.jumps[-1].landing]
    for jumps in (same_peg, legal):
        bad.update(jump for jump in jumps if best_after(bits ^ jump.flips) != best)
        if good := [jump for jump in jumps if jump not in bad]:
            break

    return _most_forgiving(board, bits, good, bad, lambda at: best_after(at) == best)


def _most_forgiving(
    board: Board, bits: int, good: list[Jump], bad: set[Jump], keeps_best: Callable[[int], bool]
) -> Jump | None:
    """The good jump that leaves the most room for error.

    That is the jump after which the largest share of the legal jumps keep `best`. Between equal
    shares, the larger number of such jumps wins.
    """
    if len(good) < 2:
        return next(iter(good), None)
    # Table lookups are most of the cost of a hint, so this avoids them in three ways. Two jumps
    # often give the same position in either order, so results are remembered in `keeps`. For the
    # same reason, a jump that is bad now is taken to be bad one jump later. And a candidate is
    # dropped as soon as it can no longer beat the best so far.
    keeps: dict[int, bool] = {}
    chosen, most = good[0], (0.0, 0)
    for jump in good:
        after = bits ^ jump.flips
        following = board.legal_jumps(after)
        hopeful = [after ^ then.flips for then in following if then not in bad]
        safe, count = len(hopeful), len(following) or 1
        for reached in hopeful:
            if (safe / count, safe) <= most:
                break
            if reached not in keeps:
                keeps[reached] = keeps_best(reached)
            safe -= not keeps[reached]
        if (safe / count, safe) > most:
            chosen, most = jump, (safe / count, safe)
    return chosen
