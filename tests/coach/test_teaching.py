"""Which packages the hints name, on the method and off it."""

from itertools import product

import pytest

from tests import known, naive
from tests.example_games import after

TURNS = list(product(range(4), [False, True]))


def followed(post, jumps, **game):
    """Follow the hints to the end of the game, and yield each one's jump and package."""
    jumps = list(jumps)
    while (reply := post("hint", jumps=jumps, **game))["jump"]:
        assert reply["winnable"]
        jumps.append(reply["jump"])
        yield reply["jump"], next(iter(reply["packages"]), None)


@pytest.mark.parametrize("goal", [None, ["d4"]])
def test_hints_alone_play_the_method_and_name_each_package(post, goal):
    hinted = [(jump, p["kind"], set(p["block"])) for jump, p in followed(post, [], goal=goal)]
    assert hinted == [(jump, kind, block) for kind, block, jumps in known.METHOD for jump in jumps]


@pytest.mark.parametrize(("quarters", "mirrored"), TURNS)
def test_the_method_is_recognised_turned_or_mirrored(post, quarters, mirrored):
    method = [naive.turned(jump, quarters, mirrored) for jump in known.METHOD_JUMPS]
    hinted = list(followed(post, method[:2]))
    assert [jump for jump, _ in hinted] == method[2:]
    kinds = [kind for kind, _, jumps in known.METHOD for _ in jumps]
    assert [package["kind"] for _, package in hinted] == kinds[2:]


def test_a_package_played_in_another_order_is_still_the_method(post):
    played = [*known.METHOD_JUMPS[:6], "a5-c5", "c6-c4", "b3-b5"]
    hinted = [jump for jump, _ in followed(post, played)]
    assert hinted == ["a3-a5", "a5-c5", "c4-c6", *known.METHOD_JUMPS[12:]]


def test_the_method_does_not_lead_away_from_another_goal(post):
    assert after([jump for jump, _ in followed(post, [], goal=["a4"])]) == {"a4"}


def test_off_the_method_a_hint_keeps_the_win_and_leaves_packages_to_the_solution(post):
    hinted = list(followed(post, known.BERGHOLT[:9]))
    assert hinted[0][1] is None
    assert after([*known.BERGHOLT[:9], *(jump for jump, _ in hinted)]) == {"d4"}


def test_a_lost_game_is_given_no_package(post):
    assert post("hint", jumps=known.SHORTEST_LOST)["packages"] == []
