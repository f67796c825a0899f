"""What the page's scripts work out from a board's id, against the server and the naive engine."""

import json
import re
from itertools import pairwise
from random import Random

import pytest

from app.rules import BOARDS, IllegalJump, Position, board_named
from app.rules.drawn_boards import id_of_shape
from app.web.language import LANGUAGES
from tests import naive
from tests.deno import ask_about_boards, ask_game

NAMED = [id_of_shape(board.lattice, board.cells.values()) for board in BOARDS.values()]
RAGGED = [
    naive.random_board(lattice, Random(seed), 9, share)
    for lattice in naive.STEPS
    for seed, share in enumerate([0.2, 0.5, 0.7, 0.9, 1] * 3)
]


def test_the_page_and_the_server_build_the_same_board(client):
    for id, ours in ask_about_boards("board", [*NAMED, *RAGGED, "square-1x1-1"]):
        theirs = client.get(f"/api/boards/{id}").json
        for field in ("id", "lattice", "holes", "lines", "start"):
            assert ours[field] == theirs[field], id
        for hole, point in theirs["points"].items():
            assert ours["points"][hole] == pytest.approx(point, abs=0.0011)


def test_the_page_builds_no_board_from_a_bad_id():
    bad = ["square-10x1-7", f"square-9x9-{2**65 - 1:x}", "square-2x2-1f", "square-2x2-0", "round"]
    assert [board for _, board in ask_about_boards("board", bad)] == [None] * len(bad)


def test_the_page_refuses_a_jump_for_the_same_cause_as_the_server():
    causes = set()
    for id, refusals in ask_about_boards("refusals", RAGGED[2::5]):
        board = board_named(id)
        for jump, cause in refusals:
            with pytest.raises(IllegalJump) as refused:
                Position(board, 0).after(board.jump(jump))
            assert cause == refused.value.cause.name.lower(), (id, jump)
            causes.add(cause)
    assert {"no_hole_between", "not_in_line", "too_far", "side_by_side"} <= causes


def is_inside(corners, x, y):
    """By the nonzero rule, which a CSS polygon follows."""
    crossings = (
        1 if to_y > at_y else -1
        for (at_x, at_y), (to_x, to_y) in pairwise([*corners, corners[0]])
        if (at_y <= y) != (to_y <= y) and x < at_x + (y - at_y) * (to_x - at_x) / (to_y - at_y)
    )
    return sum(crossings) != 0


def test_the_wood_lies_under_every_hole_and_nowhere_far_from_one():
    random = Random(0)
    for id, wood in ask_about_boards("wood", [*NAMED, *RAGGED[::3], "square-1x9-1ff"]):
        percents = [
            tuple(map(float, pair))
            for pair in re.findall(r"(\S+?)% (\S+?)%,?", wood["outline"][8:])
        ]
        assert all(0 <= percent <= 100 for corner in percents for percent in corner)
        (middle_x, middle_y), unit = wood["middle"], wood["side"] / 100
        corners = [(middle_x + (x - 50) * unit, middle_y + (y - 50) * unit) for x, y in percents]
        holes = [complex(*point) for point in wood["points"].values()]
        for _ in range(60):
            at = random.choice(holes) + complex(random.uniform(-2, 2), random.uniform(-2, 2))
            distance = min(abs(at - hole) for hole in holes)
            if not 0.9 <= distance <= 1.2:
                assert is_inside(corners, at.real, at.imag) == (distance < 1), (id, at)


def test_a_surprise_can_always_be_won_and_on_the_named_boards_has_the_size_that_was_chosen():
    count = 0
    for id, surprises in ask_about_boards("surprises", [*NAMED, *RAGGED]):
        assert bool(surprises) == bool(naive.lines(id))
        for made in surprises:
            assert len(naive.play(id, made["start"], made["solution"])) == 1
            assert 2 <= len(made["start"]) <= made["size"]
            assert len(made["start"]) == made["size"] or id not in NAMED
            count += 1
    assert count > 150


def data_in(client, path, attribute):
    """The JSON that a page holds for its scripts."""
    return json.loads(re.search(f"{attribute}='(.*?)'", client.get(path).text)[1])


@pytest.mark.parametrize("board", naive.BOARDS)
def test_the_pages_rules_and_the_server_agree_on_random_games(client, board):
    random = Random(board)
    [described] = (b for b in data_in(client, "/practice", "data-boards") if b["id"] == board)
    games = [naive.random_game(board, naive.start(board), random) for _ in range(4)]
    for jumps, on_page in zip(games, ask_game("positions", described, games), strict=True):
        bodies = ({"board": board, "jumps": jumps[:n]} for n in range(len(jumps) + 1))
        states = (client.post("/api/state", json=body).json for body in bodies)
        assert on_page == [[sorted(state["pegs"]), state["legal"]] for state in states]


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_game_that_is_copied_in_any_language_reads_back_the_same(app, client, post, code):
    games, positions = [], []
    for n, board in enumerate([*BOARDS, "diagonal-4x4-ffff"]):
        holes = naive.holes(board)
        # Most holes are full on every other board, so that both ways to write a start are used.
        start = holes[1:] if n % 2 else holes[:5]
        jump, pegs = min(naive.moves(board, frozenset(start)).items())
        games.append({"board": board, "start": start, "goal": [holes[-1]], "jumps": [jump]})
        positions.append(pegs)
    catalogue = client.get(f"/static/{app.config['RELEASE']}/texts/{code}/game-page.js").text
    boards = data_in(client, f"/practice?lang={code}", "data-boards")
    copies = ask_game("copies", catalogue, boards, games)
    assert copies[0][0].startswith("Board: english") == (code == "en")
    for sent, pegs, (text, picture) in zip(games, positions, copies, strict=True):
        for copy, jumps in [(text, sent["jumps"]), (picture, [])]:
            read = post("import", text=copy)
            board, goal, played = (read["game"][name] for name in ("board", "goal", "jumps"))
            assert (board, goal, played) == (sent["board"], sent["goal"], jumps)
            assert set(read["pegs"]) == pegs
