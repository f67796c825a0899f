"""Positions, games and links that many tests use as examples."""

from itertools import count
from random import Random

from app.coach.questions.best_line import Advice
from app.coach.teaching import jumps_of
from tests import known, naive

# The figure called the Cross: as a player might paste it, as pegs, and a win in five moves.
CROSS_PICTURE = "  ...\n  .X.\n..XXX..\n...X...\n...X...\n  ...\n  ..."
CROSS_PEGS = frozenset(["d2", "c3", "d3", "e3", "d4", "d5"])
CROSS_WIN = ["d3-f3", "d5-d3", "c3-e3", "f3-d3", "d2-d4"]
# A French game whose sixth jump loses the win, although two pegs can still be left after it.
FRENCH_LOSS = known.jumps_of("""
    e1-c1 d3-d1 b2-d2 e3-e1 d5-d3 b4-b2 e5-e3 d2-d4 f3-d3 d3-b3 b5-d5 c7-c5 g4-e4 e7-c7
    b2-b4 e6-c6 b6-d6 d5-b5 g5-e5 b4-b6 d4-f4
""")


def after(jumps):
    """The pegs that are left after these jumps of the classic game."""
    return naive.play("english", naive.start(), jumps)


def link_to(jumps):
    """The path of a link to a classic game, made as docs/formats.md describes."""
    return with_checksum(f"1.english.1fffeffff.{''.join(jumps).replace('-', '')}")


def code_of(board, pegs):
    """A position as links write it."""
    return f"{sum(2**n for n, hole in enumerate(naive.holes(board)) if hole in pegs):x}"


def link_to_game(board, start, jumps=()):
    """The path of a link to a game on any board."""
    return with_checksum(f"1.{board}.{code_of(board, start)}.{''.join(jumps).replace('-', '')}")


def link_to_set(title, *fields):
    """The path of a link to a set. The fields are its boards and its puzzles."""
    return with_checksum(".".join(["set1", title.encode().hex(), *fields, ""]))


def with_checksum(text):
    checksum = 0
    for character in text:
        checksum = (checksum * 131 + ord(character)) % 65521
    return f"/#{text}.{checksum:04x}"


def lost_game(pegs_left, board="english", start=None):
    """The jumps of a seeded random game that is blocked with this many pegs."""
    start = start or naive.start(board)
    games = (naive.random_game(board, start, Random(seed)) for seed in count())
    return next(jumps for jumps in games if len(start) - len(jumps) == pegs_left)


def line_to_best(pegs):
    """The jumps by which the naive engine leaves the fewest pegs."""
    for jump, left in naive.moves("english", pegs).items():
        if naive.best("english", left) == naive.best("english", pegs):
            return [jump, *line_to_best(left)]
    return []


def solution_of(coach, game):
    """The outlook and the jumps of the coach's plan, as /api/solution gives them."""
    outlook, stretches = coach.plan(game)
    return Advice(outlook, jumps_of(stretches))
