"""Practice's fresh endings, its short reasons and its level, against the naive engine."""

from functools import cache
from itertools import combinations, pairwise
from math import log2
from random import Random
from statistics import mean

import pytest

from tests import naive
from tests.deno import ask_practice

LEVELS = [1, 2, 3, 5, 8, 12, 16, 20]
TRIANGLE_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8]


@cache
def chance_to_win(board, pegs):
    chances = [chance_to_win(board, at) for at in naive.moves(board, pegs).values()]
    return mean(chances) if chances else float(len(pegs) == 1)


def described(client, board):
    return next(each for each in client.get("/api/boards").json["boards"] if each["id"] == board)


@pytest.mark.parametrize(
    ("board", "levels"),
    [("english", LEVELS * 2), ("french", LEVELS), ("triangle", TRIANGLE_LEVELS * 2)],
    ids=["english", "french", "triangle"],
)
def test_a_fresh_ending_is_from_a_real_game_can_be_won_can_be_lost_and_fits_its_level(
    client, board, levels
):
    endings = ask_practice("endings", described(client, board), levels)
    for ending in endings:
        pegs = frozenset(ending["pegs"])
        # A game on the English board is the classic one. The others may have any hole empty.
        empty = "d4" if board == "english" else ending["opening"][0].split("-")[1]
        assert naive.play(board, set(naive.holes(board)) - {empty}, ending["opening"]) == pegs
        assert len(naive.play(board, pegs, ending["solution"])) == 1
        assert any(naive.best(board, at) > 1 for at in naive.moves(board, pegs).values())
        difficulty = -log2(chance_to_win(board, pegs))
        assert difficulty == pytest.approx(1.25 + 0.75 * ending["level"], abs=0.76)
    repeats = len(endings) - len({frozenset(ending["pegs"]) for ending in endings})
    assert repeats <= (3 if board == "triangle" else 1)  # the triangle has far fewer positions


@pytest.mark.parametrize("level", [TRIANGLE_LEVELS[0], TRIANGLE_LEVELS[-1]])
def test_the_triangle_has_a_whole_round_of_endings_at_its_easiest_and_hardest(client, level):
    endings = set(map(frozenset, ask_practice("round", described(client, "triangle"), level)))
    assert [naive.best("triangle", pegs) for pegs in endings] == [1] * 5


def costly_jumps(games):
    """The pegs before and after each jump that cost a peg, near the end of random games."""
    random = Random(19)
    for _ in range(games):
        pegs = naive.start()
        for jump in naive.random_game("english", pegs, random):
            before, pegs = pegs, naive.play("english", pegs, [jump])
            if len(before) <= 12 and naive.best("english", pegs) > naive.best("english", before):
                yield before, pegs


def test_a_short_reason_is_true_and_is_found_whenever_there_is_one():
    cases = [(before, after, naive.best("english", before)) for before, after in costly_jumps(80)]
    reasons = ask_practice("reasons", [[[*before], [*after], n] for before, after, n in cases])
    for (before, after, target), reason in zip(cases, reasons, strict=True):
        best = [end for end in naive.endings("english", before) if len(end) == target]
        cleared = set(naive.holes("english")).difference(*best)
        ends = naive.endings("english", after)
        true = [
            set(holes)
            for size in (1, 2)
            for holes in combinations(cleared, size)
            if all(end.intersection(holes) for end in ends)
        ]
        if true:
            assert set(reason) in true
            assert len(reason) == len(true[0])
        else:
            assert reason is None
    assert {len(reason or []) for reason in reasons} >= {1, 2}


@pytest.mark.slow
def test_the_level_settles_where_each_simulated_player_solves_three_in_four():
    settled = []
    for careers in ask_practice("careers", [8, 30, 100], 12, 60, 6):
        later = [ending for career in careers for ending in career[20:]]
        assert mean(ending["isSolved"] for ending in later) == pytest.approx(0.75, abs=0.04)
        settled.append(mean(ending["level"] for ending in later))
        assert mean(career[20]["level"] for career in careers) == pytest.approx(settled[-1], abs=1)
    assert all(stronger > weaker + 2 for weaker, stronger in pairwise(settled))
