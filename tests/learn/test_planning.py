"""The planning board: what it refuses, its verdicts and its hints."""

import re
from collections import Counter
from random import Random

import pytest

from tests import naive, naive_plans
from tests.learn.examples import (
    LOSING_THREE,
    METHOD,
    draw,
    drawn,
)
from tests.naive_plans import path_of


@pytest.fixture
def player(player):
    return player.visit("/learn/planning")


def ask_twice_for_hint(player):
    return [player.press("hint").message for _ in range(2)]


@pytest.mark.parametrize(
    ("holes", "reason"),
    [
        ("c1 d1", "three pegs or six, but 2 are marked"),
        ("c1 d1 d2", "That is no Three."),
        ("c1 c2 c3 c4 c5 c6", "That is no Six"),
        ("d2 d4 c1", "none is left on d4"),
    ],
)
def test_holes_that_are_no_block_are_refused_with_the_reason(player, holes, reason):
    player.play(*holes.split())
    player.press("add-block")
    assert reason in player.message
    assert (drawn(player), player.marked("held")) == ([], set(holes.split()))
    player.press("undo")
    assert player.marked("held") == set()


def test_a_peg_cannot_be_in_two_blocks(player):
    draw(player, METHOD[0])
    player.play("d3", "c3")
    assert "The peg on c3 is in block 1 already." in player.message
    assert player.marked("held") == {"d3"}


def test_a_block_with_no_helper_is_shown_and_can_be_moved_or_taken_away(player):
    draw(player, METHOD[0], METHOD[2], METHOD[1])
    assert player.check_plan() == "no-helper"
    assert player.message == "Block 2 will have no helper by then. It has one after block 3."
    assert player.pegs == naive.start() - METHOD[0]
    player.press("later")
    assert (drawn(player), player.check_plan()) == (METHOD[:3], "fits")
    player.play("d5")
    player.press("earlier", "take-away")
    assert drawn(player) == [METHOD[0], METHOD[2]]
    player.press("restart")
    player.press("undo", "undo", "undo")
    assert drawn(player) == METHOD[:3]


def test_after_a_check_new_blocks_go_in_before_the_one_with_no_helper(player):
    draw(player, METHOD[2])
    assert player.check_plan() == "no-helper"
    player.play(*METHOD[0])
    assert "It goes in before block 1." in player.message
    player.press("add-block")
    draw(player, METHOD[1], METHOD[3])
    assert drawn(player) == METHOD[:4]


def seeded_plans(board):
    """Plans that win, that stop early, that are in another order, and that are drawn at random."""
    random = Random(36)
    for _ in range(8):
        pegs, win = naive_plans.random_win(board, random, 11)
        yield pegs, win
        yield pegs, win[:-1]
        yield pegs, random.sample(win, len(win))
        yield pegs, [*naive_plans.random_steps(board, pegs, random, 1), win[-1]]
        for count in (1, 2, 3):
            yield pegs, naive_plans.random_steps(board, pegs, random, count)


@pytest.mark.parametrize("board", ["english", "french", "triangle21"])
def test_verdicts_agree_with_the_naive_engine(player, board):
    seen = Counter()
    for pegs, plan in seeded_plans(board):
        player.visit(path_of(board, pegs, plan))
        result = player.check_plan()
        text = player.message
        blamed = re.match(r"(?:After )?(?:block|jump) (\d+)", text, re.IGNORECASE)
        is_in_blocks = result == "won" or "can be cleared in blocks" in text
        expected = naive_plans.verdict(board, pegs, plan)
        assert (result, int(blamed[1]) if blamed else 0, is_in_blocks) == expected, (pegs, plan)
        seen[result, is_in_blocks] += 1
    assert len(seen) == 5, seen


def test_a_check_on_the_french_board_ends_with_what_the_long_search_has_found(player):
    player.visit(path_of("french", frozenset(naive.holes("french")) - {"c1"}, []))
    assert player.check_plan() == "fits"
    assert "The rest can be cleared in blocks and two single jumps." in player.message


def test_a_start_that_cannot_be_won_says_so(player):
    player.visit(path_of("french", frozenset(naive.holes("french")) - {"d4"}, [METHOD[0]]))
    assert player.check_plan() == "lost"
    assert player.message == "This start cannot be won."


@pytest.mark.parametrize(
    ("board", "empty"), [("english", "d1"), ("english", "e5"), ("triangle", "a1")]
)
def test_hints_name_a_part_and_then_a_block_until_the_plan_wins(player, board, empty):
    pegs = frozenset(naive.holes(board)) - {empty}
    player.visit(path_of(board, pegs, []))
    while len(pegs) > 2:
        first, second = ask_twice_for_hint(player)
        assert first.startswith("Think about the")
        assert re.fullmatch("This fits your plan: (Three|Six|L|a single jump).", second)
        player.press("add-block")
        pegs = naive_plans.steps_from(board, pegs)[drawn(player)[-1]]
    assert (naive.best(board, pegs), player.check_plan()) == (1, "won")


def test_a_hint_keeps_what_it_can_of_the_players_plan(player):
    player.visit(path_of("english", naive.start(), [METHOD[0], *METHOD[2:]]))
    assert ask_twice_for_hint(player)[1].startswith("Something is missing before block 2.")
    player.press("add-block")
    assert drawn(player) == METHOD
    player.visit(path_of("english", naive.start(), [METHOD[1], METHOD[0], *METHOD[2:]]))
    assert ask_twice_for_hint(player)[1] == "Play block 2 earlier, before block 1."
    player.visit(path_of("english", naive.start(), [METHOD[0], LOSING_THREE]))
    assert ask_twice_for_hint(player) == ["Think again about block 2.", "Take block 2 away."]
    player.visit(path_of("english", naive.start(), [METHOD[0], LOSING_THREE, METHOD[1]]))
    player.check_plan()
    player.press("hint")
    assert "Take block 2 away." in player.message


def test_a_link_is_read_as_mail_leaves_it_and_a_damaged_one_says_so(player):
    link = path_of("english", naive.start(), METHOD[:2]).partition("#/")[2]
    cases = {
        link.upper(): None,
        f"{link[:20]}%0A%20{link[20:]}).": None,
        link[:-9]: "damaged or cut short",
        link.replace("c5", "b5"): "damaged or cut short",
        link.replace("plan1", "plan2"): "from a newer version",
    }
    for text, error in cases.items():
        player.visit(f"/learn/planning#/{text}")
        assert drawn(player) == ([] if error else METHOD[:2])
        assert (error or "Mark the next block") in player.message
