"""Finds the fewest moves from a position.

The library's lines come first. They were found by searches that take far too long for a request.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import xor

from app.coach import Coach, Shortest
from app.content.library import all_graded
from app.content.puzzle import Puzzle
from app.rules import Game


def shortest(coach: Coach, game: Game) -> Shortest:
    puzzle = Game.at(game.position, game.goal)
    listed = all_graded()
    for graded in listed:
        if _is_image_of(graded.puzzle.game, puzzle):
            return Shortest(next(wins_along([graded.puzzle], puzzle)), graded.proved)
    wins = wins_along((graded.puzzle for graded in listed), puzzle)
    return coach.shortest(game, min(wins, key=lambda won: won.moves, default=None))


def _is_image_of(listed: Game, puzzle: Game) -> bool:
    """Whether two games have the same start and goal, if one is turned or mirrored."""
    if listed.board is not puzzle.board or len(listed.start) != len(puzzle.start):
        return False
    start, exactly = listed.start, listed.goal.exactly
    return (puzzle.start, puzzle.goal.exactly) in (
        (start.image(turn), exactly.image(turn) if exactly else None)
        for turn in puzzle.board.symmetries
    )


def wins_along(solved: Iterable[Puzzle], puzzle: Game) -> Iterator[Game]:
    """Yield a puzzle's wins that these solutions pass through, if turned or mirrored to fit."""
    board, length = puzzle.board, len(puzzle.start) - puzzle.goal.pegs
    images = [(puzzle.start.image(turn).bits, turn) for turn in board.symmetries]
    for each in (each for each in solved if each.game.board is board):
        skipped = len(each.game.start) - len(puzzle.start)
        if not 0 <= skipped < len(each.solution):
            continue
        passed = reduce(xor, (jump.flips for jump in each.solution[:skipped]), each.game.start.bits)
        for turn in (turn for bits, turn in images if bits == passed):
            back = {image: hole for hole, image in turn.items()}
            jumps = each.solution[skipped : skipped + length]
            won = puzzle.replay(f"{back[jump.origin]}-{back[jump.landing]}" for jump in jumps)
            if puzzle.goal.is_met_by(won.position):
                yield won
