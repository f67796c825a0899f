"""The planning board's search for wins in blocks."""

from random import Random

import pytest

from app.rules import BOARDS
from app.rules.drawn_boards import id_of_shape
from tests import known, naive, naive_plans
from tests.deno import ask_planning


def shape_of(board):
    return id_of_shape(BOARDS[board].lattice, BOARDS[board].cells.values())


def test_each_english_start_has_as_many_wins_in_blocks_as_were_counted():
    starts = [set(naive.holes("english")) - {hole} for hole in known.WINS_IN_BLOCKS]
    counts = ask_planning("countWins", shape_of("english"), starts)
    assert counts == list(known.WINS_IN_BLOCKS.values())


@pytest.mark.parametrize("board", ["english", "french", "triangle21", "wiegleb"])
def test_the_search_agrees_with_the_naive_engine(board):
    random, positions = Random(36), []
    for _ in range(12):
        pegs, _ = naive_plans.random_win(board, random, 8)
        positions += [naive.played_backwards(board, pegs, random, length) for length in range(4)]
    expected = [naive_plans.wins_in_blocks(board, frozenset(pegs)) for pegs in positions]
    assert set(expected) == {True, False}
    assert ask_planning("canWin", shape_of(board), positions) == expected


def test_a_search_that_is_cut_short_proves_nothing_and_spoils_no_later_answer():
    holes = {f"{column}{row}" for column in "abcdefgh" for row in range(1, 9)}
    # Far too many positions follow from the first of these.
    positions = [holes - {"c1"}, {"c2", "c3", "c4", "b4"}, {"a1", "a2", "a3", "h8"}]
    answers = ask_planning("canWinInLittleMemory", "square-8x8-" + "f" * 16, positions)
    assert answers == [None, True, False]
