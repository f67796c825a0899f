"""What the scripts work out from the library that comes with a page, against the API."""

from datetime import date, timedelta
from random import Random

import pytest

from app.content.daily import calendar_starts
from tests import naive
from tests.deno import ask_game
from tests.web.test_boards_in_the_page import data_in


@pytest.fixture
def data(client):
    return [data_in(client, "/puzzles", name) for name in ("data-boards", "data-library")]


def test_a_listing_has_the_id_of_its_puzzle(data):
    # A listing takes a shortcut to its id, and a wrong one would hide the player's record.
    ids = ask_game("listingIds", *data)
    assert len(ids) > 400
    assert [pair for pair in ids if pair[0] != pair[1]] == []


def test_every_daily_puzzle_is_symmetric_as_the_page_takes_it_to_be():
    mirror = str.maketrans("abcefg", "gfecba")
    for start in calendar_starts():
        assert {hole.translate(mirror) for hole in start.pegs} == set(start.pegs)


def test_a_position_with_only_the_left_half_of_a_daily_puzzle_is_no_daily(data):
    half = [hole for hole in calendar_starts()[0].pegs if hole[0] <= "d"]
    [id] = ask_game("calendar", *data, [], [{"board": "english", "start": half}])["ids"]
    assert id.startswith("custom:")


def test_dates_and_figures_are_the_servers(client, post, data):
    # These days begin before the calendar does, and end after it has begun again.
    days = [str(date(2026, 1, 1) + timedelta(n)) for n in range(0, 2500, 41)]
    served = [client.get(f"/api/daily?date={day}").json for day in days]
    games = [each["game"] for each in (*served, *client.get("/api/puzzles").json["puzzles"])]
    ours = ask_game("calendar", *data, days, games)
    assert ours["starts"] == [daily["game"]["start"] for daily in served]
    assert ours["pars"] == [daily["par"] for daily in served]
    for game, id in zip(games, ours["ids"], strict=True):
        identity = post("identify", **game, date=ours["today"])
        assert [id] == [f"{kind}:{name}" for kind, name in identity.items() if name]


@pytest.mark.parametrize("board", ["english", "french", "triangle", "triangle21"])
def test_a_boards_starts_and_finishes_are_the_coachs_and_each_has_a_par(post, data, board):
    for start, ours in ask_game("starts", *data, board).items():
        pegs = [hole for hole in naive.holes(board) if hole != start]
        finishes = post("finishes", board=board, start=pegs)["finishes"]
        assert set(ours["pars"]) == {each["hole"] for each in finishes if each["winnable"]}, start
        assert ours["canBeWon"] == bool(ours["pars"])
        assert all(ours["pars"].values())


def test_only_the_diamonds_two_kinds_of_start_can_be_won(data):
    starts = ask_game("starts", *data, "diamond")
    winnable = {start for start, ours in starts.items() if ours["canBeWon"]}
    assert winnable == {"d2", "f2", "b4", "h4", "b6", "h6", "d8", "f8", "e3", "c5", "g5", "e7"}


def test_a_game_is_unfinished_while_the_naive_engine_finds_a_jump(data):
    random, saves, expected = Random(0), [], []
    for board in [*naive.BOARDS, "diagonal-4x4-ffff"] * 20:
        start = sorted(naive.holes(board)[1:])
        jumps = naive.random_game(board, frozenset(start), random)
        played = len(jumps) - random.choice([0, 0, 1, len(jumps)])
        game = {"board": board, "start": start, "jumps": jumps}
        saves.append({"version": 3, "game": game, "played": played})
        expected.append(played < len(jumps))
    assert ask_game("unfinished", data[0], saves) == expected
