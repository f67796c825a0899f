"""The holes that may have been copied wrongly, from the server and from the offline solver."""

from random import Random

from app.coach import Coach, Tables
from app.rules import ENGLISH, Game
from tests import naive
from tests.deno import ask_offline_solver
from tests.example_games import after

HOLES = naive.holes("english")


def miscopied(count):
    """Positions of random classic games, each with the hole that has been changed in it."""
    random = Random(35)
    for _ in range(count):
        pegs = after(naive.random_game("english", naive.start(), random, random.randint(2, 28)))
        wrong = random.choice(HOLES)
        yield pegs ^ {wrong}, wrong


def test_the_wrong_hole_is_among_a_few_and_mending_it_clears_the_copy(post):
    for copy, wrong in miscopied(100):
        reply = post("suspects", start=sorted(copy))
        assert reply["reachable"] is False
        assert wrong in reply["holes"]
        assert len(reply["holes"]) <= 5
        assert post("suspects", start=sorted(copy ^ {wrong})) == {"reachable": True, "holes": []}


def test_near_the_start_the_holes_are_just_those_that_the_naive_engine_can_reach(post):
    reached, level = set(), {naive.start()}
    for _ in range(6):
        reached |= level
        level = {then for pegs in level for then in naive.moves("english", pegs).values()}
    for pegs in Random(1).sample(sorted(sorted(p) for p in reached if len(p) == 29), 10):
        for wrong in HOLES[::4]:
            copy = frozenset(pegs) ^ {wrong}
            expected = [hole for hole in HOLES if copy ^ {hole} in reached]
            assert post("suspects", start=sorted(copy))["holes"] == expected


def test_offline_the_class_alone_still_finds_the_wrong_hole():
    cases = list(miscopied(30))
    replies = ask_offline_solver(("suspects", {"start": sorted(copy)}) for copy, _ in cases)
    usual = naive.class_of("english", naive.start())
    for (copy, wrong), reply in zip(cases, replies, strict=True):
        assert wrong in reply["holes"]
        assert reply["holes"] == [
            h for h in HOLES if naive.class_of("english", copy ^ {h}) == usual
        ]


def test_nothing_is_claimed_of_another_board_or_without_the_table(post, tmp_path):
    assert post("suspects", board="french", start=["c1", "d1"]) == {"reachable": None, "holes": []}
    (tmp_path / "classic").write_bytes(b"damaged")
    coach = Coach(Tables(classic=tmp_path / "classic"), searches=1)
    assert coach.suspects(Game.on(ENGLISH)) == (None, [])
