"""Games with an exact goal. The coach must be exact on the English board, and never wrong."""

from random import Random

import pytest

from app.coach.search import budget, pagodas
from app.coach.search.searcher import Searcher
from app.content import library
from app.rules import BOARDS, ENGLISH, FRENCH, ONE_PEG, Game, Goal, Position
from tests import known, naive
from tests.example_games import solution_of

WITH_PAGODAS = ["english", "french", "wiegleb", "diamond"]


def game_of(board, pegs, goal):
    return Game.at(Position.of(board, pegs), Goal.of(board, list(goal)) if goal else ONE_PEG)


def verdicts(coach, game):
    """Whether the game can be won now, and whether it can after each legal jump."""
    (outlook, _), after = coach.analysis(game)
    return outlook.is_winnable(game.goal), {
        str(jump): then.is_winnable(game.goal) for jump, then in after.items()
    }


def end_of(coach, game):
    return naive.play(game.board.id, game.position.pegs, map(str, solution_of(coach, game).line))


@pytest.mark.slow
def test_every_verdict_agrees_with_an_independent_solver(coach):
    rows = known.finishes()
    assert len(rows) == 72
    for pegs, hole, winnable, keeping in rows:
        game = game_of(ENGLISH, pegs, hole and [hole])
        legal = naive.moves("english", frozenset(pegs))
        assert verdicts(coach, game) == (winnable, {jump: jump in keeping for jump in legal})
        outlook, line, _ = coach.hint(game)
        assert outlook.is_winnable(game.goal) is winnable
        assert str(line[0]) in (keeping if winnable else legal)


def test_hints_alone_solve_each_of_the_21_problems(coach):
    problems = known.english_problems()
    assert len(problems) == 21
    for empty, last, moves, shortest in problems:
        game = Game.at(Position.without(ENGLISH, [empty]), Goal.of(ENGLISH, [last]))
        assert (game.replay(shortest).status, game.replay(shortest).moves) == ("won", moves)
        while line := coach.hint(game).line:
            game = game.play(str(line[0]))
        assert game.position.pegs == [last]


@pytest.mark.parametrize("empty", known.FRENCH_PROBLEMS)
def test_the_french_problems_are_solved(coach, empty):
    for last in known.FRENCH_PROBLEMS[empty].split():
        game = Game.at(Position.without(FRENCH, [empty]), Goal.of(FRENCH, [last]))
        assert end_of(coach, game) == {last}


def test_a_game_played_backwards_from_any_hole_is_won_there(coach):
    random, large = Random(1), 0
    for hole in naive.holes("english"):
        pegs = naive.played_backwards("english", frozenset([hole]), random, random.randint(14, 28))
        assert end_of(coach, game_of(ENGLISH, pegs, [hole])) == {hole}
        assert len(end_of(coach, game_of(ENGLISH, pegs, None))) == 1
        large += len(pegs) > 21
    assert large > 5


@pytest.mark.parametrize("id", BOARDS)
def test_small_positions_and_patterns_agree_with_a_naive_search(coach, id, monkeypatch):
    # Levels this small are not normally filtered by pagodas. Filtering them all is slow, but it
    # shows that the filter never drops a position that can be won.
    monkeypatch.setattr(pagodas, "WORTH_FILTERING", 1)
    random, seen = Random(id), set()
    for _ in range(10):
        goal = frozenset(random.sample(naive.holes(id), random.choice([1, 1, 2, 4])))
        pegs = naive.played_backwards(id, goal, random, 8)
        jumps = naive.random_game(id, pegs, random, len(pegs) - len(goal))
        game = game_of(BOARDS[id], pegs, goal)
        after = {} if pegs == goal else naive.moves(id, pegs)
        expected = {jump: naive.can_reach(id, then, goal) for jump, then in after.items()}
        assert verdicts(coach, game) == (True, expected)
        assert end_of(coach, game) == goal

        game = game.replay(jumps)
        truth = [naive.can_reach(id, frozenset(at.pegs), goal) for at in game.history]
        review = coach.review(game)
        assert [outlook.is_winnable(game.goal) for outlook in review.outlooks] == truth
        assert review.mistake == (None if truth[-1] else truth.count(True) - 1)
        seen.update(expected.values())
    assert seen == {True, False}


@pytest.mark.parametrize("hole", [None, "d4", "d1"])
def test_with_no_budget_a_whole_review_is_still_exact(coach, monkeypatch, hole):
    """The classic table is switched off for the coach, and supplies the expected values.

    The table's values are for one peg anywhere. Along these games that is the same as a win in the
    centre, and toward d1 it is only an upper bound.
    """
    monkeypatch.setattr(budget, "BUDGET", 0)
    classic, random = coach.tables.classic, Random(hole)
    monkeypatch.setattr(classic.archive, "damaged", True)
    for careful in (3, 10, 12, 16):
        jumps = known.BERGHOLT[:careful]
        jumps += naive.random_game("english", naive.play("english", naive.start(), jumps), random)
        game = game_of(ENGLISH, naive.start(), hole and [hole]).replay(jumps)
        found = [outlook.is_winnable(game.goal) for outlook in coach.review(game).outlooks]
        anywhere = [classic.best(position.bits) == 1 for position in game.history]
        assert None not in found
        assert all(can or not claimed for can, claimed in zip(anywhere, found, strict=True))
        assert found == anywhere or hole == "d1"


def test_a_pattern_too_large_to_prove_is_never_called_lost(coach, monkeypatch):
    monkeypatch.setattr(budget, "BUDGET", 0)
    random = Random(2)
    for id in ("english", "french"):
        for _ in range(4):
            goal = frozenset(random.sample(naive.holes(id), 3))
            game = game_of(BOARDS[id], naive.played_backwards(id, goal, random, 22), goal)
            winnable = coach.hint(game).outlook.is_winnable(game.goal)
            assert winnable is (True if end_of(coach, game) == goal else None)


@pytest.mark.parametrize("id", WITH_PAGODAS)
def test_no_jump_raises_any_pagoda(id):
    weights = pagodas.with_images(BOARDS[id], pagodas.pagodas_of(BOARDS[id])).astype(int)
    at = {hole: weights[row] for row, hole in enumerate(naive.holes(id))}
    assert weights.shape[1] > 200
    assert all((at[a] + at[b] >= at[c]).all() for a, b, c in naive.lines(id))


def test_weights_that_are_no_pagoda_are_left_out(monkeypatch, tmp_path):
    (tmp_path / "english.txt").write_text("1 " * 33 + "\n" + "0 " * 32 + "1\n", "ascii")
    monkeypatch.setattr(pagodas, "FOLDER", tmp_path)
    assert pagodas.pagodas_of(ENGLISH) == [dict.fromkeys(ENGLISH.holes, 1)]


@pytest.mark.parametrize("id", ["english", "french", "wiegleb", "diamond", "asymmetric", "square"])
def test_a_goal_that_random_play_has_reached_is_found(coach, id):
    random, start = Random(id), naive.start(id)
    for pegs in range(8, 20):
        goal = naive.play(id, start, naive.random_game(id, start, random, len(start) - pegs))
        outlook, line, _ = coach.hint(game_of(BOARDS[id], start, goal))
        assert naive.play(id, start, map(str, line)) == goal
        assert outlook == (len(goal), len(goal))


def test_every_pattern_of_the_library_is_found_and_planned(coach):
    for graded in library()["patterns"]:
        game = graded.puzzle.game
        assert end_of(coach, game) == set(game.goal.exactly.pegs)


def test_the_diamond_is_won_from_d2_on_f2(coach):
    game = game_of(BOARDS["diamond"], set(naive.holes("diamond")) - {"d2"}, ["f2"])
    assert end_of(coach, game) == {"f2"}
    assert coach.finishes(Game.at(game.start))["f2"] is True


def test_the_diamond_is_proved_lost_from_e1_and_e4(coach):
    for empty in ("e1", "e4"):
        assert (
            coach.hint(Game.at(Position.without(BOARDS["diamond"], [empty]))).outlook.at_least > 1
        )


def test_a_proof_covers_each_jump_when_the_goal_is_the_starts_negative():
    """The two walks then begin with the same position, and only one is limited to those jumps."""
    seen = set()
    for hole in naive.holes("triangle"):
        game = game_of(BOARDS["triangle"], set(naive.holes("triangle")) - {hole}, [hole])
        for jump in game.legal_jumps:
            then = game.position.after(jump)
            found = Searcher(game.goal).prove(game.position, [jump])(then.bits)
            assert found == naive.can_reach("triangle", frozenset(then.pegs), frozenset([hole]))
            seen.add(found)
    assert seen == {True, False}
