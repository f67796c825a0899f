"""The puzzle library: its solutions, pars, difficulties and ids."""

import json
import math
from datetime import timedelta
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from app.coach.search import fewest_moves
from app.content import library
from app.content.builders.build_library import CARE
from app.content.builders.win_chance import win_chance
from app.content.daily import FIRST_MONDAY, calendar_starts
from app.content.library import listed_pars
from app.content.shortest_lines import wins_along
from app.rules import BOARDS, ENGLISH, Game, Goal, Position
from tests import known, naive

# The boards that the ladder was built for. A newer board has no rung until the library is rebuilt.
LADDER_BOARDS = {
    "english", "french", "triangle", "wiegleb", "diamond", "asymmetric", "square", "triangle21",
}  # fmt: skip


@pytest.fixture(scope="module")
def collections(app):
    reply = app.test_client().get("/api/library").json
    return {collection["id"]: collection["puzzles"] for collection in reply["collections"]}


@pytest.fixture(scope="module")
def puzzles(collections):
    return [puzzle for puzzles in collections.values() for puzzle in puzzles]


def setup_of(puzzle):
    game = puzzle["game"]
    start = frozenset(game["start"] or naive.start(game["board"]))
    return game["board"], start, frozenset(game.get("goal", ()))


def moves_in(jumps):
    return len(jumps) - sum(a.split("-")[1] == b.split("-")[0] for a, b in pairwise(jumps))


def alike(board, *sets):
    """A value that is the same for a puzzle and for its turned and mirrored copies."""
    images = (
        [sorted(turn[h] for h in holes) for holes in sets] for turn in BOARDS[board].symmetries
    )
    return board, str(min(images))


def pars_of(collections, board):
    problems = (p for p in collections["problems"] if p["game"]["board"] == board)
    return {alike(*setup_of(p)): p["par"] for p in problems}


def problem(board, empty, last):
    return alike(board, set(naive.holes(board)) - {empty}, [last])


def test_every_puzzle_is_won_by_its_solution_in_par(puzzles):
    assert len({puzzle["id"] for puzzle in puzzles}) == len(puzzles) >= 400
    for puzzle in puzzles:
        board, start, goal = setup_of(puzzle)
        end = naive.play(board, start, puzzle["solution"])
        assert end == goal if goal else len(end) == 1
        assert (moves_in(puzzle["solution"]), puzzle["game"]["jumps"]) == (puzzle["par"], [])
        assert puzzle["proved"] or len(start) > 18


def test_no_two_are_alike_and_none_is_a_daily_puzzle(puzzles):
    dailies = {alike("english", start.pegs, ()) for start in calendar_starts()}
    assert len({alike(*setup_of(puzzle)) for puzzle in puzzles} - dailies) == len(puzzles)


def test_par_agrees_with_a_naive_search(puzzles):
    small = [puzzle for puzzle in puzzles if len(setup_of(puzzle)[1]) <= 11]
    assert len(small) > 60
    assert [p["par"] for p in small] == [naive.fewest_moves(*setup_of(p)) for p in small]


def test_the_builder_finds_those_pars_again():
    for rung in library()["ladder"]:
        if len(rung.puzzle.game.start) <= 12:
            assert fewest_moves.proved_shortest(rung.puzzle.game).moves == rung.fewest


def test_the_english_problems_have_the_independent_solvers_pars(collections):
    expected = {problem("english", a, b): moves for a, b, moves, _ in known.english_problems()}
    assert pars_of(collections, "english") == expected
    assert all(p["proved"] == (p["game"]["board"] != "french") for p in collections["problems"])


def test_no_par_is_higher_than_any_line_in_the_library_that_meets_its_goal(puzzles):
    moves_to = {}  # for a start and a later position, the fewest moves of any line between them
    for puzzle in puzzles:
        (board, start, _), line = setup_of(puzzle), puzzle["solution"]
        pegs = start
        for n, jump in enumerate(line, 1):
            pegs = naive.play(board, pegs, [jump])
            for goal in [pegs, ()] if len(pegs) == 1 else [pegs]:
                key = alike(board, start, goal)
                moves_to[key] = min(moves_to.get(key, n), moves_in(line[:n]))
    assert [p["par"] for p in puzzles] == [moves_to[alike(*setup_of(p))] for p in puzzles]


def test_every_boards_usual_start_has_a_par(puzzles):
    usual = {(board, naive.start(board), frozenset()) for board in LADDER_BOARDS}
    assert usual <= set(map(setup_of, puzzles))


def test_pars_match_the_published_figures(puzzles):
    pars = {alike(*setup_of(puzzle)): puzzle["par"] for puzzle in puzzles}
    for (board, empty, last), moves in known.PUBLISHED_PARS.items():
        assert pars[alike(board, set(naive.holes(board)) - {empty}, [last] * bool(last))] == moves


def test_every_daily_puzzle_is_won_by_its_solution_in_par(client):
    checked = 0
    for day in range(len(calendar_starts())):
        daily = client.get(f"/api/daily?date={FIRST_MONDAY + timedelta(day)}").json
        board, start, goal = setup_of(daily)
        assert len(naive.play(board, start, daily["solution"])) == 1
        assert moves_in(daily["solution"]) == daily["par"]
        if len(start) <= 10:
            assert daily["par"] == naive.fewest_moves(board, start, goal)
            checked += 1
    assert checked > 100


def test_beams_from_both_ends_find_the_fewest_moves_if_they_drop_nothing(monkeypatch):
    lengths, solve = [], fewest_moves._solve

    def noting(*arguments):
        line = solve(*arguments)
        assert naive.play("english", start, map(str, line)) == goal
        lengths.append(moves_in(list(map(str, line))))
        return line

    monkeypatch.setattr(fewest_moves, "_solve", noting)
    for seed in range(10):
        goal = frozenset(Random(seed).sample(naive.holes("english"), 2))
        start = naive.played_backwards("english", goal, Random(seed), 8)
        lengths.clear()
        fewest_moves.shortest_by_beam(
            Game.at(Position.of(ENGLISH, start), Goal.of(ENGLISH, [*goal])), 10**6
        )
        assert lengths == [naive.fewest_moves("english", start, goal)] * 4


def test_the_builder_shares_a_line_with_a_mirrored_puzzle_that_it_also_wins():
    to_edge = Game.on(ENGLISH).replay(known.EDGE_WIN)
    for last, count in [("a4", 2), ("d4", 0)]:
        puzzle = Game.at(to_edge.start, Goal.of(ENGLISH, [last]))
        wins = list(wins_along([to_edge], puzzle))
        assert [(won.position.pegs, won.moves) for won in wins] == [([last], 17)] * count


def test_the_triangles_and_the_french_boards_problems_are_the_known_ones(collections):
    expected = {problem("triangle", *ends.split()): n for ends, n in known.TRIANGLE_PARS.items()}
    assert pars_of(collections, "triangle") == expected
    larger = pars_of(collections, "triangle21").values()
    assert (len(larger), min(larger), max(larger)) == (29, 9, 11)
    french = known.FRENCH_PROBLEMS.items()
    expected = {problem("french", a, b) for a, lasts in french for b in lasts.split()}
    assert set(pars_of(collections, "french")) == expected


def test_the_ladder_climbs_from_four_pegs_to_full_boards_with_no_cliff(collections):
    setups = list(map(setup_of, collections["ladder"]))
    full = {board for board, start, _ in setups if len(start) == len(naive.holes(board)) - 1}
    assert {board for board, _, _ in setups} >= LADDER_BOARDS
    assert len(setups[0][1]) == 4
    assert len(full) >= 7
    # The first twelve go by their boards, so that a newcomer keeps to one way of jumping.
    first, rest = library()["ladder"][:12], library()["ladder"][12:]
    assert [board for board, _, _ in setups[:3]] == ["english"] * 3
    assert ["triangle" in board for board, _, _ in setups[:12]] == [False] * 7 + [True] * 5
    assert {rung.grade for rung in first} == {1}
    hardest = max(first, key=lambda rung: rung.difficulty)
    steps = [b.difficulty - a.difficulty for a, b in pairwise([hardest, *rest])]
    assert 0 <= min(steps) <= max(steps) <= 1
    grades = [puzzle["grade"] for puzzle in collections["ladder"]]
    assert (grades[0], {b - a for a, b in pairwise(grades)}) == (1, {0, 1})


def test_figures_are_in_order_of_difficulty_but_their_own_route_keeps_its_order(
    client, collections
):
    ids = [puzzle["id"] for puzzle in collections["figures"]]
    assert ids.index("pyramid") < ids.index("fireplace")
    assert [figure["id"] for figure in client.get("/api/puzzles").json["puzzles"]] == list(
        known.FIGURES
    )


def test_an_id_spells_out_its_puzzle_or_is_a_name_that_keeps_its_own(collections):
    def code(board, holes):
        return f"{sum(1 << n for n, hole in enumerate(naive.holes(board)) if hole in holes):x}"

    for puzzle in collections["ladder"] + collections["problems"]:
        board, start, goal = setup_of(puzzle)
        assert puzzle["id"] == "-".join(
            [board, *(code(board, pegs) for pegs in (start, goal) if pegs)]
        )
    named = {p["id"]: code(*setup_of(p)[::2]) for p in collections["patterns"]}
    assert named.items() >= known.PATTERNS.items()


def test_difficulty_is_what_a_careful_player_would_find():
    """Compute the simulated player's chance again, directly from its definition."""

    def score(pegs):
        cells = [("abcdefg".index(hole[0]) - 3, int(hole[1]) - 4) for hole in pegs]
        pairs = sum((x + 1, y) in cells for x, y in cells) + sum(
            (x, y + 1) in cells for x, y in cells
        )
        return sum(x * x + y * y for x, y in cells) - 4 * pairs

    @cache
    def wins(pegs):
        weights = {
            then: math.exp(-CARE * score(then)) for then in naive.moves("english", pegs).values()
        }
        shares = (weight * wins(then) / sum(weights.values()) for then, weight in weights.items())
        return 1 if len(pegs) == 1 else sum(shares)

    rungs = [rung for rung in library()["ladder"] if rung.puzzle.game.board is ENGLISH][:10]
    for rung in rungs:
        share = wins(frozenset(rung.puzzle.game.start.pegs))
        assert rung.difficulty == pytest.approx(
            len(rung.puzzle.solution) / 4 - math.log2(share), abs=0.006
        )


def test_a_sample_estimates_the_exact_share():
    game = Game.on(ENGLISH).replay(known.METHOD_JUMPS[:12])
    game = Game.at(game.position)
    assert win_chance(game, CARE, sample=3000) == pytest.approx(win_chance(game, CARE), rel=0.3)


def test_the_library_comes_in_the_requests_language(client):
    assert client.get("/api/library?lang=fr").json["collections"][0]["title"] == "L’échelle"


def test_the_moves_that_earn_the_star_are_never_fewer_than_in_an_earlier_release(client):
    collections = client.get("/api/library").json["collections"]
    puzzles = {puzzle["id"]: puzzle for each in collections for puzzle in each["puzzles"]}
    # These are the pars of 1.1.0 for which 1.2.0 found a shorter line.
    released = json.loads((known.FIXTURES / "pars-1.1.0.json").read_text("utf-8"))
    assert (len(released), released["english-3ff7dfe8"]) == (58, 13)
    assert {id: puzzles[id]["star_moves"] for id in released} == released
    assert all(puzzle["star_moves"] >= puzzle["par"] for puzzle in puzzles.values())
    assert set(puzzles) <= set(listed_pars()), "build_pars lists the par of a new puzzle"
