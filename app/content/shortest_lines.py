"""Finds the fewest moves from a position.

The library's lines come first. They were found by searches that take far too long for a request.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import xor

from app.coach import Coach, Shortest
from app.content.library import all_graded
from app.rules import Game


def shortest(coach: Coach, game: Game) -> Shortest:
    puzzle, listed = Game.at(game.position, game.goal), all_graded()
    # With as many pegs at both ends, a line that fits is that of this very puzzle, turned.
    for graded in (graded for graded in listed if _sizes(graded.won) == _sizes(puzzle)):
        if won := next(wins_along([graded.won], puzzle), None):
            return Shortest(won, graded.proved)
    wins = wins_along((graded.won for graded in listed), puzzle)
    return coach.shortest(game, min(wins, key=lambda won: won.moves, default=None))


def _sizes(game: Game) -> tuple[str, int, int]:
    return game.board.id, len(game.start), len(game.goal.exactly or ())


def wins_along(solved: Iterable[Game], puzzle: Game) -> Iterator[Game]:
    """Yield a puzzle's wins that these games pass through, if turned or mirrored to fit."""
    board, length = puzzle.board, len(puzzle.start) - puzzle.goal.pegs
    images = [(puzzle.start.image(turn).bits, turn) for turn in board.symmetries]
    for each in (each for each in solved if each.board is board):
        skipped = len(each.start) - len(puzzle.start)
        if not 0 <= skipped < len(each.jumps):
            continue
        passed = reduce(xor, (jump.flips for jump in each.jumps[:skipped]), each.start.bits)
        for turn in (turn for bits, turn in images if bits == passed):
            back = {image: hole for hole, image in turn.items()}
            jumps = each.jumps[skipped : skipped + length]
            won = puzzle.replay(f"{back[jump.origin]}-{back[jump.landing]}" for jump in jumps)
            if puzzle.goal.is_met_by(won.position):
                yield won
