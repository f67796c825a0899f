"""Positions, games and links that many tests use as examples."""

from itertools import count
from random import Random

from app.coach.questions.best_line import Advice
from app.coach.teaching import jumps_of
from tests import naive

# The figure called the Cross: as a player might paste it, as pegs, and a win in five moves.
CROSS_PICTURE = "  ...\n  .X.\n..XXX..\n...X...\n...X...\n  ...\n  ..."
CROSS_PEGS = frozenset(["d2", "c3", "d3", "e3", "d4", "d5"])
CROSS_WIN = ["d3-f3", "d5-d3", "c3-e3", "f3-d3", "d2-d4"]


def after(jumps):
    """The pegs that are left after these jumps of the classic game."""
    return naive.play("english", naive.start(), jumps)


def link_to(jumps):
    """The path of a link to a classic game, made as docs/formats.md describes."""
    return with_checksum(f"1.english.1fffeffff.{''.join(jumps).replace('-', '')}")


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


def solution_of(coach, game):
    """The outlook and the jumps of the coach's plan, as /api/solution gives them."""
    outlook, stretches = coach.plan(game)
    return Advice(outlook, jumps_of(stretches))
