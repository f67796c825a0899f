"""Second chances, from the server and from the offline solver, compared with the naive engine."""

from functools import cache
from random import Random

import pytest

from app.coach import Busy, Coach, Tables
from app.coach.search import way_back
from app.rules import BOARDS, ENGLISH, Game, Position
from tests import known, naive
from tests.deno import ask_offline_solver

NONE = {"start": None, "jumps": None, "solution": None}
# Blocked classic positions. Of the nearest wins before each, the easiest is in no classic game.
CLASSIC_ENDINGS = ["c1 f3 d4 a5 e5", "e2 b3 c4 d5 g5", "d3 g3 e4 a5 d5 c7"]


@pytest.fixture(params=["server", "offline"])
def ask(request, post):
    """A function that pairs each of some games with its reply, once that is seen to replay."""

    def ask(games):
        if request.param == "server":
            replies = [post("second-chance", **game) for game in games]
        else:
            replies = ask_offline_solver(("second-chance", game) for game in games)
        for game, reply in zip(games, replies, strict=True):
            if reply["start"]:
                check_replay(post, game, reply)
        return list(zip(games, replies, strict=True))

    return ask


def check_replay(post, game, reply):
    board, start = game["board"], reply["start"]
    assert naive.play(board, start, reply["jumps"]) == pegs_of(game)
    assert is_won(naive.play(board, start, reply["solution"]), goal_of(game))
    # The server also refuses a jump that comes after the goal was met.
    again = game | {"start": start}
    assert set(post("state", **again | {"jumps": reply["jumps"]})["pegs"]) == pegs_of(game)
    assert post("state", **again | {"jumps": reply["solution"]})["status"] == "won"


def game_of(board, start=None, jumps=(), goal=None):
    game = {"board": board, "start": sorted(start or naive.start(board)), "jumps": list(jumps)}
    return game | ({"goal": sorted(goal)} if goal else {})


def pegs_of(game):
    return naive.play(game["board"], game["start"], game["jumps"])


def goal_of(game):
    return frozenset(game.get("goal", ()))


def is_won(pegs, goal):
    return pegs == goal if goal else len(pegs) == 1


def played_out(board, start, random, goal=None):
    """A random game that goes on until it is blocked or won."""
    jumps = naive.random_game(board, start, random)
    if goal and naive.play(board, start, jumps[: len(start) - len(goal)]) == goal:
        jumps = jumps[: len(start) - len(goal)]
    return game_of(board, start, jumps, goal)


def short_game(board, random, goal_pegs=0, length=5):
    """A random game from a small start that can be won. With no goal pegs, any one peg wins."""
    end = frozenset(random.sample(naive.holes(board), goal_pegs or 1))
    start = naive.played_backwards(board, end, random, length)
    return played_out(board, start, random, end if goal_pegs else None)


@cache
def chance(board, pegs, goal):
    """The chance that random jumps win."""
    if len(pegs) <= (len(goal) or 1):
        return float(is_won(pegs, goal))
    after = naive.moves(board, pegs).values()
    return sum(chance(board, each, goal) / len(after) for each in after)


def nearest(game):
    """The chance of each nearest position that can be won. It is empty if there is none."""
    board, goal, level = game["board"], goal_of(game), {pegs_of(game)}
    full = frozenset(naive.holes(board))
    while level:
        if wins := {pegs: odds for pegs in level if (odds := chance(board, pegs, goal))}:
            return wins
        # Played backwards, the empty holes jump over one another as pegs do.
        level = {full - at for pegs in level for at in naive.moves(board, full - pegs).values()}
        level -= {goal}
    return {}


def check_nearest_and_easiest(asked):
    for game, reply in asked:
        wins = nearest(game)
        assert bool(reply["start"]) == bool(wins), game
        if wins:
            assert wins.get(frozenset(reply["start"])) == pytest.approx(max(wins.values())), game


def test_every_lost_game_from_a_usual_start_gets_one(ask):
    random = Random(1)
    games = [played_out(b, naive.start(b), random) for b in naive.BOARDS for _ in range(2)]
    assert all(reply["start"] for _, reply in ask(games))


def test_on_the_triangles_it_is_the_easiest_of_the_nearest(ask):
    random, boards = Random(2), ["triangle"] * 40 + ["triangle21"] * 8
    check_nearest_and_easiest(ask([played_out(b, naive.start(b), random) for b in boards]))


def test_so_it_is_toward_any_goal_on_the_other_boards(ask):
    random, boards = Random(3), [board for board in naive.BOARDS if board != "english"]
    games = [short_game(b, random, pegs, 4) for b in boards for pegs in (0, 1, 1, 2, 3)]
    asked = ask(games)
    check_nearest_and_easiest(asked)
    assert len({len(reply["jumps"]) for _, reply in asked}) > 3


@pytest.mark.parametrize("lattice", naive.STEPS)
def test_so_it_is_on_drawn_boards(ask, lattice):
    random, games = Random(4), []
    while len(games) < 30:
        board = naive.random_board(lattice, random, 4, 0.85)
        # Half of the starts are random, and most of those have no second chance.
        start = frozenset(random.sample(naive.holes(board), 5))
        games += [short_game(board, random, random.randrange(3)), played_out(board, start, random)]
    asked = ask(games)
    check_nearest_and_easiest(asked)
    assert {None, 0, 1} <= {r["start"] and len(r["jumps"]) for _, r in asked}


def test_a_position_that_the_classic_game_reaches_comes_before_an_easier_one(ask, coach):
    def is_classic(pegs):  # the table is tested against published counts
        return coach.tables.classic.best(Position.of(ENGLISH, pegs).bits) is not None

    for game, reply in ask([game_of("english", pegs.split()) for pegs in CLASSIC_ENDINGS]):
        wins = nearest(game)
        classic = {pegs: odds for pegs, odds in wins.items() if is_classic(pegs)}
        assert classic[frozenset(reply["start"])] == pytest.approx(max(classic.values()))
        assert max(classic.values()) < max(wins.values())


def test_a_position_that_can_be_won_is_left_as_it_is(ask):
    games = [game_of(board) for board in naive.BOARDS]
    games += [game_of("english", jumps=known.BERGHOLT[:n], goal=["d4"]) for n in (5, 20, 31)]
    assert all(reply["jumps"] == [] for _, reply in ask(games))


def test_the_earliest_losses_go_back_no_further_than_to_their_own_last_win(ask):
    # No game is lost in fewer than four jumps, so the position after three can be won.
    games = [game_of("english", jumps=j) for j in (known.SHORTEST_LOST, known.SHORTEST_BLOCKED)]
    for game, reply in ask(games):
        assert 1 <= len(reply["jumps"]) <= len(game["jumps"]) - 3


def test_the_way_from_the_start_avoids_a_goal_that_the_game_has_gone_past(ask):
    goal = naive.play("triangle", naive.start("triangle"), known.TRIANGLE_WIN[:8])
    later = [naive.play("triangle", goal, known.TRIANGLE_WIN[8:n]) for n in range(9, 14)]
    check_nearest_and_easiest(ask([game_of("triangle", pegs, goal=goal) for pegs in later]))


def test_a_large_pattern_is_found_again_from_the_end_of_a_game(ask):
    random, start = Random(5), naive.start()
    goal = naive.play("english", start, known.BERGHOLT[:16])
    games = [played_out("english", start, random, goal) for _ in range(3)]
    assert all(len(reply["jumps"]) < len(game["jumps"]) for game, reply in ask(games))


def test_a_goal_that_the_class_rules_out_has_none(ask):
    french = frozenset(naive.holes("french")) - {"d4"}
    games = [played_out("french", french, Random(6)), game_of("english", goal=["c1"])]
    for _, reply in ask([*games, game_of("english", ["d4"], goal=["c4", "d4"])]):
        assert reply.items() >= NONE.items()
        assert not reply.get("unsure")


def test_the_offline_solver_is_unsure_if_it_may_have_missed_one():
    # Neither start can be won. Only the first is small enough for that to be proved offline.
    small = game_of("triangle", set(naive.holes("triangle")) - {"b3"}, goal=["a1"])
    large = game_of("diamond", set(naive.holes("diamond")) - {"e1"})
    replies = ask_offline_solver(("second-chance", game) for game in (small, large))
    assert [(reply["start"], reply["unsure"]) for reply in replies] == [(None, False), (None, True)]


@pytest.mark.parametrize("board", naive.BOARDS)
def test_when_the_budget_is_spent_the_games_own_jumps_give_one(post, monkeypatch, board):
    monkeypatch.setattr(way_back, "WORK", 0)
    game = played_out(board, naive.start(board), Random(7))
    reply = post("second-chance", **game)
    check_replay(post, game, reply)
    assert reply["jumps"] == game["jumps"][-len(reply["jumps"]) :]


def test_a_beam_that_misses_every_win_stops_at_the_games_own_last_one(post, monkeypatch):
    monkeypatch.setattr(way_back.WayBack, "_starts", lambda *arguments: None)
    game = game_of("english", jumps=[*known.SHORTEST_LOST, "f3-d3"])
    reply = post("second-chance", **game)
    check_replay(post, game, reply)
    assert reply["jumps"] == game["jumps"][3:]  # the fourth jump is the first that can lose


def test_it_is_found_without_the_classic_table(tmp_path):
    coach = Coach(Tables(classic=tmp_path / "missing"), searches=1)
    found = coach.second_chance(Game.at(Position.of(ENGLISH, CLASSIC_ENDINGS[0].split())))
    assert len(naive.play("english", found.start.pegs, map(str, found.solution))) == 1


def test_only_a_large_search_needs_a_slot(coach):
    full = Coach(coach.tables, searches=0)
    assert full.second_chance(Game.on(ENGLISH))
    assert full.second_chance(Game.on(BOARDS["triangle"]).replay(["a3-a1", "a5-a3"]))
    with pytest.raises(Busy):
        full.second_chance(Game.on(ENGLISH).replay(known.SHORTEST_BLOCKED))


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"jumps": ["d2-d4", "d2-d4"]}, "illegal_jump"),
        ({"start": []}, "malformed"),
        ({"goal": ["z9"]}, "malformed"),
        ({"jumps": "d2-d4"}, "bad_request"),
    ],
)
def test_bad_input_is_refused(post, body, code):
    assert post("second-chance", **body)["error"]["code"] == code
