"""The figures and the daily puzzles can be won, and stay as they were released."""

from datetime import date, timedelta
from functools import cache
from hashlib import sha256
from itertools import pairwise
from random import Random

import pytest

from app.content import daily, daily_at, figure_at, figures
from app.content.builders.win_chance import win_chance
from app.rules import ENGLISH, FRENCH, Game, Position
from tests import known, naive
from tests.example_games import solution_of

MONDAY = date(2027, 1, 4)
FIGURES = {figure.id: figure.game for figure in figures()}


def starts(days):
    """The starts of this many daily puzzles in a row, from MONDAY on."""
    return [daily(MONDAY + timedelta(day)).game.start for day in range(days)]


@pytest.mark.parametrize("id", FIGURES)
def test_each_figure_is_the_published_one_and_is_won_in_the_centre(coach, id):
    @cache
    def ways(position):
        following = map(position.after, position.legal_jumps)
        return position.pegs == ["d4"] if len(position) == 1 else sum(map(ways, following))

    pegs, solutions = known.FIGURES[id]
    start = FIGURES[id].start
    assert len(start) == pegs
    assert solutions is None or ways(start) == solutions
    assert naive.play("english", start.pegs, map(str, solution_of(coach, FIGURES[id]).line)) == {
        "d4"
    }


def test_the_coach_wins_daily_puzzles_in_the_centre(coach):
    for start in starts(8 * 7):
        line = solution_of(coach, Game.at(start)).line
        assert naive.play("english", start.pegs, map(str, line)) == {"d4"}


def test_no_daily_puzzle_repeats_in_five_years_even_turned_or_mirrored():
    shapes = [frozenset(map(start.image, ENGLISH.symmetries)) for start in starts(260 * 7)]
    assert len(set(shapes)) == len(shapes)


def test_each_day_of_a_week_is_harder_than_the_one_before():
    chances = [win_chance(Game.at(start)) for start in starts(8 * 7)]
    for monday in range(0, len(chances), 7):
        assert all(a > b for a, b in pairwise(chances[monday : monday + 7]))


def test_the_measure_of_difficulty_agrees_with_random_play():
    random, pegs = Random(6), frozenset(FIGURES["cross"].start.pegs)
    wins = sum(len(naive.random_game("english", pegs, random)) == 5 for _ in range(10_000))
    assert wins / 10_000 == pytest.approx(win_chance(FIGURES["cross"]), rel=0.15)


def test_a_dates_puzzle_never_changes():
    # The hash is that of the calendar as first released. It must never change, because saves and
    # records name a daily puzzle by its date.
    released = " ".join(f"{start.bits:x}" for start in starts(260 * 7))
    assert sha256(released.encode()).hexdigest()[:16] == "359206fc35e0501c"
    assert daily(date.min).game.legal_jumps
    assert daily(date.max).game.legal_jumps


@pytest.mark.parametrize(
    ("day", "near"),
    [
        (MONDAY, MONDAY + timedelta(900)),
        (MONDAY, MONDAY - timedelta(900)),
        (MONDAY + timedelta(weeks=260), MONDAY + timedelta(920)),
        (date.min + timedelta(1800), date.min),
        (date.max - timedelta(1800), date.max),
    ],
)
def test_a_start_leads_back_to_its_nearest_date(day, near):
    assert daily_at(daily(day).game.start, near).id == day.isoformat()


def test_a_start_leads_back_to_its_figure_and_to_nothing_else():
    cross = Position.of(ENGLISH, ["d2", "c3", "d3", "e3", "d4", "d5"])
    assert (figure_at(cross).id, daily_at(cross, MONDAY)) == ("cross", None)
    assert figure_at(Position(FRENCH, cross.bits)) is None
    assert daily_at(Position(FRENCH, daily(MONDAY).game.start.bits), MONDAY) is None
