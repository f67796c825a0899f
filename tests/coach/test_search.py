"""The search on boards so large that a position and its parent's index do not fit one word."""

from random import Random

import pytest

from app.coach.search.beam_widths import NARROW_BEAM
from app.coach.search.levels import Walk
from app.coach.search.searcher import Searcher
from app.rules import ONE_PEG, Board, Game, Position
from app.rules.board import SQUARE
from tests import naive
from tests.example_games import solution_of

LARGE = [Board(f"8x{rows}", SQUARE, *["X" * 8] * rows) for rows in (7, 8)]


def far_corner(board):
    """The holes with the highest bits."""
    return [hole for hole in board.holes[-32:] if hole[0] >= "e"]


@pytest.mark.parametrize("board", LARGE, ids=str)
def test_every_level_holds_the_positions_that_a_naive_walk_finds(board):
    pegs = frozenset(Random(1).sample(far_corner(board), 12))
    expected, widest = {pegs}, 0
    for level in Walk(board).levels(Position.of(board, pegs)):
        assert {frozenset(Position(board, int(p)).pegs) for p in level.positions} == expected
        widest = max(widest, len(expected))
        expected = {then for now in expected for then in naive.moves(board.id, now).values()}
    assert (expected, widest > 2 ** (64 - len(board.holes))) == (set(), True)


@pytest.mark.parametrize("board", LARGE, ids=str)
def test_the_coach_agrees_with_a_naive_search(coach, board):
    random = Random(2)
    for size in (4, 6, 8, 9, 10, 11):
        pegs = frozenset(random.sample(far_corner(board), size))
        game, best = Game.at(Position.of(board, pegs)), naive.best(board.id, pegs)
        outlook, line = solution_of(coach, game)
        assert outlook == (best, best)
        assert len(naive.play(board.id, pegs, map(str, line))) == best
        beam = Searcher(ONE_PEG).answer(game.position, NARROW_BEAM).outlook
        assert beam.at_least <= best <= beam.best
