"""The API for games with a goal, which is the set of holes where the last pegs must stand."""

import pytest

from app import create_app
from app.coach import Coach, Tables
from tests import known, naive


def without(board, hole):
    """The start in which only this hole is empty."""
    return [other for other in naive.holes(board) if other != hole]


def test_only_the_goal_wins_and_the_reply_includes_the_goal(post):
    won = post("state", jumps=known.BERGHOLT, goal=["d4"])
    assert (won["status"], won["moves"], won["game"]["goal"]) == ("won", 18, ["d4"])
    assert post("state", jumps=known.EDGE_WIN, goal=["d4"])["status"] == "blocked"
    assert post("state", jumps=known.EDGE_WIN, goal=None)["status"] == "won"


def test_a_win_ends_the_game_though_pegs_could_still_jump(post):
    goal = sorted(naive.play("english", naive.start(), ["d2-d4"]))
    won = post("move", goal=goal, jump="d2-d4")
    assert (won["status"], won["legal"]) == ("won", [])
    assert post("move", **won["game"], jump="f3-d3")["error"]["code"] == "illegal_jump"
    listed = post("state", goal=goal, jumps=["d2-d4", "f3-d3"])["error"]
    assert (listed["code"], listed["index"]) == ("illegal_jump", 1)
    assert post("hint", **won["game"]) == {
        "winnable": True,
        "jump": None,
        "line": [],
        "packages": [],
    }
    assert post("analysis", **won["game"]) == {"winnable": True, "jumps": [], "line": []}
    assert post("review", **won["game"]) == {"winnable": [True, True], "mistake": None}


@pytest.mark.parametrize("route", ["state", "hint", "analysis", "solution", "review", "import"])
@pytest.mark.parametrize(
    ("goal", "code", "cause"),
    [
        ([], "malformed", "goal has no pegs"),
        (["a1"], "malformed", "goal names “a1”"),
        (["d4", "d4"], "malformed", "twice"),
        ("d4", "bad_request", "got `str` - at `$.goal`"),
    ],
)
def test_a_bad_goal_is_a_clear_error(post, route, goal, code, cause):
    error = post(route, goal=goal, text="d2-d4")["error"]
    assert (error["code"], cause in error["message"]) == (code, True)


@pytest.mark.parametrize("goal", [["c1"], naive.holes("english"), without("english", "d1")])
def test_a_goal_out_of_reach_is_a_lost_game_that_can_still_be_played(post, goal):
    hint, solution = post("hint", goal=goal), post("solution", goal=goal)
    assert (hint["winnable"], solution["winnable"]) == (False, False)
    assert hint["jump"] in naive.moves("english", naive.start())
    assert not naive.moves("english", naive.play("english", naive.start(), solution["jumps"]))
    assert {after["winnable"] for after in post("analysis", goal=goal)["jumps"]} == {False}
    review = post("review", goal=goal, jumps=known.BERGHOLT)
    assert review == {"winnable": [False] * 32, "mistake": None}


def test_a_review_follows_the_goal(post):
    assert post("review", goal=["d4"], jumps=known.EDGE_WIN) == {
        "winnable": [True] * 31 + [False],
        "mistake": 30,
    }
    assert post("review", jumps=known.SHORTEST_LOST)["winnable"] == [True] * 4 + [False]


def test_a_start_offers_the_finishes_that_are_published(post):
    def finishes(board, hole):
        found = post("finishes", board=board, start=without(board, hole))["finishes"]
        return {finish["hole"] for finish in found if finish["winnable"] is not False}

    assert finishes("english", "d4") == {"d1", "a4", "d4", "g4", "d7"}
    assert finishes("french", "d4") == set()
    assert finishes("french", "c1") == set(known.FRENCH_PROBLEMS["c1"].split())
    for empty, holes in known.TRIANGLE_PROBLEMS.items():
        assert finishes("triangle", empty) == set(holes.split())


@pytest.mark.parametrize(
    ("text", "goal"),
    [
        ("Board: english\nEmpty: d4\nGoal: d1\nd2-d4", ["d1"]),
        ("\ufeffGOAL :\u00a0D1, d4.\r\n\r\nd2–d4", ["d1", "d4"]),
        ("Board: english Empty: d4 Goal: d1 d4 d2-d4", ["d1", "d4"]),
        ("Goal: d1 Empty: d4\nd2-d4", ["d1"]),
        ("Goal: one peg in the centre\nd2-d4", None),
        ("Goal: d4 in 18 moves\nd2-d4", None),
        ("Goal: d2-d4", None),
    ],
)
def test_a_text_can_name_its_goal(post, text, goal):
    game = post("import", text=text)["game"]
    assert (game["jumps"], game.get("goal")) == (["d2-d4"], goal)


def test_a_goal_in_the_text_overrides_the_requests_and_must_be_on_the_board(post):
    assert post("import", text="d2-d4", goal=["d1"])["game"]["goal"] == ["d1"]
    assert post("import", text="Goal: d7\nd2-d4", goal=["d1"])["game"]["goal"] == ["d7"]
    assert "“a1”" in post("import", text="Goal: a1\nd2-d4")["error"]["message"]
    assert "repeats" in post("import", text="Goal: d1\nGoal: d7\nd2-d4")["error"]["message"]


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:200] + b"x" + data[201:]],
    ids=["empty", "one wrong byte"],
)
def test_a_damaged_table_of_finishes_gives_a_notice_and_no_wrong_verdict(damage, tmp_path, caplog):
    path, app = tmp_path / "finishes.table", create_app()
    path.write_bytes(damage(Tables().finishes.archive.path.read_bytes()))
    app.extensions["coach"] = Coach(Tables(finishes=path), searches=1)
    for jumps, acceptable in [([], (True, None)), (known.SHORTEST_LOST, (False, None))]:
        hint = app.test_client().post("/api/hint", json={"goal": ["d4"], "jumps": jumps}).json
        assert hint["winnable"] in acceptable
        assert "missing or damaged" in hint["notice"]
    assert caplog.text.count("python -m app.coach.tables.build_finishes") == 1
