"""Which of the equally good jumps to suggest: the one that a person would."""

from collections.abc import Iterator

from app.coach.outlook import Study
from app.rules import Board, Game, Jump


def best_line(game: Game, study: Study) -> Iterator[Jump]:
    """Jumps that keep `best`, to the end of the game. Each is chosen only when asked for."""
    bits = game.position.bits
    last = game.jumps[-1] if game.jumps else None
    while legal := game.board.legal_jumps(bits):
        last = _choose(game.board, bits, _keeping(bits, legal, study), last, study)
        yield last
        bits ^= last.flips


def _keeping(bits: int, jumps: list[Jump], study: Study) -> list[Jump]:
    best_after, best = study.values.best, study.outlook.best
    return [jump for jump in jumps if best_after(bits ^ jump.flips) == best]


def _choose(board: Board, bits: int, jumps: list[Jump], last: Jump | None, study: Study) -> Jump:
    if bits.bit_count() == 2:
        # On the English board only the last jump decides between the centre and an edge.
        return min(jumps, key=lambda jump: round(abs(board.points[jump.landing]), 3))

    def room_for_error(jump: Jump) -> tuple[float, int]:
        """The share of the next jumps that keep `best`, then their number."""
        after = bits ^ jump.flips
        following = board.legal_jumps(after)
        safe = len(_keeping(after, following, study))
        return safe / (len(following) or 1), safe

    jumps = [jump for jump in jumps if last and jump.origin == last.landing] or jumps
    return max(jumps, key=room_for_error) if len(jumps) > 1 else jumps[0]
