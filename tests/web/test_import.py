"""What /api/import says about a text, besides its game."""

import re

import pytest

from tests import known, naive

CROSS = "  ...\n  .X.\n..XXX..\n...X...\n...X...\n  ...\n  ..."
CROSS_PEGS = {"d2", "c3", "d3", "e3", "d4", "d5"}


def test_the_reading_is_told_in_words(post):
    reply = post("import", text="Bergholt, 1912\n5-17, 12-10")
    assert reply["reading"] == (
        "English board, starting with d4 empty. 2 jumps, beginning with d2-d4."
        " Holes are numbered row by row, from 1. Passed over: “1912” (line 1)."
    )
    assert reply["others"] == []


def test_a_picture_alone_may_have_its_pegs_and_holes_the_other_way_round(post):
    reply = post("import", text=CROSS)
    assert set(reply["pegs"]) == CROSS_PEGS
    assert "“x” is a peg" in reply["reading"].lower()
    (other,) = reply["others"]
    assert set(other["pegs"]) == set(naive.holes("english")) - CROSS_PEGS


@pytest.mark.parametrize("text", [f"X = peg\n{CROSS}", f"{CROSS}\nd3-f3 d5-d3"])
def test_a_legend_or_a_jump_leaves_one_reading(post, text):
    reply = post("import", text=text)
    assert (set(reply["game"]["start"]), reply["others"]) == (CROSS_PEGS, [])


def test_an_ambiguous_text_comes_with_its_readings(post):
    error = post("import", text="7-9")["error"]
    assert error["code"] == "ambiguous"
    assert [reading["game"]["jumps"] for reading in error["readings"]] == [["a3-c3"], ["b3-d3"]]


def test_an_initial_that_differs_between_languages_is_ambiguous(post):
    error = post("import", text="Zug 1: c4 O")["error"]  # oben, or Ost
    assert error["code"] == "ambiguous"
    assert [reading["game"]["jumps"] for reading in error["readings"]] == [["c4-c2"], ["c4-e4"]]


def test_a_refusal_has_the_texts_own_number_and_its_line(post):
    moves = known.BERGHOLT_MOVES.replace("c1-e1-e3", "c1-e1-e2").split(", ")
    text = "\n".join(["Bergholt", *(f"{n}. {move}" for n, move in enumerate(moves, 1))])
    assert post("import", text=text)["error"] == {
        "code": "illegal_jump",
        "message": "English board. Move 16 (e1-e2), line 17:"
        " the holes are side by side, and a jump goes over one",
        "index": 24,
        "line": 17,
    }


def test_a_refusal_names_the_board_in_the_players_language(client):
    reply = client.post("/api/import?lang=es", json={"text": "e1-c1 d3-d1 b2-d2 e3-e2"}).json
    assert reply["error"]["message"].startswith("Tablero francés. Salto 4 (e3-e2): ")


def test_a_refusal_on_a_drawn_board_begins_with_the_jump(post):
    error = post("import", text="Board: square-3x1-7\nPegs: a1 b1\nc1-a1")["error"]
    assert error["message"] == "Jump 1 (c1-a1), line 3: no peg at c1"


def test_a_goal_that_is_not_understood_is_mentioned(post):
    reply = post("import", text=f"{CROSS}\nZiel: (3, 3)")
    assert reply["reading"].endswith("Passed over: “Ziel: (3, 3)” (line 8).")


def test_a_faulty_picture_is_refused_by_its_line(post):
    error = post("import", text=CROSS.replace("..XXX..", "..XXX."))["error"]
    assert (error["code"], error["line"]) == ("malformed", 3)
    assert error["message"] == "Line 3: the row “..XXX.” has too many holes, or too few"


def test_one_peg_alone_is_still_a_won_game(post):
    assert post("import", text="Pegs: d4")["status"] == "won"


def test_a_legend_that_is_not_understood_is_mentioned(post):
    reply = post("import", text=f"The crosses denote pegs\n{CROSS}")
    assert reply["reading"].endswith("Passed over: “The crosses denote pegs” (line 1).")


@pytest.mark.parametrize(
    "text",
    ["Goal: centre d2-d4", "d2-d4 Goal: centre", "Goal - centre\nd2-d4", "Ziel\tdie Mitte\nd2-d4"],
)
def test_a_goal_in_words_is_listed_wherever_it_stands(post, text):
    reply = post("import", text=text)
    assert reply["game"]["jumps"] == ["d2-d4"]
    assert re.search("Passed over: “(Goal.* centre|Ziel die Mitte)”", reply["reading"])


def test_quoted_text_cannot_turn_the_message_around_it(post):
    refusal = post("state", jumps=["\u2069\u202eabc"])["error"]["message"]
    assert "“\u2068\u202eabc\u2069” is not a jump" in refusal
    assert "“\u2068Goal: مركز\u2069”" in post("import", text="Goal: مركز\nd2-d4")["reading"]
