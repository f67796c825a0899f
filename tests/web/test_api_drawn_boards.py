"""The ids of drawn boards, and the route that describes a board."""

from random import Random

import pytest

from tests import naive


def test_a_named_board_is_described_as_in_the_list(client):
    for board in client.get("/api/boards").json["boards"]:
        assert client.get(f"/api/boards/{board['id']}").json == board


@pytest.mark.parametrize("lattice", naive.STEPS)
def test_a_drawn_board_has_the_holes_and_lines_of_the_naive_engine(client, lattice):
    random = Random(0)
    for _ in range(20):
        id = naive.random_board(lattice, random, 9, 0.7)
        board = client.get(f"/api/boards/{id}").json
        assert (board["id"], board["lattice"], board["holes"]) == (id, lattice, naive.holes(id))
        assert sorted(board["lines"]) == sorted(naive.lines(id))
        assert board["winnable_starts"] == []


@pytest.mark.parametrize(
    ("id", "empty"),
    [
        ("square-5x5-1ffffff", "c3"),
        ("diagonal-4x4-ffff", "b2"),
        ("square-3x3-1ef", "b1"),
        ("triangular-4x4-f731", "b3"),
        ("square-4x4-e000", "c4"),
    ],
)
def test_the_first_of_the_holes_nearest_the_middle_starts_empty(post, id, empty):
    assert set(naive.holes(id)) - set(post("state", board=id)["pegs"]) == {empty}


def test_only_the_diagonal_lattice_has_diagonal_jumps(post):
    assert "c3" in post("move", board="diagonal-5x5-1ffffff", jump="e1-c3")["pegs"]
    assert post("move", board="square-5x5-1ffffff", jump="e1-c3")["error"]["code"] == "illegal_jump"


def test_a_jump_over_a_gap_is_refused_for_what_it_is(post):
    error = post("move", board="square-3x3-1ef", jump="b3-b1")["error"]
    assert error["message"] == "there is no hole between them to jump over"


def test_an_id_comes_back_in_its_plainest_form(post):
    assert post("state", board="square-5x5-01FFFFFF")["game"]["board"] == "square-5x5-1ffffff"


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("square-10x1-3ff", "at most 9 columns"),
        ("square-1x10-7", "at most 9 columns"),
        (f"square-9x9-{2**65 - 1:x}", "64 holes"),
        ("square-5x5-" + "f" * 9000, "64 holes"),
        ("square-5x5-0", "no holes"),
        ("square-5x5-3ffffff", "outside its size, 5x5"),
        ("square-0x0-1", "outside its size"),
        ("hexagonal-5x5-1ffffff", "no board is called"),
        ("square-5x5-", "no board is called"),
        ("square-5x5-1_ff", "no board is called"),
        ("square-٥x5-1ff", "no board is called"),
    ],
    ids=lambda value: value[:24],
)
def test_an_id_that_breaks_the_rules_is_malformed(client, id, words):
    for reply in (client.get(f"/api/boards/{id}"), client.post("/api/hint", json={"board": id})):
        assert (reply.status_code, reply.json["error"]["code"]) == (422, "malformed")
        assert words in reply.json["error"]["message"]


def test_a_board_of_one_hole_is_described_but_has_no_game(client, post):
    assert client.get("/api/boards/square-1x1-1").json["start"] == []
    assert post("state", board="square-1x1-1")["error"]["message"] == "the start has no pegs"
