"""Reading positions that are drawn as pictures."""

from itertools import cycle
from random import Random

import pytest

from app.notation import read
from app.rules import BOARDS, ENGLISH, FRENCH, Cause, Position
from tests import known, naive
from tests.notation.pasting import SAVED_BY, jumps, read_game, refusal

CROSS = {"d2", "c3", "d3", "e3", "d4", "d5"}
CLASSIC = naive.start()


def grid(board, pegs, peg, hole, off):
    cells = {
        (ord(h[0]) - 97, int(h[1]) - 1): peg if h in pegs else hole for h in naive.holes(board)
    }
    width, height = (1 + max(axis) for axis in zip(*cells, strict=True))
    return [[cells.get((x, y), off) for x in range(width)] for y in range(height)]


def drawn(board, pegs, peg="X", hole=".", off=" ", gap=""):
    rows = grid(board, pegs, peg, hole, off)
    if naive.BOARDS[board].steps == naive.TRIANGULAR and off == " ":
        slanted = (" " * (len(rows) - y) + " ".join(row) for y, row in enumerate(rows))
        return "\n".join(row.rstrip() for row in slanted)
    return "\n".join(gap.join(row).rstrip() for row in rows)


def framed(text):
    rows = text.split("\n")
    width = max(map(len, rows))
    edge = f"+{'-' * (width + 2)}+"
    return "\n".join([edge, *(f"| {row:{width}} |" for row in rows), edge])


def labelled(text, labels="123456789"):
    rows = text.split("\n")
    head = "  " + " ".join("abcdefghi"[: len(rows)])
    return "\n".join([head, *(f"{label} {row}" for label, row in zip(labels, rows, strict=False))])


def with_margin(rows, filler):
    edge = filler * (len(rows[0]) + 2)
    return "\n".join([edge, *(filler + "".join(row) + filler for row in rows), edge])


STYLES = {
    "plain": drawn,
    "spaced": lambda b, p: drawn(b, p, "o", ".", gap=" "),
    "unindented": lambda b, p: "\n".join(row.strip() for row in drawn(b, p, "*", "o").split("\n")),
    "digits": lambda b, p: drawn(b, p, "1", "0", "~"),
    "spaced digits": lambda b, p: drawn(b, p, "1", "0", gap=" "),
    "circles": lambda b, p: drawn(b, p, "●", "○", ".", " "),
    "emoji": lambda b, p: drawn(b, p, "🔴", "⚪", "⬛"),
    "labels": lambda b, p: labelled(drawn(b, p, "+", "-", gap=" ")),
    "frame": lambda b, p: framed(drawn(b, p, "O", "_", gap=" ")),
    "margin": lambda b, p: with_margin(grid(b, p, "x", "o", "#"), "#"),
    "matrix": lambda b, p: "board = " + str(grid(b, p, 1, 0, -1)).replace("], ", "],\n "),
    "quoted in a reply": lambda b, p: "> " + drawn(b, p).replace("\n", "\n> "),
    "in a forum": lambda b, p: f"[code]{drawn(b, p)}[/code]",
    "list of strings": lambda b, p: "rows = " + str(list(map("".join, grid(b, p, "x", "o", " ")))),
    "matrix on one line": lambda b, p: str(grid(b, p, "x", "o", None)),
    "cells": lambda b, p: "\n".join(map("\t".join, grid(b, p, "X", ".", ""))),
    "table": lambda b, p: "\n".join(f"| {' | '.join(row)} |" for row in grid(b, p, "●", "·", " ")),
}


@pytest.mark.parametrize("saved", SAVED_BY)
@pytest.mark.parametrize("style", STYLES)
def test_any_position_of_any_board_reads_back_from_every_style(style, saved):
    random = Random(style + saved)
    for board in [*BOARDS] * 2:
        holes = naive.holes(board)
        pegs = frozenset(random.sample(holes, random.randrange(2, len(holes))))
        played = naive.random_game(board, pegs, random, random.choice([0, 6]))
        text = f"My board:\n{STYLES[style](board, pegs)}\n{' '.join(played)}"
        game = read_game(SAVED_BY[saved](text))
        assert (game.board.id, set(game.start.pegs)) == (board, pegs), text
        assert list(map(str, game.jumps)) == played


@pytest.mark.parametrize(
    ("text", "board", "pegs"),
    [
        (drawn("english", CROSS, ".", "X").replace("X", "o").replace(".", "X"), "english", CROSS),
        (drawn("english", CLASSIC, ".", "o", gap=" "), "english", CLASSIC),
        (drawn("english", CLASSIC, "o", " "), "english", CLASSIC),
        (
            drawn("english", CLASSIC - {"a4", "d1"}, "o", " ", gap=" "),
            "english",
            CLASSIC - {"a4", "d1"},
        ),
        (drawn("english", CLASSIC, "X", ".", "."), "english", CLASSIC),
        (drawn("english", CLASSIC, "O", "o"), "english", CLASSIC),
        (with_margin(grid("english", CROSS, "o", ".", "."), "."), "english", CROSS),
        (drawn("french", {"b2", "c2"}, "X", ".", "."), "french", {"b2", "c2"}),
        ("Board: french\n" + drawn("french", CROSS, "X", ".", "."), "french", CROSS),
        ("0\n11\n111\n1111\n11111", "triangle", naive.start("triangle")),
        (
            "....o....\n...x.x...\n..x.x.x..\n.x.x.x.x.\nx.x.x.x.x",
            "triangle",
            naive.start("triangle"),
        ),
        ("ooo/ooo/ooooooo/ooo.ooo/ooooooo/ooo/ooo", "english", CLASSIC),
        ("7x7:" + "".join(map("".join, grid("english", CROSS, "P", "H", "O"))), "english", CROSS),
        ("7x7:" + "".join(map("".join, grid("french", {"d4"}, "P", "H", "O"))), "french", {"d4"}),
        (drawn("english", {"d4"}) + "\nX = peg, . = hole", "english", {"d4"}),
        (drawn("english", CROSS, ".", "o") + "\no : trou", "english", CROSS),
        ("-------\n" + drawn("english", CROSS) + "\n-------", "english", CROSS),
        ("```\n" + drawn("english", CROSS) + "\n```", "english", CROSS),
    ],
)
def test_a_picture_is_read_by_its_shape_and_by_what_is_usual(text, board, pegs):
    start = read_game(text).start
    assert (start.board.id, set(start.pegs)) == (board, pegs)


def test_jumps_are_played_on_the_picture_and_tell_which_symbol_is_the_peg():
    for peg, hole in ("X.", ".o"):
        reading = read(drawn("english", CROSS, peg, hole) + "\nd3-f3 d5-d3", FRENCH)
        assert (len(reading.game.position), reading.peg_symbol, reading.alternatives) == (
            4,
            peg,
            [],
        )


def test_with_no_jumps_the_other_way_round_is_offered():
    reading = read(drawn("english", CROSS))
    assert [set(other.game.start.pegs) for other in reading.alternatives] == [
        set(naive.holes("english")) - CROSS
    ]


def test_rows_are_counted_as_the_pictures_labels_count_them():
    picture = drawn("english", {"d2", "d3", "d5", "d6"}, gap=" ")
    assert jumps(labelled(picture, "7654321") + "\nd2-d4") == ["d6-d4"]
    assert jumps(labelled(picture) + "\nd2-d4") == ["d2-d4"]


def boards_along(game):
    at = naive.start("triangle")
    return [
        drawn("triangle", naive.play("triangle", at, game[:n]), "1", "0")
        for n in range(len(game) + 1)
    ]


def test_a_board_after_each_jump_is_checked_and_alone_tells_the_jumps():
    first, *pictures = boards_along(known.TRIANGLE_WIN)
    numbers = [[int(n) - 1 for n in jump.split("-")] for jump in known.TRIANGLE_NUMBERS.split()]
    steps = [f"move {a} to {c}\n{after}" for (a, c), after in zip(numbers, pictures, strict=True)]
    for parts in (steps, [first, *steps], [first, *pictures]):
        assert jumps("\n\n".join(parts)) == known.TRIANGLE_WIN
    error = refusal("\n".join([steps[0], steps[1].replace(pictures[1], pictures[5])]))
    assert (error.cause, error.line) == (Cause.PICTURE_DIFFERS, 8)


def test_the_start_may_be_pictured_under_its_jumps():
    game = read_game("d3-f3 d5-d3\n" + drawn("english", CROSS))
    assert (set(game.start.pegs), len(game.jumps)) == (CROSS, 2)
    error = refusal("d3-f3 d5-d3 d3-b3 c3-e3\n" + drawn("english", CROSS))
    assert (error.index, error.cause) == (3, Cause.NO_PEG_AT)


def test_a_second_picture_or_one_with_that_caption_is_the_goal():
    start, end = drawn("english", CROSS), drawn("english", {"d4"})
    for text in (f"{start}\n\n{end}", f"Goal:\n{end}\nStart:\n{start}\nd3-f3"):
        game = read_game(text)
        assert (set(game.start.pegs), game.goal.exactly.pegs) == (CROSS, ["d4"])
    assert read_game(f"Objectif :\n{end}").start == Position.usual(ENGLISH)


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        (drawn("english", CROSS).replace("..XXX..", "..XXX."), Cause.ROW_OF_WRONG_LENGTH, 3),
        (
            drawn("english", CROSS, "1", "0", "~").replace("0011100", "001100"),
            Cause.ROW_OF_WRONG_LENGTH,
            3,
        ),
        (drawn("english", CROSS).replace("..XXX..", "..X*X.."), Cause.THIRD_SYMBOL, 3),
        ("d2-d4\nooo.ooo", Cause.NOT_A_BOARD, 2),
        ("Look:\n" + "XXXXX.XXXX\n" * 3, Cause.BOARD_TOO_LARGE, 2),
        ("XXXXXXXXX\n" * 7 + "XXXX.XXX", Cause.BOARD_TOO_LARGE, 1),
        ("Board: triangle\n" + drawn("english", CROSS), Cause.ANOTHER_BOARD, 2),
        ("d2-d4\n" + drawn("english", CROSS), Cause.PICTURE_DIFFERS, 2),
        ("Empty: d4\n" + drawn("english", CROSS), Cause.PICTURE_DIFFERS, 2),
    ],
)
def test_what_looks_like_a_board_and_is_none_is_refused_with_its_line(text, cause, line):
    error = refusal(text)
    assert (error.cause, error.line) == (cause, line)


@pytest.mark.parametrize(
    "legend",
    [
        '"." denotes a peg',
        "“.” represents a peg and “o” a hole",
        "A '.' means peg",
        "Let . be a peg",
        "`.` stands for a marble",
        "(.) marks a hole with a peg",
        ". - peg",
        "Pegs are shown as '.'",
        "peg = . and hole = o",
        "O indicates an empty hole",
        "« . » représente un pion",
    ],
)
def test_a_legend_decides_which_symbol_is_the_peg(legend):
    picture = drawn("english", CROSS, ".", "o")
    for text in (f"{legend}\n{picture}", f"{picture}\n{legend}"):
        interpretation = read(text)
        assert set(interpretation.game.start.pegs) == CROSS
        assert (interpretation.alternatives, interpretation.remarks) == ([], [])


@pytest.mark.parametrize(
    "legend",
    [
        "Dots denote pegs",
        "Wherever you see . there sits a peg",
        "o is not a peg",
        "no peg = o",
        ". marks a hole that has a peg",
    ],
)
def test_a_legend_that_is_not_understood_is_listed_and_both_ways_are_offered(legend):
    interpretation = read(f"{legend}\n{drawn('english', CROSS, '.', 'o')}")
    assert interpretation.remarks == [(legend, 1)]
    assert [set(other.game.start.pegs) for other in interpretation.alternatives] == [CROSS]


@pytest.mark.parametrize(
    "text",
    [
        "Hole 1 is empty\n{}",
        "Empty: 1\n{}\n4-1",
        "Only 1 empty hole\n{}",
        "{}\n1: hole 4 to hole 1",
    ],
)
def test_a_holes_number_is_not_taken_for_a_symbol_in_a_legend(text):
    picture = drawn("triangle", naive.start("triangle"), "1", "0")
    assert set(read_game(text.format(picture)).start.pegs) == naive.start("triangle")


def test_jumps_that_speak_of_pegs_are_not_listed_as_a_legend():
    picture = drawn("triangle", naive.start("triangle"), "1", "0")
    interpretation = read(f"{picture}\npeg 4 hops over 2 into 1, peg 6 hops over 5 into 4")
    assert (len(interpretation.game.jumps), interpretation.remarks) == (2, [])


def side_by_side(left, right, arrow=""):
    rows = list(zip(left.split("\n"), right.split("\n"), strict=True))
    width = max(len(row) for row, _ in rows)
    gaps = {len(rows) // 2: arrow}
    return "\n".join(
        f"{row:{width}} {gaps.get(y, ''):^4} {other}" for y, (row, other) in enumerate(rows)
    )


@pytest.mark.parametrize("style", ["plain", "spaced", "digits", "circles", "labels", "frame"])
def test_two_pictures_side_by_side_are_a_start_and_its_goal(style):
    random = Random(style)
    for board, arrow in zip(BOARDS, cycle(["", "->", "→", "", "==>"])):
        pegs = frozenset(random.sample(naive.holes(board), 12))
        last = random.choice(naive.holes(board))
        played = naive.random_game(board, pegs, random, random.choice([0, 2]))
        both = side_by_side(STYLES[style](board, pegs), STYLES[style](board, {last}), arrow)
        text = f"Start      Goal\n{both}\n{' '.join(played)}"
        game = read_game(text)
        found = (game.board.id, set(game.start.pegs), game.goal.exactly.pegs)
        assert found == (board, pegs, [last]), text
        assert list(map(str, game.jumps)) == played


def test_the_captions_say_which_of_two_pictures_side_by_side_is_the_goal():
    start, goal = drawn("english", {"d2", "d3"}), drawn("english", {"d4"})  # one jump apart
    for text in (
        f"Start        Goal\n{side_by_side(start, goal)}",
        f"Goal:        Start:\n{side_by_side(goal, start)}",
    ):
        game = read_game(text)
        assert (game.start.pegs, game.goal.exactly.pegs, game.jumps) == (["d2", "d3"], ["d4"], ())


@pytest.mark.parametrize("style", ["plain", "unindented", "spaced digits", "labels"])
def test_a_picture_may_be_in_a_programs_comment(style):
    for board, sign in zip(BOARDS, cycle(["# ", "// ", " * ", "-- ", "% "])):
        lines = ["Start", "", *STYLES[style](board, naive.start(board)).split("\n")]
        text = "".join(f"{sign}{line}\n" for line in lines)
        start = read_game(f"/*\n{text} */" if "*" in sign else text).start
        assert (start.board.id, set(start.pegs)) == (board, naive.start(board))


def test_a_picture_may_be_cut_out_of_a_block_comment():
    rows = drawn("triangle", naive.start("triangle")).split("\n")
    start = read_game("\n".join(f" * {row}" for row in rows)).start
    assert (start.board.id, set(start.pegs)) == ("triangle", naive.start("triangle"))


@pytest.mark.parametrize("caption", ["Open hole at: 0", "Open hole at: a1", "Start: 1"])
def test_a_number_in_a_caption_is_not_a_jump(caption):
    text = f"{caption}\n{drawn('triangle', naive.start('triangle'))}"
    assert set(read_game(text).start.pegs) == naive.start("triangle")
    assert jumps(f"{text}\n3-0 5-3") == ["a3-a1", "c3-a3"]


@pytest.mark.parametrize("symbol", ["*", "@", "F", "2"])
@pytest.mark.parametrize(
    ("board", "hole", "off", "margin"),
    [
        ("english", "d2", " ", 0),
        ("english", "d6", "#", 0),
        ("english", "d2", "#", 1),
        ("french", "c7", "#", 1),
        ("triangle", "b4", " ", 0),
        ("triangle21", "c6", " ", 0),
    ],
)
def test_a_peg_with_a_symbol_of_its_own_is_refused_by_that_symbol(board, hole, off, margin, symbol):
    rows = grid(board, naive.start(board), "X", ".", off)
    rows[int(hole[1]) - 1][ord(hole[0]) - ord("a")] = symbol
    error = refusal(with_margin(rows, off) if margin else "\n".join(map("".join, rows)))
    expected = (Cause.THIRD_SYMBOL, symbol, int(hole[1]) + margin)
    assert (error.cause, error.subject, error.line) == expected


def test_a_legend_may_be_emphasised_though_its_signs_are_the_pictures():
    reading = read(f"**o** = peg, * = hole\n{drawn('english', CROSS, 'o', '*')}")
    assert (set(reading.game.start.pegs), reading.alternatives) == (CROSS, [])


def walled(board, pegs, wall="#", is_framed=False, gap=""):
    """Only the pegs and what is off the board are drawn."""
    rows = grid(board, pegs, "o", " ", wall)
    text = with_margin(rows, wall) if is_framed else "\n".join(map("".join, rows))
    return "\n".join(map(gap.join, text.split("\n")))


@pytest.mark.parametrize("saved", ["as it is", "Windows", "a word processor"])
@pytest.mark.parametrize("is_framed", [False, True])
@pytest.mark.parametrize("wall", "#*█")
@pytest.mark.parametrize(
    ("board", "pegs"),
    [("english", CROSS), ("english", {"d2", "d6"}), ("french", CROSS), ("wiegleb", {"e5", "e6"})],
)
def test_a_mark_that_fills_what_is_off_a_board_is_no_peg(board, pegs, wall, is_framed, saved):
    start = read_game(SAVED_BY[saved](walled(board, pegs, wall, is_framed))).start
    assert (start.board.id, set(start.pegs)) == (board, pegs)


@pytest.mark.parametrize(
    ("is_framed", "gap", "gutter"),
    [(False, "", "   "), (True, "", "   "), (True, "", " "), (True, " ", "    ")],
)
def test_several_such_boards_show_a_game(is_framed, gap, gutter):
    played = ["d3-f3", "d5-d3", "c3-e3", "f3-d3", "d2-d4"]
    along = (naive.play("english", CROSS, played[:n]) for n in range(6))
    boards = [walled("english", pegs, "#", is_framed, gap) for pegs in along]
    assert jumps("\n\n".join(boards)) == played
    rows = zip(*(board.split("\n") for board in boards[:3]), strict=True)
    assert jumps("\n".join(map(gutter.join, rows))) == played[:2]
