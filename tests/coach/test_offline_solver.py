"""The browser's offline solver, compared with the server's coach and with published counts."""

from random import Random

import pytest

from app.coach.tables import opening
from app.content.daily import calendar_starts
from app.rules import BOARDS
from tests import known, naive
from tests.deno import ask_offline_solver

# How many positions can finish in the centre after 0 to 10 jumps, up to symmetry: OEIS A112738.
WINNING = [1, 1, 2, 8, 38, 164, 635, 2089, 6174, 16020, 35749]


def asked(route, games):
    return zip(games, ask_offline_solver((route, game) for game in games), strict=True)


def end_of(game, jumps):
    board = game.get("board", "english")
    return naive.play(board, game.get("start") or naive.start(board), game.get("jumps", []) + jumps)


def wins(game, jumps):
    end = end_of(game, jumps)
    return end == set(game["goal"]) if game.get("goal") else len(end) == 1


def agree(ours, judged):
    """Check that both decide the win in the same way, and that their bounds do not conflict."""
    assert ours["winnable"] is judged["winnable"] is not None
    if "best" in judged:
        assert ours["at_least"] <= judged["best"]
        assert judged["at_least"] <= ours["best"]


def classic_game(post, random, careful_for, length):
    """A random classic game whose first `careful_for` jumps keep the win."""
    jumps = []
    while len(jumps) < length and (after := post("analysis", jumps=jumps)["jumps"]):
        choices = [then["jump"] for then in after if then["winnable"] or len(jumps) >= careful_for]
        jumps.append(random.choice(choices))
    return {"jumps": jumps}


def small_game(random):
    board = random.choice(list(BOARDS))
    goal = frozenset(random.sample(naive.holes(board), random.choice([1, 1, 1, 2, 4])))
    start = naive.played_backwards(board, goal, random, random.randrange(2, 13))
    game = {"board": board, "start": sorted(start)}
    if len(goal) > 1 or random.random() < 0.3:
        game["goal"] = sorted(goal)
    length = min(random.randrange(4), len(start) - len(goal))
    return game | {"jumps": naive.random_game(board, start, random, length)}


def test_the_opening_has_the_published_counts_and_is_what_the_table_gives(coach):
    assert list(map(len, opening.gaps())) == WINNING
    assert opening.build(coach.tables.classic) == opening.OPENING_PATH.read_text("ascii")


def test_small_positions_of_every_board_get_the_servers_answers(post):
    random, seen = Random(12), []
    for game, ours in asked("solution", [small_game(random) for _ in range(900)]):
        judged = post("solution", **game)
        agree(ours, judged)
        assert ours["best"] == ours["at_least"]
        assert wins(game, ours["jumps"]) is judged["winnable"]
        if "goal" not in game:
            assert len(end_of(game, ours["jumps"])) == ours["best"] == judged["best"]
        seen.append(judged["winnable"])
    assert min(seen.count(True), seen.count(False)) > 200


@pytest.mark.slow
def test_classic_hints_and_marks_are_exact_about_winning_at_every_stage(post):
    random = Random(13)
    games = [
        classic_game(post, random, length - random.choice([0, 0, 1, 3]), length)
        for length in [*range(31)] * 4
    ]
    for game, ours in asked("hint", games):
        agree(ours, post("hint", **game))
        assert len(end_of(game, ours["jumps"])) == ours["best"]
        assert ours["best"] > 1 or end_of(game, ours["jumps"]) == {"d4"} or len(game["jumps"]) > 29
    for game, ours in asked("analysis", games[:62]):
        judged = {after["jump"]: after for after in post("analysis", **game)["jumps"]}
        assert [after["jump"] for after in ours["jumps"]] == list(judged)
        for after in ours["jumps"]:
            agree(after, judged[after["jump"]])


def test_the_independent_solvers_classic_values_are_met():
    solved = known.solved_positions()[:60]
    replies = ask_offline_solver(("hint", {"jumps": jumps}) for _, jumps in solved)
    for (best, _), ours in zip(solved, replies, strict=True):
        assert ours["winnable"] is (best == 1)
        assert ours["at_least"] <= best <= ours["best"]


def test_a_review_finds_the_jump_that_lost(post):
    random = Random(14)
    games = [classic_game(post, random, careful_for, 31) for careful_for in (0, 6, 11, 18, 31)]
    games += [{"jumps": known.SHORTEST_LOST}, games[1] | {"goal": ["d4"]}]
    for game, ours in asked("review", games + [small_game(random) for _ in range(40)]):
        assert ours["winnable"] == post("review", **game)["winnable"]


@pytest.mark.slow
def test_every_puzzle_of_18_pegs_or_fewer_is_searched_to_its_end(client):
    """Checking each start is enough, because any later position takes a smaller search."""
    collections = client.get("/api/library").json["collections"]
    games = [puzzle["game"] for collection in collections for puzzle in collection["puzzles"]]
    games += [{"start": start.pegs} for start in calendar_starts()]
    small = [game for game in games if game["start"] and len(game["start"]) <= 18]
    # English positions this small are searched with no budget, so they cannot exceed it.
    bounded = [game for game in small if game.get("board", "english") != "english"]
    assert len(bounded) > 50
    assert all(reply["complete"] for _, reply in asked("proof", bounded))
    for game, ours in asked("hint", Random(15).sample(small, 100)):
        assert wins(game, ours["jumps"])


@pytest.mark.slow
def test_a_larger_puzzle_follows_its_stored_solution(client):
    collections = client.get("/api/library").json["collections"]
    puzzles = [puzzle for collection in collections for puzzle in collection["puzzles"]]
    games = [puzzle["game"] | {"jumps": puzzle["solution"][:2]} for puzzle in puzzles]
    for game, ours in asked("hint", games):
        assert wins(game, ours["jumps"])


def test_a_position_that_cannot_be_decided_is_reported_as_unsure():
    # No beam has found a win from here, and the diamond is far too large to prove.
    start = sorted(set(naive.holes("diamond")) - {"e1"})
    [ours] = ask_offline_solver([("hint", {"board": "diamond", "start": start})])
    assert (ours["winnable"], ours["unsure"], ours["at_least"]) == (None, True, 1)


def test_hints_keep_to_the_method_in_any_turn_and_any_order(post):
    random, games = Random(16), []
    for quarters, mirrored in [(0, False), (1, False), (2, True)]:
        played = []
        for _, _, jumps in known.METHOD:
            turned = naive.turned(" ".join(jumps), quarters, mirrored).split()
            played += random.choice(list(orders_of(turned, end_of({}, played))))
        games += [{"jumps": played[:n]} for n in range(2, 31)]
    for game, ours in asked("solution", games):
        assert ours["packages"] == post("solution", **game)["packages"] != []
        assert end_of(game, ours["jumps"]) == {"d4"}


def orders_of(jumps, pegs):
    if not jumps:
        yield []
    legal = naive.moves("english", pegs)
    for n, jump in enumerate(jumps):
        if jump in legal:
            yield from (
                [jump, *rest] for rest in orders_of(jumps[:n] + jumps[n + 1 :], legal[jump])
            )


def test_any_jump_off_a_lessons_line_is_judged_as_the_server_judges_it(client, post):
    random, games = Random(17), []
    for step in (
        s for lesson in client.get("/api/lessons").json["lessons"] for s in lesson["steps"]
    ):
        game, solution = step["game"], step["solution"]
        for n in {0, random.randrange(len(solution))}:
            legal = naive.moves(game["board"], end_of(game, solution[:n]))
            strays = random.sample(sorted(legal), min(3, len(legal)))
            games += [game | {"jumps": [*solution[:n], jump]} for jump in strays]
    for game, ours in asked("solution", games):
        agree(ours, post("solution", **game))


def test_finishes_are_the_servers(post):
    triangles = [{"board": "triangle", "start": sorted(set(naive.holes("triangle")) - {hole})}
                 for hole in known.TRIANGLE_WAYS]  # fmt: skip
    for game, ours in asked("finishes", triangles):
        finishes = [
            {"hole": last["hole"], "winnable": last["winnable"]} for last in ours["finishes"]
        ]
        assert finishes == post("finishes", **game)["finishes"]


@pytest.mark.parametrize("lattice", naive.STEPS)
def test_small_positions_of_drawn_boards_get_the_naive_engines_answers(lattice):
    random, games = Random(lattice), []
    while len(games) < 40:
        board = naive.random_board(lattice, random, 9, random.choice([0.7, 1]))
        start = frozenset(random.sample(naive.holes(board)[-12:], 6))
        if naive.moves(board, start):
            games.append({"board": board, "start": sorted(start)})
    for game, ours in asked("analysis", games):
        board, start = game["board"], frozenset(game["start"])
        assert len(end_of(game, ours["line"])) == ours["at_least"] == naive.best(board, start)
        for each in ours["jumps"]:
            best = naive.best(board, naive.play(board, start, [each["jump"]]))
            assert each["best"] == each["at_least"] == best


def test_a_board_with_more_jumps_than_a_byte_can_count_is_won():
    board = "diagonal-8x8-" + "f" * 16
    assert len(naive.lines(board)) > 256
    game = {"board": board, "start": naive.holes(board)[:-1]}
    assert wins(game, ask_offline_solver([("solution", game)])[0]["jumps"])
