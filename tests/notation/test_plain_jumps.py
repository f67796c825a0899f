"""Reading jumps that are written as two holes, such as `d2-d4` and `5-17`."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.notation import read
from app.rules import (
    BOARDS,
    ENGLISH,
    FRENCH,
    TRIANGLE,
    Ambiguous,
    Cause,
    Game,
    Position,
    RulesError,
)
from tests import known, naive
from tests.example_games import solution_of
from tests.notation.pasting import jumps, read_game, refusal


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (known.BERGHOLT_MOVES, known.BERGHOLT_MOVES),
        ("d6-d4 >> f5-d5 >> e7-e5", "d6-d4 f5-d5 e7-e5"),
        (
            "46-44, 65-45, 57-55, 54-56, 52-54, 73-53, 43-63, 75-73-53",
            "f4-d4 e6-e4 g5-e5 d5-f5 b5-d5 c7-c5 c4-c6 e7-c7-c5",
        ),
        ("19-17, 16-18, (29-17, 17-19), 30-18, 27-25", "f4-d4 c4-e4 d6-d4 d4-f4 e6-e4 g5-e5"),
        ("4-16, 7-9, 0-8, 2-0, 9-7", "d2-d4 b3-d3 c1-c3 e1-c1 d3-b3"),
        ("04-16, 07-09, 00-08", "d2-d4 b3-d3 c1-c3"),
        ("f4 to d4 then c4 to e4 then d6 to d4 to f4", "f4-d4 c4-e4 d6-d4-f4"),
        ("f4-d4 c4-e4 d6-d4-\nf4", "f4-d4 c4-e4 d6-d4-f4"),
    ],
)
def test_published_notations_are_read(text, expected):
    assert jumps(text) == known.jumps_of(expected)


@pytest.mark.parametrize(
    "text",
    [
        "D2-D4 F3-D3",
        "d2d4 f3d3",
        "d2 d4 f3 d3",
        "d2xd4 f3xd3",
        "d2*d4; f3*d3.",
        "d2 – d4, f3—d3",
        "d2→d4 f3 ➔ d3",
        "d2->d4 f3 => d3",
        "d2 ➡️ d4\nf3−d3",
        "d2 à d4, puis f3 vers d3",
        "d2 jumps to d4\nf3 jumps to d3",
        "1. d2-d4 2. f3-d3",
        "1.d2-d4 2.f3-d3",
        "1) d2-d4\n2) f3-d3",
        "1 - d2-d4\n2 - f3-d3",
        "Move 1: d2-d4\nMove 2: f3-d3",
        "[d2-d4] (f3-d3)",
        "(d2, d4), (f3, d3)",
        "from,to\nd2,d4\nf3,d3",
        "from;to\n5;17\n12;10",
        '["d2-d4", "f3-d3"]',
        "- **d2-d4**\n- **f3-d3**",
        "| 1 | d2 | d4 |\n| 2 | f3 | d3 |",
        "\ufeffMy game\r\n\r\nd2-d4\r\n\r\nf3-d3\r\n",
        "d2\u00a0-\u00a0d4,\u202ff3\u200b-d3",
        "ｄ２－ｄ４ ｆ３－ｄ３",
        "Bergholt's solution of 1912, in 18 moves: d2-d4, f3-d3",
        "33-hole board, 2026-12-25\nStart with d4 empty\nd2-d4 f3-d3 (2 jumps)",
        "Y a-t-il une solution ?\nd2-d4 f3-d3",
        "5-17 12-10",
        "5 17 12 10",
        "5x17 12x10",
        "5 to 17, 12 to 10",
        "5 nach 17\n12 nach 10",
        "Move 5 to 17\nMove 12 to 10",
        "1. 5-17 2. 12-10",
        "1. 5 17\n2. 12 10",
        "1\t5-17\n2\t12-10",
        "1\t5\t17\n2\t12\t10",
        "1 - 5-17\n2 - 12-10",
        "1 5 to 17\n2 12 to 10",
        "Hi-Q solution\nThe d4-complement\nVacate d4, finish at d1:\nd2-d4 f3-d3\nLast peg on d4",
        "Move peg 5 to hole 17\nPeg 12 into hole 10",
        "5-17\n12 10 (forced)\n(18 moves, 31 jumps)",
        "de 5 à 17\nde 12 sur 10",
        "Game 1 of 2\n5-17 12-10 (2 jumps)",
        "Solution in 18 moves: 24-44, 36-34",
    ],
)
def test_text_as_people_paste_it_reads_like_clean_text(text):
    assert jumps(text) == ["d2-d4", "f3-d3"]


@pytest.mark.parametrize(
    ("text", "index", "cause"),
    [
        ("d2-d4 d2-d4", 1, Cause.NO_PEG_AT),
        ("d2-d4 f3-d4 e1-e3", 1, Cause.NOT_IN_LINE),
        ("d2-d4 b2-d2", 1, Cause.NO_SUCH_HOLE),
        ("d2-d4 f3-d33 e1-e3", 1, Cause.NO_SUCH_HOLE),
        ("d2-d4 f3-d e1-e3", 1, Cause.NO_SUCH_HOLE),
        ("d2-d4\nfe-d3\ne1-e3", 1, Cause.NO_SUCH_HOLE),
        ("d2-d4\nfe-de\nd5-d3", 1, Cause.NO_SUCH_HOLE),
        ("d2-d4 12-10", 1, Cause.NO_SUCH_HOLE),
        ("d2-d4\n12 to 10", 1, Cause.NO_SUCH_HOLE),
        ("d2-d4 3-d3", 1, Cause.NO_SUCH_HOLE),
        ("d2-d4 с3-d3", 1, Cause.NO_SUCH_HOLE),
        ("d2-d4 f3 d5-d3", 1, Cause.NOT_A_JUMP),
        ("d2-d4\nf3-", 1, Cause.NOT_A_JUMP),
        ("d2-d4\nthen f3-", 1, Cause.NOT_A_JUMP),
        ("d2-d4\nf3-dd3\nd5-d3", 1, Cause.NO_SUCH_HOLE),
        ("d2-d4\nff3-d3\nd5-d3", 1, Cause.NO_SUCH_HOLE),
        ("d2-d4\nf3 to dd\nd5-d3", 1, Cause.NOT_A_JUMP),
        ("d2-d4 d5-d3 b4-d4 d3-d5-", 4, Cause.NOT_A_JUMP),
        ("5-17, 12, 24-10", 1, Cause.NOT_A_JUMP),
        ("5-17, 12-1o, 3-11", 1, Cause.NO_SUCH_HOLE),
        ("5-17, 12-10, 3-", 2, Cause.NOT_A_JUMP),
        ("f4 - dd\ne6-e4", 0, Cause.NO_SUCH_HOLE),
        ("d2-d4\nel → e3", 1, Cause.NO_SUCH_HOLE),
        ("d2-d4\nel to e3", 1, Cause.NO_SUCH_HOLE),
        ("4-1 6-4 15-7 3-10", 2, Cause.NOT_IN_LINE),
        ("from,to\nNaN,17\n12,10", 0, Cause.NOT_A_JUMP),
        ("5-17, l2-10", 1, Cause.NO_SUCH_HOLE),
        ("46-44, 65-45, 57-55, 54-56, 52-45", 4, Cause.NOT_IN_LINE),
        ("4-16, 7-9, 0-8, 2-0, 2-0", 4, Cause.NO_PEG_AT),
        (known.BERGHOLT_MOVES.replace("e3-e5", "e3-e1"), 9, Cause.NOT_EMPTY),
    ],
)
def test_a_wrong_jump_is_named_and_never_skipped(text, index, cause):
    error = refusal(text)
    assert (error.index, error.cause) == (index, cause)


@pytest.mark.parametrize("text", ["", " \n", "A fine game of 1912"])
def test_text_without_jumps_is_refused(text):
    assert refusal(text).cause is Cause.NO_JUMPS


def test_with_no_start_the_first_jump_lands_in_the_empty_hole():
    assert read_game("d3-d1 d5-d3").start == Position.without(ENGLISH, ["d1"])
    blocked = read_game("12-5 3-8 14-5 8-3", TRIANGLE)
    assert (blocked.start, len(blocked.position)) == (Position.without(TRIANGLE, ["b3"]), 10)


def test_a_given_start_is_not_second_guessed():
    assert refusal("d3-d1", ENGLISH, Position.usual(ENGLISH)).cause is Cause.NOT_EMPTY


def test_numbers_that_fit_two_different_games_are_ambiguous():
    error = refusal("7-9")
    assert isinstance(error, Ambiguous)
    assert error.subject == "a3-c3, b3-d3"


def test_a_whole_solution_shows_which_board_it_is_for():
    assert read_game(known.FRENCH_MOVES).board is FRENCH
    assert jumps(known.TRIANGLE_NUMBERS) == known.TRIANGLE_WIN
    assert refusal(known.FRENCH_MOVES, ENGLISH).subject == "f2"


def test_rows_counted_from_the_bottom_fit_a_start_that_is_not_symmetric():
    cross = Position.from_picture(ENGLISH, "... .X. ..XXX.. ...X... ...X... ... ...")
    assert jumps("d5-f5 d3-d5 c5-e5 f5-d5 d6-d4", ENGLISH, cross)[-1] == "d2-d4"


def test_headers_prevail_and_must_agree():
    game = read_game("Board: triangle\nPegs: a1 a2\na1-a3", ENGLISH, Position.usual(ENGLISH))
    assert game.position == Position.of(TRIANGLE, ["a3"])
    assert refusal("Empty: d4\nPegs: d2 d3").cause is Cause.CONFLICTING_HEADERS
    assert refusal("Board: moon\nd2-d4").cause is Cause.NO_SUCH_BOARD


def test_a_jump_on_a_headers_line_is_still_a_jump():
    assert jumps("Board: french Empty: c1 e1-c1 d3-d1") == ["e1-c1", "d3-d1"]
    assert refusal("Pegs:\0\0 c7-c5,").cause is Cause.NO_PEGS


@given(
    board=st.sampled_from(list(BOARDS)),
    seed=st.integers(),
    link=st.sampled_from(["-", " - ", "–", "*", "→", "->", " to ", " à "]),
    gap=st.sampled_from([" ", ", ", "\n", "\r\n\r\n", " >> ", ") (", ";\u00a0"]),
    first=st.sampled_from([None, 0, 1]),
    numbered=st.booleans(),
)
def test_any_game_in_any_style_reads_back(board, seed, link, gap, first, numbered):
    game = naive.random_game(board, naive.start(board), Random(seed))
    holes = naive.holes(board)
    name = str.upper if first is None else lambda hole: str(holes.index(hole) + first)
    written = [link.join(map(name, jump.split("-"))) for jump in game]
    text = gap.join(f"{n}. {jump}" if numbered else jump for n, jump in enumerate(written, 1))
    assert jumps(text, BOARDS[board]) == game


PIECES = ["d2", "d4", "f3", "17", "5", "44", "-", "→", " ", "\n", ".", ":", "to", "board:", "pegs:"]


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join))
def test_any_text_gives_a_legal_game_or_a_reason(text):
    with suppress(RulesError):
        game = read_game(text)
        played = naive.play(game.board.id, game.start.pegs, map(str, game.jumps))
        assert played == set(game.position.pegs)


@pytest.mark.parametrize("id", sorted(BOARDS.keys() - {"english", "french", "triangle"}))
def test_a_rarer_board_is_guessed_from_a_whole_win_and_from_nothing_less(coach, id):
    line = list(map(str, solution_of(coach, Game.on(BOARDS[id])).line))
    assert read_game(" ".join(line)).board.id == id
    with pytest.raises(RulesError):
        read_game(" ".join(line[:-1]))


@pytest.mark.parametrize("typo", ["f3d", "fd3", "f3dd", "f3dd3", "F3é"])
@pytest.mark.parametrize(
    ("text", "index"),
    [
        ("d2-d4 {} e1-e3", 1),
        ("d2-d4 f3-d3 {}", 2),
        ("{}, f3-d3", 0),
        ("1. d2-d4\n2. {}\n3. e1-e3", 1),
        ("d2d4 {} e1e3", 1),
        ("d2 down, {}, e1 down", 1),
    ],
)
def test_a_jump_that_lost_its_dash_and_has_a_typo_is_named(text, index, typo):
    error = refusal(text.format(typo))
    assert (error.index, error.subject) == (index, typo.lower())


@pytest.mark.parametrize("game", ["d2-d4 f3-d3", "5-17 12-10", "5 to 17\n12 to 10", "ex, lj"])
@pytest.mark.parametrize(
    "text",
    [
        "Level 3-1\n{}",
        "Niveau 12 - 4 (facile)\n{}",
        "Figure a1b\n{}",
        "1912: Bergholt\n{}",
        "{}\nSolved in 18 moves on 3 May",
        "{}\nRésolu en 18 coups le 3 mai",
        "{}\nI won 3 games out of 10.",
        "{}\nSolved in 18 moves over 3 days",
        "{}\nFinished at 10:30 this morning",
        "{}\nPegs left: 30",
        "Goal: 17\n{}",
        "Open hole at: 17\n{}",
    ],
)
def test_numbers_in_a_title_or_a_remark_are_not_jumps(text, game):
    assert jumps(text.format(game)) == ["d2-d4", "f3-d3"]


def test_a_remark_may_follow_lettered_jumps_on_their_line():
    assert jumps("d2-d4 f3-d3 (solved in 18 moves on 3 May)") == ["d2-d4", "f3-d3"]


def test_any_title_may_have_numbers_when_the_holes_have_letters():
    interpretation = read("Grandma's 3-1\nd2-d4 f3-d3")
    assert list(map(str, interpretation.game.jumps)) == ["d2-d4", "f3-d3"]
    assert interpretation.remarks == [("3-1", 1)]


@pytest.mark.parametrize(
    ("text", "index", "written"),
    [
        ("Grandma's 3-1\nd2-d4 f3-d4", 1, "f3-d4"),
        ("Solution 5-18\n12-10", 0, "5-18"),
        ("d2-d4\nand then it is 12-10", 1, "12-10"),
        ("5-17\nThen move the peg from 12 to 11.", 1, "12-11"),
        ("5-17\nand after that 12 11", 1, "12-11"),
        ("5-17\nZieh den Stein 12 nach 10\nZieh den Stein 3 nach 12", 2, "3-12"),
        ("Move 1: 5-17\nMove 2: 12", 1, "12"),
        ("d2-d4\nNext: f3", 1, "f3"),
    ],
)
def test_a_wrong_jump_among_words_is_not_taken_for_a_remark(text, index, written):
    error = refusal(text)
    assert (error.index, error.written) == (index, written)


def test_a_last_number_that_labels_no_move_is_named_as_a_remark():
    interpretation = read("5-17 12-10 3")
    assert (len(interpretation.game.jumps), interpretation.remarks) == (2, [("3", 1)])


@pytest.mark.parametrize("link", ["to", "into", "à", "nach", "auf", "a", "hasta", "para"])
@pytest.mark.parametrize("layout", ["1. {}\n2. {}\n3. {}", "1. {} 2. {} 3. {}", "{}, {}, {}"])
def test_a_jump_in_words_that_lost_both_its_digits_is_named(layout, link):
    error = refusal(layout.format(f"d2 {link} d4", f"fe {link} de", f"d5 {link} d3"))
    assert (error.index, error.subject) == (1, f"fe {link} de")


@pytest.mark.parametrize("remark", ["It is to be won", "Go to it!", "Il a de la chance"])
def test_short_words_around_a_word_for_to_are_not_a_jump(remark):
    assert jumps(f"d2 to d4\n{remark}\nd5 to d3") == ["d2-d4", "d5-d3"]


@pytest.mark.parametrize(
    ("text", "remarks"),
    [
        ("1. d2-d4\n2. oops\n3. d5-d3", [("2. oops", 2)]),
        ("1) 5-17 2) xx yy 3) 24-10", [("2) xx yy", 1)]),
        ("1. ???\n2. d2-d4\n3. d5-d3", [("1. ???", 1)]),
        ("Zug 1: d2-d4\nZug 2: fe de\nZug 3: d5-d3", [("2: fe de", 2)]),
        ("Solution 1\n1.\nd2-d4\n2.\nd5-d3", []),
    ],
)
def test_a_numbered_move_without_a_jump_is_listed(text, remarks):
    assert (jumps(text), read(text).remarks) == (["d2-d4", "d5-d3"], remarks)


FRENCH_GAME = "e1-c1 d3-d1 b2-d2 e3-e1 d5-d3 b4-b2 e5-e3 d2-d4 f3-d3 d3-b3"


@pytest.mark.parametrize(
    ("text", "index", "board"),
    [
        (FRENCH_GAME.replace("e3-e1", "e3-e2"), 3, "French board"),
        (FRENCH_GAME.replace("e3-e1", "e3-e5"), 3, "French board"),
        (FRENCH_GAME.replace("d3-d1", "d3-d2"), 1, "French board"),
        ("e1-c1 d3-d1 b2-d2 e3-e2", 3, "French board"),
        (known.TRIANGLE_NUMBERS.replace("6-4", "6-3"), 1, "Triangle"),
        (known.TRIANGLE_NUMBERS.replace("4-1", "4-2"), 0, "Triangle"),
        ("4-1, 6-3, 15-6, 3-10", 1, "Triangle"),
        ("Solitaire français\ne1-c1 d3-d2", 1, "French board"),
        # The French board has the mistyped jump, and would go on for three more before it failed.
        ("d2-d4 b2-d2 d5-d3 b4-d4 c6-c4 e1-e3", 1, "English board"),
    ],
)
def test_a_typo_is_blamed_on_the_board_that_most_of_the_text_suits(text, index, board):
    error = refusal(text)
    assert (error.index, error.board_name) == (index, board)


@pytest.mark.parametrize(
    ("text", "cause", "subject"),
    [
        ("5-99", Cause.NO_SUCH_HOLE, "99"),
        ("Empty: d4\n1-3", Cause.NOT_EMPTY, "3"),
        ("4 over 3 into 1", Cause.NOT_OVER, "3"),
    ],
)
def test_a_lone_wrong_jump_is_blamed_in_the_numbering_that_makes_most_of_it(text, cause, subject):
    error = refusal(text)
    assert (error.cause, error.subject) == (cause, subject)


def test_a_typo_in_a_whole_solution_is_blamed_on_a_rarer_board_too(coach):
    line = list(map(str, solution_of(coach, Game.on(BOARDS["wiegleb"])).line))
    error = refusal(" ".join([*line[:20], "e4-e5", *line[21:]]))
    assert (error.index, error.board_name) == (20, "Wiegleb’s board")
