"""Reading pictures and games of drawn boards."""

from random import Random

import pytest

from app.notation import read
from app.rules import Cause, board_named
from tests import naive
from tests.notation.pasting import SAVED_BY, jumps, read_game, refusal

FIVE = "XXXXX\nXXXXX\nXX.XX\nXXXXX\nXXXXX"
HEXAGON = "  o o o\n o o o o\no o . o o\n o o o o\n  o o o"
CROSS = "  XXX\n  XXX\nXXXXXXX\nXXX.XXX\nXXXXXXX\n  XXX\n  XXX"


def board_and_empty(text, *context):
    start = read_game(text, *context).start
    return start.board.id, start.negative.pegs


@pytest.mark.parametrize("save", SAVED_BY.values(), ids=SAVED_BY)
@pytest.mark.parametrize(
    ("text", "board", "empty"),
    [
        (FIVE, "square-5x5-1ffffff", ["c3"]),
        ("My board:\n" + "\n".join(map(" ".join, FIVE.split())), "square-5x5-1ffffff", ["c3"]),
        ("5x5:" + "P" * 24 + "H", "square-5x5-1ffffff", ["e5"]),
        ("[[1,1,1,1],\n[1,0,1,1],\n[1,1,1,1],\n[1,1,1,1]]", "square-4x4-ffff", ["b2"]),
        ("#oo#\noooo\no.oo\n#oo#", "square-4x4-6ff6", ["b3"]),
        ("1 XXXX\n2 X.XX\n3 XXXX", "square-4x3-fff", ["b2"]),
        ("x\nx\no\nx", "square-1x4-f", ["a3"]),
        ("xxo xxx", "square-7x1-77", ["c1"]),
        (HEXAGON, "triangular-5x5-1cf7de7", ["c3"]),
        (".\nXX\nXXX\nXXXX", "triangular-4x4-f731", ["a1"]),
        (" XXXX\nXX.XXX\n\n XXX", "square-6x4-380fde", ["c2"]),
    ],
)
def test_an_unknown_shape_is_read_as_a_drawn_board(text, board, empty, save):
    assert board_and_empty(save(text)) == (board, empty)


def test_a_triangle_with_a_row_more_than_the_large_one_is_a_drawn_board():
    rows = [" " * (6 - y) + " ".join("X" * (y + 1)) for y in range(7)]
    text = "\n".join(rows).replace("X", ".", 1)
    assert board_and_empty(text) == ("triangular-7x7-1fdf9f1e1c181", ["a1"])


def test_a_diagonal_jump_under_a_shape_chooses_the_diagonal_lattice():
    assert read_game(f"{FIVE}\nc1-c3").board.id == "square-5x5-1ffffff"
    assert read_game(f"{FIVE}\na1-c3").board.id == "diagonal-5x5-1ffffff"
    assert refusal(f"{FIVE}\nc1-c3 c1-c3").index == 1


@pytest.mark.parametrize("between", ["\n\n", "\nGoal:\n"])
def test_a_second_picture_is_the_goal(between):
    goal = FIVE.translate(str.maketrans("X.", ".X"))
    assert read_game(FIVE + between + goal).goal.exactly.pegs == ["c3"]


def test_the_board_of_the_request_keeps_its_diagonals_but_does_not_claim_other_shapes():
    diagonal = board_named("diagonal-7x7-70e7ffffce1c")
    assert read_game(CROSS, diagonal).board is diagonal
    assert read_game(CROSS).board.id == "english"
    assert read_game(FIVE, diagonal).board.id == "square-5x5-1ffffff"


def test_a_full_8_by_8_is_offered_beside_the_6_by_6_with_a_margin():
    reading = read("XXXXXXXX\n" * 3 + "XXX.XXXX\n" + "XXXXXXXX\n" * 4)
    assert reading.game.board.id == "square"
    assert reading.alternatives[0].game.board.id == "square-8x8-" + "f" * 16


@pytest.mark.parametrize("save", SAVED_BY.values(), ids=SAVED_BY)
@pytest.mark.parametrize("lattice", naive.STEPS)
def test_a_game_and_a_picture_under_a_drawn_boards_id_are_read_on_that_board(lattice, save):
    random = Random(0)
    for _ in range(15):
        id = naive.random_board(lattice, random, 8, random.choice([0.3, 0.7, 1]))
        holes = naive.holes(id)
        pegs = frozenset(random.sample(holes, max(1, len(holes) * 2 // 3)))
        played = naive.random_game(id, pegs, random, 5)
        text = save(f"Board: {id}\nPegs: {' '.join(sorted(pegs))}\n{' '.join(played)}")
        assert (read_game(text).board.id, jumps(text)) == (id, played)
        rows = (" ".join(".X"[h in pegs] for h in holes if h[1] == row) for row in "12345678")
        start = read_game(save("\n".join([f"Board: {id}", *rows, "X = peg"]))).start
        assert (start.board.id, set(start.pegs)) == (id, pegs)


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("\nBoard: square-12x12-ff", Cause.BOARD_TOO_LARGE, 2),
        (f"Board: square-4x4-ffff\n{FIVE}", Cause.ANOTHER_BOARD, 2),
        ("x\no\n" * 2400, Cause.BOARD_TOO_LARGE, 1),
        ("Board: square-3x1-7\n" + "XX.\n" * 2400, Cause.TOO_LONG, 92),
        (f"Board: english\n{FIVE}", Cause.ANOTHER_BOARD, 2),
        (f"{FIVE}\nGoal:\n{HEXAGON}", Cause.ANOTHER_BOARD, 7),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_fault_is_refused_with_its_line(text, cause, line):
    error = refusal(text)
    assert (error.cause, error.line) == (cause, line)


def test_a_named_board_drawn_in_dashes_is_not_also_searched_for_another_shape():
    assert read("\n".join("-" * n for n in range(1, 7))).alternatives == []
