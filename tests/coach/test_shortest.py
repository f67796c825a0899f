"""The fewest moves from any position, compared with the naive engine and with published figures."""

import math
from itertools import pairwise
from random import Random

import pytest

from app.coach import Busy, Coach, Tables
from app.rules import BOARDS, ENGLISH, Game, Position
from tests import known, naive
from tests.deno import ask_offline_solver
from tests.example_games import CROSS_PEGS


def moves_in(jumps):
    pairs = pairwise(jump.split("-") for jump in jumps)
    return len(jumps) - sum(landing == origin for (_, landing), (origin, _) in pairs)


def check_win(game, reply):
    """Replay a reply in the naive engine."""
    board, goal = game["board"], game.get("goal")
    pegs = naive.play(board, game.get("start") or naive.start(board), game.get("jumps", []))
    left = naive.play(board, pegs, reply["jumps"])
    assert left == set(goal) if goal else len(left) == 1
    assert reply["moves"] == moves_in(reply["jumps"])


def small_games(board, random):
    """Games that stand at 10 pegs or fewer. Random jumps have lost some of them."""
    for size in (0, 0, 0, 0, 1, 1, 2, 3):
        last = frozenset(random.sample(naive.holes(board), size or 1))
        start = naive.played_backwards(board, last, random, 10 - len(last))
        length = random.randrange(3) if len(start) > len(last) + 2 else 0
        game = {"board": board, "start": sorted(start)}
        game["jumps"] = naive.random_game(board, start, random, length)
        yield game | ({"goal": sorted(last)} if size else {})


DRAWN = [naive.random_board(lattice, Random(7), 6, 0.8) for lattice in naive.STEPS]


@pytest.mark.parametrize("board", [*naive.BOARDS, *DRAWN])
def test_small_positions_get_the_naive_engines_fewest_moves_and_a_proof(post, board):
    wins = 0
    for game in small_games(board, Random(board)):
        pegs = naive.play(board, game["start"], game["jumps"])
        fewest = naive.fewest_moves(board, pegs, frozenset(game.get("goal", ())))
        reply = post("shortest", **game)
        if fewest == math.inf:
            assert reply == {"jumps": None, "moves": None, "proved": True}
        else:
            assert (reply["moves"], reply["proved"]) == (fewest, True)
            check_win(game, reply)
            wins += 1
    assert wins


@pytest.mark.parametrize("board", naive.BOARDS)
def test_sixteen_pegs_on_a_named_board_are_always_proved(post, board):
    random = Random(board)
    for _ in range(3):
        start = naive.played_backwards(board, {random.choice(naive.holes(board))}, random, 15)
        game = {"board": board, "start": sorted(start)}
        reply = post("shortest", **game)
        assert reply["proved"]
        check_win(game, reply)


@pytest.mark.parametrize(("goal", "moves"), [(["d4"], 18), (None, 17), (["a4"], 17)])
def test_the_classic_game_gets_its_published_fewest_moves(post, goal, moves):
    game = {"board": "english", "goal": goal}
    reply = post("shortest", **game)
    assert (reply["moves"], reply["proved"]) == (moves, True)
    check_win(game, reply)


@pytest.mark.parametrize("quarters", [0, 1])
def test_a_game_that_has_followed_a_shortest_line_gets_no_more_than_the_rest_of_it(post, quarters):
    line = [naive.turned(jump, quarters) for jump in known.EDGE_WIN]
    game = {"board": "english", "jumps": line[:3]}
    reply = post("shortest", **game)
    assert reply["moves"] == moves_in(line[3:])
    check_win(game, reply)


def test_a_position_that_is_too_large_to_prove_gets_a_win_that_is_not_called_proved(post):
    game = {"board": "wiegleb", "jumps": ["e3-e5", "e6-e4"]}
    reply = post("shortest", **game)
    assert not reply["proved"]
    assert reply["moves"] < moves_in(post("solution", **game)["jumps"])
    check_win(game, reply)


def test_a_game_that_is_won_needs_no_move_and_a_hopeless_start_has_no_win(post):
    assert post("shortest", jumps=known.EDGE_WIN) == {"jumps": [], "moves": 0, "proved": True}
    centre = sorted(set(naive.holes("french")) - {"d4"})
    reply = post("shortest", board="french", start=centre)
    assert reply == {"jumps": None, "moves": None, "proved": True}


def test_only_a_large_search_needs_a_slot():
    coach = Coach(Tables(), searches=0)
    won, proved = coach.shortest(Game.at(Position.of(ENGLISH, CROSS_PEGS)))
    assert (won.moves, proved) == (naive.fewest_moves("english", CROSS_PEGS, frozenset()), True)
    large = [Game.on(BOARDS["wiegleb"]), Game.on(ENGLISH).replay(["d2-d4", "d5-d3"])]
    for game in large:
        with pytest.raises(Busy):
            coach.shortest(game)


def test_offline_the_library_and_the_calendar_have_their_lines_in_any_mirror_image(client):
    ladder = client.get("/api/library").json["collections"][0]["puzzles"]
    listed = [each for each in ladder if each["game"]["board"] == "english"][::9]
    listed.append(client.get("/api/daily?date=2027-01-31").json | {"proved": True})
    games = [each["game"] for each in listed]
    turned = [
        game
        | {
            key: [naive.turned(hole, 1, True) for hole in game[key]]
            for key in ("start", "goal")
            if game.get(key)
        }
        for game in games
    ]
    replies = ask_offline_solver(("shortest", game) for game in games + turned)
    for game, reply, each in zip(games + turned, replies, listed * 2, strict=True):
        assert (reply["moves"], reply["proved"]) == (each["par"], each["proved"])
        check_win(game, reply)
