"""The coach on drawn boards, against the naive engine and against published games."""

import gc
import weakref
from random import Random

import pytest

from app.rules import board_named
from app.rules.drawn_boards import DRAWN_BOARDS_KEPT
from tests import known, naive

FULL_8_BY_8 = "8x8-" + "f" * 16


def small_games(lattice, count):
    """Seeded boards, many of them ragged. Half of the starts were played backwards from a win."""
    random = Random(lattice)
    while count:
        board = naive.random_board(lattice, random, 7, random.choice([0.6, 0.8, 1]))
        holes, size = naive.holes(board), random.randint(4, 8 if lattice == "diagonal" else 10)
        last = frozenset([random.choice(holes)])
        if count % 2:
            pegs = naive.played_backwards(board, last, random, size)
        else:
            pegs = frozenset(random.sample(holes[: size + 4], min(size, len(holes) - 1)))
        if naive.moves(board, pegs):
            count -= 1
            yield board, pegs, random


@pytest.mark.parametrize("lattice", naive.STEPS)
def test_every_answer_is_that_of_the_naive_engine(post, lattice):
    results = set()
    for board, pegs, random in small_games(lattice, 30):
        game, best = {"board": board, "start": sorted(pegs)}, naive.best(board, pegs)
        results.add(best == 1)
        after = {jump: naive.best(board, then) for jump, then in naive.moves(board, pegs).items()}
        hint = post("hint", **game)
        assert (hint["best"], hint["at_least"], after[hint["jump"]]) == (best, best, best), game
        assert len(naive.play(board, pegs, post("solution", **game)["jumps"])) == best
        analysis = post("analysis", **game)["jumps"]
        assert {each["jump"]: each["best"] for each in analysis if each["exact"]} == after

        jumps = naive.random_game(board, pegs, random)
        history = [naive.play(board, pegs, jumps[:n]) for n in range(len(jumps) + 1)]
        review = post("review", **game, jumps=jumps)
        assert review["best"] == review["at_least"] == [naive.best(board, at) for at in history]

        endings = naive.endings(board, pegs)
        finishes = {each["hole"]: each["winnable"] for each in post("finishes", **game)["finishes"]}
        lasts = {hole for ending in endings if len(ending) == 1 for hole in ending}
        assert {hole for hole, can in finishes.items() if can} <= lasts
        assert lasts <= {hole for hole, can in finishes.items() if can is not False}

        reason = post("explain", **game)["reason"]
        assert (reason is None) == (best == 1)
        if reason and reason["kind"] == "stranded":
            assert all(ending & set(reason["holes"]) for ending in endings)
    assert results == {True, False}


@pytest.mark.parametrize("lattice", naive.STEPS)
def test_goals_are_judged_as_the_naive_engine_judges_them(post, lattice):
    verdicts = set()
    for board, pegs, random in small_games(lattice, 30):
        reached = naive.play(board, pegs, naive.random_game(board, pegs, random, 4))
        for goal in (reached, frozenset(random.sample(naive.holes(board), len(reached)))):
            reply = post("solution", board=board, start=sorted(pegs), goal=sorted(goal))
            assert reply["winnable"] == naive.can_reach(board, pegs, goal)
            assert (naive.play(board, pegs, reply["jumps"]) == goal) == reply["winnable"]
            verdicts.add(reply["winnable"])
    assert verdicts == {True, False}


@pytest.mark.parametrize("lattice", naive.STEPS)
def test_with_little_or_no_budget_the_coach_is_less_sure_but_never_wrong(
    post, monkeypatch, lattice
):
    monkeypatch.setattr("app.coach.search.beam_widths.ALWAYS_EXACT_PEGS_IF_DRAWN", 2)
    unsure = 0
    for board, pegs, random in small_games(lattice, 30):
        for name in ("DRAWN_BUDGET", "BEAM_BUDGET"):
            monkeypatch.setattr(f"app.coach.search.budget.{name}", random.choice([0, 70_000]))
        reply = post("analysis", board=board, start=sorted(pegs))
        assert len(naive.play(board, pegs, reply["line"])) == reply["best"]
        for each in reply["jumps"]:
            best = naive.best(board, naive.play(board, pegs, [each["jump"]]))
            assert each["at_least"] <= best <= each["best"]
            unsure += not each["exact"]
    assert unsure


@pytest.mark.slow
@pytest.mark.parametrize("route", ["hint", "solution"])
def test_every_published_game_is_won(post, route):
    assert len(known.drawn_games()) == 71
    for board, empty in known.drawn_games():
        start = set(naive.holes(board)) - empty
        reply = post(route, board=board, start=sorted(start))
        jumps = reply["line" if route == "hint" else "jumps"]
        assert (reply["winnable"], len(naive.play(board, start, jumps))) == (True, 1), board


@pytest.mark.parametrize(
    ("board", "start", "best"),
    [
        ("square-2x2-f", ["a1", "b1", "a2"], 3),  # no line of three
        ("triangular-1x1-1", ["a1"], 1),
        ("square-7x1-77", ["a1", "b1", "f1", "g1"], 2),  # two pieces
        ("diagonal-1x6-3f", ["a1", "a3", "a4", "a5", "a6"], 1),  # one hole wide
    ],
)
def test_odd_boards_are_answered(post, board, start, best):
    assert naive.best(board, frozenset(start)) == best
    for route in ("hint", "solution", "analysis"):
        assert post(route, board=board, start=start)["best"] == best
    assert post("review", board=board, start=start)["best"] == [best]
    assert post("explain", board=board, start=start)["winnable"] == (best == 1)
    finishes = post("finishes", board=board, start=start)["finishes"]
    assert any(finish["winnable"] for finish in finishes) == (best == 1)


@pytest.mark.parametrize("lattice", naive.STEPS)
def test_a_board_of_64_holes_is_played_down_to_what_the_coach_says(post, lattice):
    board = f"{lattice}-{FULL_8_BY_8}"
    start = set(naive.holes(board)) - {"d4"}
    reply = post("solution", board=board, start=sorted(start))
    assert len(naive.play(board, start, reply["jumps"])) == reply["best"] <= 2


def test_a_board_is_forgotten_once_many_others_have_been_asked_about(client, post):
    remembered = []
    for id, pegs, _ in small_games("square", 60):
        remembered.append(weakref.ref(board_named(id)))
        client.get(f"/api/boards/{id}")
        post("import", text=f"Board: {id}")
        for route in ("hint", "solution", "analysis", "explain", "finishes"):
            post(route, board=id, start=sorted(pegs))
    gc.collect()
    assert remembered[-1]()
    # Each cache keeps the last few boards that it has seen, and they do not all see the same ones.
    assert sum(board() is not None for board in remembered) <= 3 * DRAWN_BOARDS_KEPT
