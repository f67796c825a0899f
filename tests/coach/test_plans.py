"""The stored plans, the planner, and the hints that follow a plan."""

from random import Random

import pytest

from app.coach.teaching import build_plans, planner, stored_plans
from app.coach.teaching.stored_plans import PLANS_PATH
from app.content.daily import calendar_starts
from app.rules import BOARDS
from tests import known, naive, naive_packages
from tests.deno import ask_offline_solver

STORED = [(id, hole) for id, board in BOARDS.items() for hole in stored_plans(board)]


def without(board, hole):
    return {"board": board, "start": sorted(set(naive.holes(board)) - {hole})}


def checked_steps(game, reply):
    """Check a winning reply with the naive engine, and return its number of steps."""
    board, jumps = game.get("board", "english"), reply["jumps"]
    start = naive.play(board, game.get("start") or naive.start(board), game.get("jumps", []))
    end = naive.play(board, start, jumps)
    assert reply["winnable"]
    assert end == set(game["goal"]) if "goal" in game else len(end) == 1
    for package in reply["packages"]:
        first, count, block = package["index"], package["count"], set(package["block"])
        if count == len(block):
            playable = naive_packages.playable(board, naive.play(board, start, jumps[:first]))
            claimed = (package["kind"], jumps[first : first + count], block, package["helper"][0])
            assert claimed in playable
        else:
            assert package["kind"] == "home" or first == 0
    return len(jumps) - sum(package["count"] - 1 for package in reply["packages"])


def test_every_start_that_is_known_to_win_has_a_stored_plan(client):
    boards = client.get("/api/boards").json["boards"]
    winnable = [(board["id"], hole) for board in boards for hole in board["winnable_starts"]]
    assert sorted(STORED) == sorted(winnable)


@pytest.mark.parametrize(("board", "hole"), STORED)
def test_a_stored_plan_wins_in_no_more_steps_than_the_known_one(post, board, hole):
    game = without(board, hole)
    steps = checked_steps(game, post("solution", **game))
    assert steps <= known.PLAN_STEPS[board].get(hole, len(game["start"]) * 2 // 3)


@pytest.mark.parametrize("board", ["english", "french", "triangle"])
def test_a_mirror_image_of_a_start_gets_the_plan_turned(post, board):
    most = max(known.PLAN_STEPS[board].values())
    for hole in known.FRENCH_WINNABLE if board == "french" else naive.holes(board):
        game = without(board, hole)
        assert checked_steps(game, post("solution", **game)) <= most


@pytest.mark.parametrize(("board", "hole"), [("english", "c1"), ("triangle", "a3")])
def test_the_command_builds_the_plan_that_is_stored(board, hole):
    assert build_plans.row_for((board, hole)) in PLANS_PATH.read_text("ascii").splitlines()


def test_the_french_plan_repeats_a_motif_round_the_board(post):
    reply = post("solution", board="french")
    blocks = [" ".join(package["block"]) for package in reply["packages"]]
    for earlier, later in zip(blocks[:4], blocks[2:6], strict=True):
        assert set(naive.turned(earlier, 1).split()) == set(later.split())


def test_the_classic_plan_is_the_method(post):
    reply = post("solution")
    assert reply["jumps"] == known.METHOD_JUMPS
    assert [(p["kind"], set(p["block"])) for p in reply["packages"]] == [
        (kind, block) for kind, block, _ in known.METHOD
    ]


@pytest.mark.parametrize(("board", "hole"), STORED[::8])
def test_hints_follow_the_stored_plan_online_and_offline(post, board, hole):
    game = without(board, hole)
    jumps = post("solution", **game)["jumps"]
    games = [game | {"jumps": jumps[:n]} for n in range(len(jumps))]
    offline = ask_offline_solver(("solution", each) for each in games)
    for n, (each, ours) in enumerate(zip(games, offline, strict=True)):
        hint, rest = post("hint", **each), post("solution", **each)
        assert (hint["jump"], rest["jumps"]) == (jumps[n], jumps[n:])
        assert hint["packages"] == [p for p in rest["packages"] if p["index"] == 0]
        assert (ours["jumps"], ours["packages"]) == (rest["jumps"], rest["packages"])


def test_the_coach_is_sure_all_along_a_stored_plan_on_a_large_board(post):
    jumps = post("solution", board="wiegleb")["jumps"][:8]
    assert post("review", board="wiegleb", jumps=jumps)["winnable"] == [True] * 9
    assert post("analysis", board="wiegleb", jumps=jumps)["winnable"]


@pytest.mark.parametrize("board", BOARDS)
def test_a_small_position_gets_a_plan_with_the_fewest_steps(post, board):
    random = Random(board)
    for _ in range(6):
        last = frozenset([random.choice(naive.holes(board))])
        start = naive.played_backwards(board, last, random, random.randint(4, 8))
        game = {"board": board, "start": sorted(start)}
        steps = checked_steps(game, post("solution", **game))
        assert steps == naive_packages.fewest_steps(board, start)


@pytest.mark.parametrize("board", BOARDS)
def test_a_plan_reaches_a_goal_of_several_pegs(post, board):
    random = Random(board)
    for size in (1, 2, 5):
        goal = frozenset(random.sample(naive.holes(board), size))
        start = naive.played_backwards(board, goal, random, 11)
        game = {"board": board, "start": sorted(start), "goal": sorted(goal)}
        assert checked_steps(game, post("solution", **game)) <= len(start) - size


def test_the_daily_puzzles_keep_their_plan_from_jump_to_jump(post):
    for start in calendar_starts()[:14]:
        game = {"start": start.pegs}
        reply = post("solution", **game)
        checked_steps(game, reply)
        for n in range(len(reply["jumps"])):
            assert post("solution", **game, jumps=reply["jumps"][:n])["jumps"] == reply["jumps"][n:]


def test_a_small_daily_puzzle_takes_the_fewest_steps(post):
    starts = [start.pegs for start in calendar_starts()[:140] if len(start) <= 11]
    assert len(starts) >= 10
    for start in starts:
        steps = checked_steps({"start": start}, post("solution", start=start))
        assert steps == naive_packages.fewest_steps("english", start)


def test_a_classic_game_off_the_method_is_planned_to_the_centre(post):
    for n in range(2, 30, 3):
        game = {"jumps": known.BERGHOLT[:n]}
        checked_steps(game | {"goal": ["d4"]}, post("solution", **game))


def test_a_package_that_is_under_way_is_finished_first(post):
    for played in (4, 9):
        opening = known.BERGHOLT[:played]
        reply = post("solution", jumps=opening)
        package = next(package for package in reply["packages"] if package["count"] == 6)
        rest = post("solution", jumps=opening + reply["jumps"][: package["index"] + 3])
        assert rest["packages"][0] == package | {"index": 0, "count": 3}


def test_a_jump_elsewhere_does_not_make_the_plan_forget_a_package(post):
    half_a_six, elsewhere = known.METHOD_JUMPS[:9], "e7-e5"
    first, *_ = post("solution", jumps=[*half_a_six, elsewhere])["packages"]
    assert (set(first["block"]), first["index"], first["count"]) == (known.METHOD[2][1], 0, 3)


def test_a_win_that_the_planner_misses_by_itself_is_still_planned(post, monkeypatch):
    find_plan = planner.find_plan

    def with_no_width(start, goal, **options):
        return find_plan(start, goal, planner.Effort(width=0, choices=1), **options)

    monkeypatch.setattr(planner, "find_plan", with_no_width)
    game = {"jumps": known.BERGHOLT[:5]}
    assert checked_steps(game, post("solution", **game)) <= 26
