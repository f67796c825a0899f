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


@cache
def chance_to_win(pegs):
    following = naive.moves("english", pegs).values()
    return mean(map(chance_to_win, following)) if following else float(len(pegs) == 1)


def test_a_fresh_ending_is_from_a_real_game_can_be_won_can_be_lost_and_fits_its_level():
    endings = ask_practice("endings", LEVELS * 3)
    for ending in endings:
        pegs = frozenset(ending["pegs"])
        assert naive.play("english", naive.start(), ending["opening"]) == pegs
        assert len(naive.play("english", pegs, ending["solution"])) == 1
        assert any(naive.best("english", at) > 1 for at in naive.moves("english", pegs).values())
        # docs/practice.md gives this rule.
        assert -log2(chance_to_win(pegs)) == pytest.approx(1.25 + 0.75 * ending["level"], abs=0.76)
    assert len({frozenset(ending["pegs"]) for ending in endings}) >= len(endings) - 2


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
