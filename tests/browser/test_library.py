"""Choosing a puzzle under Puzzles."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.example_games import CROSS_WIN

# Notes the page's height as its first view appears, and again once the deferred work is done.
NOTE_HEIGHTS = """new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-view='']:not([hidden])")) return;
    observer.disconnect();
    const height = () => document.querySelector("#puzzles").offsetHeight;
    const atFirst = height();
    const later = () => window.heights = [atFirst, height()];
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(later)));
}).observe(document, { subtree: true, attributeFilter: ["hidden"] })"""


def test_after_a_win_there_is_more_to_play_and_what_is_solved_is_remembered(player, client):
    player.pick("figure:cross")
    player.play(*CROSS_WIN)
    player.reload()
    player.open_view("shapes")
    solved = player.page.get_by_role("link", name="Solved")
    expect(solved).to_have_accessible_name(
        re.compile(r"^Cross difficulty \d+ Solved, 2 stars of 3$")
    )
    collections = client.get("/api/library").json["collections"]
    shapes = [c["puzzles"] for c in collections if c["id"] in ("figures", "patterns")]
    expect(player.page.locator(".card:visible")).to_have_count(sum(map(len, shapes)))
    assert player.page.locator("[data-hole]").count() == 0


def test_the_daily_puzzle_is_that_of_the_players_own_date(new_player, client):
    player = new_player(timezone_id="Pacific/Auckland")
    player.page.clock.set_fixed_time(datetime(2027, 1, 30, 20, tzinfo=UTC))
    player.visit().pick("daily")
    assert player.pegs == set(client.get("/api/daily?date=2027-01-31").json["game"]["start"])
    player.play(player.hint())
    unfinished = player.pegs
    player.page.clock.set_fixed_time(datetime(2027, 2, 5, tzinfo=UTC))
    player.pick("daily")
    assert player.pegs == set(client.get("/api/daily?date=2027-02-05").json["game"]["start"])
    player.pick("daily:2027-01-31")
    assert player.pegs == unfinished


def test_on_a_desktop_puzzles_opens_at_its_final_size_with_its_first_cards_in_line(new_player):
    player = new_player()
    page = player.page
    page.add_init_script(NOTE_HEIGHTS)
    page.goto(f"{player.url}/puzzles")
    at_first, later = page.wait_for_function("() => window.heights").json_value()
    assert at_first == later
    today, rung = (page.locator(card).bounding_box() for card in ("#today", "#next-rung"))
    assert today["y"] == rung["y"]
