"""Turns an answer into a line of jumps, preferring those that are easiest to learn from."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from app.coach.answer import Answer, Outlook
from app.coach.teaching import jumps_of, rest_of_stored_plan
from app.rules import Board, Game, Jump


class Advice(NamedTuple):
    outlook: Outlook
    line: list[Jump]  # jumps that keep that outlook


def advise(game: Game, answer: Answer) -> Advice:
    return Advice(answer.outlook, list(best_jumps(game, answer)))


def best_jumps(game: Game, answer: Answer) -> Iterator[Jump]:
    """Yield jumps that keep the answer's `best`.

    In a game that can be won, this stops where the answer knows no further jump. In any other game
    it goes on to the end. Each jump is chosen only when it is asked for, so a hint pays for one.
    """
    while legal := game.legal_jumps:
        if planned := rest_of_stored_plan(game):
            yield from jumps_of(planned)
            return
        jump = _choose(game, legal, answer)
        if not jump and answer.outlook.is_winnable(game.goal):
            return
        jump = jump or _most_inward(game, legal)
        yield jump
        game = game.play(jump.name)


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
