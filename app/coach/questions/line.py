"""From an answer to a line of jumps. Of equally good ones, it takes the one a person would."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from app.coach.answer import Answer, Outlook
from app.rules import Board, Game, Jump


class Advice(NamedTuple):
    outlook: Outlook
    line: list[Jump]  # jumps that keep that outlook


def advise(game: Game, answer: Answer) -> Advice:
    return Advice(answer.outlook, list(best_line(game, answer)))


def best_line(game: Game, answer: Answer) -> Iterator[Jump]:
    """Jumps that keep `best`, for as long as the answer knows one; or, with no win to keep,
    to the end of the game. Each is chosen only when asked for."""
    position, last = game.position, game.jumps[-1] if game.jumps else None
    while legal := game.goal.jumps_from(position):
        last = _choose(game, position.bits, legal, last, answer)
        if not last and answer.outlook.is_winnable(game.goal):
            return
        last = last or _most_inward(game, legal)
        yield last
        position = position.after(last)


def _most_inward(game: Game, legal: list[Jump]) -> Jump:
    far = {hole: round(abs(point), 3) for hole, point in game.board.points.items()}
    return max(legal, key=lambda jump: far[jump.origin] + far[jump.over] - far[jump.landing])


def _choose(
    game: Game, bits: int, legal: list[Jump], last: Jump | None, answer: Answer
) -> Jump | None:
    board, best_after = game.board, answer.best_of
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
    same_peg = [jump for jump in legal if last and jump.origin == last.landing]
    for jumps in (same_peg, legal):
        bad.update(jump for jump in jumps if best_after(bits ^ jump.flips) != best)
        if good := [jump for jump in jumps if jump not in bad]:
            break

    return _most_forgiving(board, bits, good, bad, lambda at: best_after(at) == best)


def _most_forgiving(
    board: Board, bits: int, good: list[Jump], bad: set[Jump], keeps_best: Callable[[int], bool]
) -> Jump | None:
    """The jump after which the largest share of jumps keep `best`; then, the most of them."""
    if len(good) < 2:
        return next(iter(good), None)
    # Lookups are most of a hint's cost, and three facts spare most of them. Two jumps often give
    # the same position in either order; so a jump that is bad now is bad next too; and a jump
    # that can no longer come first need not be looked at further.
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
