"""Which packages the hints name, on the method and off it."""

import json
from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest

from tests import known, naive

TURNS = list(product(range(4), [False, True]))


@pytest.fixture(scope="module")
def hint(app):
    """Ask for a hint. The same request always gets the same reply, so each is sent only once."""
    client = app.test_client()

    @cache
    def reply_to(body):
        return client.post("/api/hint", data=body, content_type="application/json").json

    return lambda jumps, **game: reply_to(json.dumps({"jumps": jumps, **game}))


def after(jumps):
    return naive.play("english", naive.start(), jumps)


def followed(hint, jumps, **game):
    """Follow the hints to the end of the game, and yield each one's jump and package."""
    jumps = list(jumps)
    while (reply := hint(jumps, **game))["jump"]:
        assert reply["winnable"]
        jumps.append(reply["jump"])
        yield reply["jump"], next(iter(reply["packages"]), None)


@pytest.mark.parametrize("goal", [None, ["d4"]])
def test_hints_alone_play_the_method_and_name_each_package(hint, goal):
    hinted = [(jump, p["kind"], set(p["block"])) for jump, p in followed(hint, [], goal=goal)]
    assert hinted == [(jump, kind, block) for kind, block, jumps in known.METHOD for jump in jumps]


@pytest.mark.parametrize(("quarters", "mirrored"), TURNS)
def test_the_method_is_recognised_turned_or_mirrored(hint, quarters, mirrored):
    method = [naive.turned(jump, quarters, mirrored) for jump in known.METHOD_JUMPS]
    hinted = list(followed(hint, method[:2]))
    assert [jump for jump, _ in hinted] == method[2:]
    kinds = [kind for kind, _, jumps in known.METHOD for _ in jumps]
    assert [package["kind"] for _, package in hinted] == kinds[2:]


def test_a_package_played_in_another_order_is_still_the_method(hint):
    played = [*known.METHOD_JUMPS[:6], "a5-c5", "c6-c4", "b3-b5"]
    hinted = [jump for jump, _ in followed(hint, played)]
    assert hinted == ["a3-a5", "a5-c5", "c4-c6", *known.METHOD_JUMPS[12:]]


def test_the_method_does_not_lead_away_from_another_goal(hint):
    assert after([jump for jump, _ in followed(hint, [], goal=["a4"])]) == {"a4"}


@pytest.fixture(scope="module")
def winnable_games(hint):
    """Games of random length, played at random among the jumps that keep the win."""
    random, games = Random(10), []
    for _ in range(120):
        jumps = []
        for _ in range(random.randint(2, 26)):
            legal = sorted(naive.moves("english", after(jumps)))
            random.shuffle(legal)
            jumps.append(next(jump for jump in legal if hint([*jumps, jump])["winnable"]))
        games.append(jumps)
    return games


def threes(pegs):
    """Yield every Three that can be played: the helper jumps out, a peg jumps, and it returns."""
    for out, step in naive.moves("english", pegs).items():
        back = "-".join(reversed(out.split("-")))
        for along, then in naive.moves("english", step).items():
            if back in naive.moves("english", then):
                yield [out, along, back]


def test_off_the_method_a_named_package_is_finished_and_clears_just_its_block(hint, winnable_games):
    kinds = Counter()
    for jumps in winnable_games:
        hinted = list(followed(hint, jumps))
        for n, (_, package) in enumerate(hinted):
            if not package or package["kind"] == "home":
                continue
            run = hinted[n : n + package["count"]]
            assert [then["block"] for _, then in run] == [package["block"]] * len(run)
            if len(run) == len(package["block"]):
                before, done = (
                    after([*jumps, *(jump for jump, _ in hinted[:end])])
                    for end in (n, n + len(run))
                )
                assert done == before - set(package["block"])
                assert package["helper"][0] in done
                kinds[package["kind"]] += 1
        assert after([*jumps, *(jump for jump, _ in hinted)]) == {"d4"}
    assert min(kinds[kind] for kind in ("three", "six", "ell")) >= 5


def test_off_the_method_a_hint_begins_a_package_that_keeps_the_win_or_finishes_one(
    hint, winnable_games
):
    tried = 0
    for jumps in winnable_games:
        for three in threes(after(jumps)):
            if hint([*jumps, *three])["winnable"]:
                assert hint(jumps)["packages"]
                # After two of its jumps the hint must be part way through a package, unless the
                # Three's first jump also finished an earlier Three.
                if three[2] not in jumps[-2:-1]:
                    (package,) = hint([*jumps, *three[:2]])["packages"]
                    assert package["count"] <= len(package["block"]) - 1
                tried += 1
    assert tried > 30


def test_a_jump_elsewhere_does_not_make_the_hints_forget_a_package(hint):
    half_a_six, elsewhere = known.METHOD_JUMPS[:9], "e7-e5"
    reply = hint([*half_a_six, elsewhere])
    assert (reply["jump"], set(reply["packages"][0]["block"])) == ("c6-c4", known.METHOD[2][1])


def test_a_lost_game_is_given_no_package(hint):
    assert hint(known.SHORTEST_LOST)["packages"] == []
