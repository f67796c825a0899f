"""The reasons that the coach gives for a lost position, each proved again by the naive engine."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from app.rules import ENGLISH
from tests import known, naive


@pytest.fixture
def explain(client):
    return lambda lang="en", **game: client.post(f"/api/explain?lang={lang}", json=game).json


@cache
def class_of_goal(board, goal):
    return naive.class_of(board, goal)


def allowed_holes(board, pegs, goal):
    """The holes on which a win may have a peg."""
    own = naive.class_of(board, pegs)
    return goal or {h for h in naive.holes(board) if class_of_goal(board, frozenset([h])) == own}


def verify(reason, board, pegs, goal=None):
    """Prove what a reason claims with the naive engine, and that no shorter reason exists."""
    wins = [goal] if goal else [frozenset([hole]) for hole in naive.holes(board)]
    if reason["kind"] == "class":
        assert naive.class_of(board, pegs) not in [class_of_goal(board, win) for win in wins]
        colours = list(map(set, reason["colours"]))
        assert all(len(c & set(line)) == 1 for line in naive.lines(board) for c in colours)
        assert all(len({len(c & pegs) + len(c & win) & 1 for c in colours}) == 2 for win in wins)
        return
    endings = naive.endings(board, pegs, len(wins[0]))
    allowed = allowed_holes(board, pegs, goal)
    assert not endings & set(wins)
    assert ("stuck" in reason) == (len(pegs) > len(wins[0]) and not naive.moves(board, pegs))
    if "stuck" in reason:
        beside = {hole for a, b, _ in naive.lines(board) if {a, b} <= pegs for hole in (a, b)}
        assert set(reason["stuck"]) == (pegs - beside or set(naive.holes(board)) - pegs)
    if reason["kind"] == "stranded":
        holes = set(reason["holes"])
        assert 0 < len(holes) <= 3
        assert not holes & allowed
        assert all(holes & ending for ending in endings)
        assert "stuck" in reason or all(hole in reason["text"] for hole in holes)
        shorter = len(holes) - 1
    else:
        assert reason["kind"] == "searched"
        assert set(map(frozenset, reason["endings"])) <= endings
        assert goal or set(map(len, reason["endings"])) <= {min(map(len, endings))}
        shorter = 3
    others = combinations(set().union(*endings) - allowed, shorter)
    assert not any(all(ending.intersection(holes) for ending in endings) for holes in others)


def just_lost(coach, pegs, random):
    """Play a random classic game that keeps the win until the jump that leaves `pegs` pegs.

    Returns its jumps and its last position.
    """

    def wins(at):
        return coach.tables.classic.best(sum(map(ENGLISH.bit.get, at))) == 1

    while True:
        jumps, at = [], naive.start()
        while len(at) > pegs:
            legal = naive.moves("english", at)
            choices = sorted(j for j, then in legal.items() if wins(then) == (len(then) > pegs))
            if not choices:
                break
            jumps.append(random.choice(choices))
            at = legal[jumps[-1]]
        else:
            return jumps, at


@pytest.mark.slow
def test_seven_in_ten_late_mistakes_get_three_holes_or_fewer_and_each_reason_holds(coach, explain):
    random, kinds = Random(10), Counter()
    for pegs in [8, 11, 14] * 100:
        jumps, at = just_lost(coach, pegs, random)
        reply = explain(jumps=jumps)
        assert reply["winnable"] is False
        kinds[reply["reason"]["kind"]] += 1
        if pegs < 14 or kinds.total() < 60:
            verify(reply["reason"], "english", at)
    print(f"\n{dict(kinds)}")
    assert kinds["stranded"] >= 0.7 * kinds.total()
    assert kinds["searched"]


@pytest.mark.parametrize("board", naive.BOARDS)
def test_on_every_board_and_toward_any_goal_a_reason_is_given_just_when_it_is_lost(explain, board):
    random, kinds, holes = Random(board), Counter(), naive.holes(board)
    for _ in range(100):
        goal = frozenset(random.sample(holes, random.randint(1, 3)))
        pegs = naive.played_backwards(board, goal, random, 7)
        pegs = naive.play(board, pegs, naive.random_game(board, pegs, random, random.randint(0, 2)))
        pegs |= set(random.sample(holes, random.random() < 0.2))
        goal = random.choice([goal, None])
        reply = explain(board=board, start=sorted(pegs), goal=goal and sorted(goal))
        winnable = naive.can_reach(board, pegs, goal) if goal else naive.best(board, pegs) == 1
        assert (reply["winnable"], reply["reason"] is None) == (winnable, winnable)
        if not winnable and len(pegs) >= len(goal or "a"):
            verify(reply["reason"], board, pegs, goal)
            kinds[reply["reason"]["kind"]] += 1
    assert min(kinds["class"], kinds["stranded"]) > 5


def test_the_french_centre_is_explained_by_its_colours(explain):
    pegs = set(naive.holes("french")) - {"d4"}
    reason = explain(board="french", start=sorted(pegs))["reason"]
    verify(reason, "french", pegs)
    assert "yellow 12, blue 12, red 12" in reason["text"]


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ({"jumps": known.SHORTEST_BLOCKED}, "no empty hole has two pegs in a row next to it."),
        ({"start": ["c1", "c4", "e3"]}, "every peg is stranded, with no neighbour to jump over."),
        (
            {"start": ["c1", "d1", "e1", "d4", "a4", "c6"]},
            "the pegs on a4, d4 and c6 are stranded, and the others have nowhere to land.",
        ),
    ],
)
def test_a_blocked_game_is_explained_by_what_is_on_the_board(explain, game, words):
    assert explain(**game)["reason"]["text"] == f"No jump is left: {words}"


def test_a_reason_is_a_sentence_in_either_language(explain):
    game = {"start": ["a3", "c3", "d3", "c4", "d5"], "jumps": ["c3-c5"]}
    assert explain(**game)["reason"]["text"] == "Whatever you do now, a peg stays on a3."
    assert "il restera un pion en a3" in explain("fr", **game)["reason"]["text"]


def test_a_reason_says_why_a_peg_that_ends_up_on_some_holes_loses(explain):
    start = sorted(naive.start() - {"c3"} | {"d4"})
    jumps = "c1-c3 e1-c1 e2-c2 d4-d2 c2-e2 b3-d3 e3-c3 g3-e3 e3-e1 b4-d4 e4-c4 c4-c2"
    text = explain(start=start, jumps=jumps.split())["reason"]["text"]
    assert text.endswith("At least one other peg is left too.")


def test_an_early_mistake_shows_the_best_endings_and_the_first_later_short_reason(explain):
    lost = naive.play("english", naive.start(), known.SHORTEST_LOST)
    then = naive.random_game("english", lost, Random(3))
    reason = explain(jumps=known.SHORTEST_LOST, then=then)["reason"]
    assert (reason["kind"], {len(ending) for ending in reason["endings"]}) == ("searched", {2})
    assert f"After jump {reason['later']}" in reason["text"]
    game = known.SHORTEST_LOST + then
    kinds = [explain(jumps=game[:n])["reason"]["kind"] for n in range(4, reason["later"] + 1)]
    assert kinds == ["searched"] * (len(kinds) - 1) + ["stranded"]
    assert explain(jumps=known.SHORTEST_LOST)["reason"]["later"] is None


def test_too_few_pegs_for_the_goal_is_said_plainly(explain):
    reason = explain(start=["d4"], goal=["d2", "d3"])["reason"]
    assert (reason["kind"], reason["text"]) == ("searched", "Too few pegs are left for the goal.")


def test_a_later_jump_that_cannot_be_played_is_refused_by_its_place_in_the_game(explain):
    assert explain(jumps=["d2-d4"], then=["d2-d4"])["error"]["index"] == 1


def test_what_is_not_proved_lost_gets_no_reason(explain, monkeypatch):
    monkeypatch.setattr("app.coach.search.budget.BUDGET", 0)
    pegs = naive.start("wiegleb")
    games = (naive.random_game("wiegleb", pegs, Random(seed), 14) for seed in range(5))
    replies = [explain(board="wiegleb", jumps=jumps) for jumps in games]
    assert {"winnable": None, "reason": None} in replies
