"""The search: on the largest boards, when it gives up, and when it plays greedily."""

from random import Random

import pytest

from app.coach.search.beam_widths import NARROW_BEAM
from app.coach.search.budget import BUDGET
from app.coach.search.greedy import pegs_left_by_greedy_play
from app.coach.search.levels import Walk
from app.coach.search.searcher import Searcher
from app.rules import BOARDS, ONE_PEG, Board, Game, Position
from app.rules.board import SQUARE
from tests import naive
from tests.example_games import solution_of

# On these, a position and its parent's index do not fit in one word.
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


def test_a_proof_that_is_far_too_large_is_given_up_early(monkeypatch):
    spent, spend = [], Searcher.spend
    monkeypatch.setattr(
        Searcher, "spend", lambda self, work: spent.append(work) or spend(self, work)
    )
    game = Game.on(BOARDS["wiegleb"]).replay(
        naive.random_game("wiegleb", naive.start("wiegleb"), Random(0), 8)
    )
    assert Searcher(ONE_PEG).prove(game.position) is None
    assert 0 < sum(spent) < BUDGET / 50


def test_greedy_play_always_takes_the_jump_with_the_lowest_score():
    def score(pegs):
        cells = {("abcdefg".index(hole[0]) - 3, int(hole[1]) - 4) for hole in pegs}
        pairs = sum(((x + 1, y) in cells) + ((x, y + 1) in cells) for x, y in cells)
        return sum(x * x + y * y for x, y in cells) - 4 * pairs

    def results(pegs):
        """What greedy play may leave, however it breaks ties."""
        after = naive.moves("french", pegs).values()
        lowest = min(map(score, after), default=None)
        return set().union(*(results(at) for at in after if score(at) == lowest)) or {len(pegs)}

    for seed in range(20):
        start = naive.start("french")
        pegs = naive.play("french", start, naive.random_game("french", start, Random(seed), 16))
        assert pegs_left_by_greedy_play(Position.of(BOARDS["french"], pegs)) in results(pegs)


def test_an_undecided_analysis_of_a_large_board_claims_only_what_its_line_shows(coach):
    start = naive.start("wiegleb")
    jumps = naive.random_game("wiegleb", start, Random(2), 10)
    (outlook, line), after = coach.analysis(Game.on(BOARDS["wiegleb"]).replay(jumps))
    assert set(map(str, after)) == set(naive.moves("wiegleb", naive.play("wiegleb", start, jumps)))
    assert 1 == outlook.at_least < outlook.best
    assert len(naive.play("wiegleb", start, [*jumps, *map(str, line)])) == outlook.best
    assert after[line[0]] == min(after.values()) == outlook
