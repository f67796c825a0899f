"""One typo never makes a jump vanish in silence."""

from contextlib import suppress
from random import Random

import pytest

from app.notation import read
from app.rules import RulesError
from tests.notation.pasting import jumps

# Three moves, with a bar between them, in every notation of docs/text.md.
NOTATIONS = [
    "d2-d4|f3-d3|e1-e3",
    "D2 to D4|F3 to D3|E1 to E3",
    "d2d4|f3d3|e1e3",
    "d2xd4|f3xd3|e1xe3",
    "d2 d4|f3 d3|e1 e3",
    "d2 → d4|f3 → d3|e1 → e3",
    "d4 <- d2|d3 <- f3|e3 <- e1",
    "d4 from d2|d3 from f3|e3 from e1",
    "d2 to the centre|f3 to d3|e1 to e3",
    "5-17|12-10|3-11",
    "4-16|11-9|2-10",
    "24-44|36-34|15-35",
    "d2 over d3 to d4|f3 over e3 to d3|e1 over e2 to e3",
    "from 5 to 17 over 10|from 12 to 10 over 11|from 3 to 11 over 6",
    "5 saute 10 et va en 17|12 saute 11 et va en 10|3 saute 6 et va en 11",
    "5-10-17|12-11-10|3-6-11",
    "d2-d4 (d3)|f3-d3 (e3)|e1-e3 (e2)",
    "d2 down|f3 left|e1 down",
    "5 down|12 left|3 down",
    "d2 ↓|f3 ←|e1 ↓",
    "d2 vers le bas|f3 à gauche|e1 vers le bas",
    "d2 nach unten|f3 nach links|e1 nach unten",
    "d2 hacia abajo|f3 a la izquierda|e1 hacia abajo",
    "d2 para baixo|f3 para a esquerda|e1 para baixo",
    "d2 S|f3 W|e1 S",
    "d2 B|f3 E|e1 B",
    "(1,3) to (3,3)|(2,5) to (2,3)|(0,4) to (2,4)",
    "1,3-3,3|2,5-2,3|0,4-2,4",
    "ex|lj|ck",
    "Move d2 to d4.|Move f3 to d3.|Move e1 to e3.",
    "Jump '5' over '10' into #17|Jump '12' over '11' into #10|Jump '3' over '6' into #11",
    "f4-d4|c4-e4|d6-d4-f4",
    "f4 left|c4 right|d6 up, then right",
    "f4 to d4|c4 to e4|d6 to d4 to f4",
    "19-17|16-18|29-17-19",
]
LAYOUTS = ["{}\n{}\n{}", "{}, {}, {}", "{} {} {}", "1. {}\n2. {}\n3. {}"]
KEYS = ["abcdefghijklmnopqrstuvwxyzSEP", "0123456789", " \n-,.:;'(/"]


def mistyped(text, random):
    at, key = random.randrange(len(text)), random.choice(random.choice(KEYS))
    return text[:at] + random.choice(["", key, key + text[at]]) + text[at + 1 :]


@pytest.mark.parametrize(
    "texts",
    [
        *([layout.format(*moves.split("|")) for layout in LAYOUTS] for moves in NOTATIONS),
        ["1 3 3 3\n2 5 2 3\n0 4 2 4"],
    ],
    ids=lambda texts: texts[0],
)
def test_after_one_typo_the_text_is_refused_or_whole_or_lists_what_it_passed_over(texts):
    random = Random(texts[0])
    clean = [read(text) for text in texts]
    assert not any(reading.error or reading.remarks for reading in clean)
    for _ in range(40):
        text = mistyped(random.choice(texts), random)
        with suppress(RulesError):
            reading = read(text)
            assert reading.error or reading.remarks or reading.progress == clean[0].progress, text


@pytest.mark.parametrize(
    ("text", "scrap", "line"),
    [
        ("exx lj, ck, Pf", "exx", 1),
        ("ex, lj, ck, 4f", "4f", 1),
        ("ex, lj, ck- Pf", "ck- Pf", 1),
        ("ex\nljck", "ljck", 2),
        ("xd2 down\nf3 left\ne1 down\ne4 up", "xd2 down", 1),
        ("d2 down\nf3 left\ne1 down\ne, up", "e, up", 4),
        ("d2 B\nf E", "f E", 2),
        ("d2xd4\nf3xdq3", "f3xdq3", 2),
        ("d to the centre\nf3 to d3", "d to the centre", 1),
        ("f4 left, c4 right, d6 up, then r'ght", "then r'ght", 1),
        ("f4 to d4, c4 to e4, d6 to d4 to f", "to f", 1),
        ("5-17\n12:10", "12:10", 2),
    ],
)
def test_what_a_typo_leaves_of_a_jump_is_listed(text, scrap, line):
    assert read(text).remarks == [(scrap, line)]


@pytest.mark.parametrize(
    "text",
    [
        "Bergholt's solution\nd2 down, then f3 left\nGood luck!",
        "Bergholt's solution\nd2 S, f3 W\nGood luck!",
        "Get it right\n1st move: d2-d4\n2nd move: f3-d3",
        "Move 1: ex\nMove 2: lj",
    ],
)
def test_ordinary_titles_and_labels_are_not_listed(text):
    assert (jumps(text), read(text).remarks) == (["d2-d4", "f3-d3"], [])
