"""A review's figures at its first mistake."""

from random import Random

import pytest

from tests import naive
from tests.example_games import FRENCH_LOSS


def test_two_pegs_can_be_left_after_the_jump_that_loses_this_french_game(post):
    review = post("review", board="french", jumps=FRENCH_LOSS)
    line = post("solution", board="french", jumps=FRENCH_LOSS[:6])["jumps"]
    assert len(naive.play("french", naive.start("french"), FRENCH_LOSS[:6] + line)) == 2
    assert (review["mistake"], review["best"][6], review["at_least"][6]) == (5, 2, 2)


@pytest.mark.slow
@pytest.mark.parametrize("board", naive.BOARDS)
def test_at_the_first_mistake_a_review_is_as_good_as_a_hint(post, board):
    for seed in range(8 if board == "french" else 2):
        jumps = naive.random_game(board, naive.start(board), Random(seed))
        review = post("review", board=board, jumps=jumps)
        for n in (review["mistake"], review["mistake"] + 1):
            assert review["best"][n] <= post("hint", board=board, jumps=jumps[:n])["best"]
