"""The daily puzzle: its calendar, its shared result, and the streak across days and time zones."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE


@pytest.fixture
def daily(client):
    """A function that returns the start and a solution of a date's puzzle."""

    def daily(date):
        game = client.get(f"/api/daily?date={date}").json["game"]
        return set(game["start"]), client.post("/api/solution", json=game).json["jumps"]

    return daily


def visit_at(player, time):
    player.page.clock.set_fixed_time(time)
    return player.visit()


def streak_of(player):
    """The streak that Puzzles shows. This leaves the player there."""
    player.open_view()
    said = re.search(r"(\d+) days? in a row", player.page.inner_text("#today-about"))
    return int(said[1]) if said else 0


def solve_today(player, daily, date):
    player.pick("daily")
    start, jumps = daily(date)
    player.wait_for_pegs(start)
    player.play_at_once(jumps)


def test_todays_puzzle_is_on_the_first_screen_until_it_is_solved(new_player, daily):
    player = visit_at(new_player(PHONE, timezone_id="Europe/Paris"), "2027-01-04T19:00+01:00")
    player.play("d2-d4")
    expect(player.button("today")).to_have_count(0)
    player.reload()
    player.press("today")
    start, jumps = daily("2027-01-04")
    player.wait_for_pegs(start)
    player.play_at_once(jumps)
    expect(player.page.locator("#so-far")).to_contain_text("1 day in a row")
    expect(player.page.locator("#week i")).to_have_count(7)
    expect(player.page.locator("#week .solved")).to_have_accessible_name("Monday, solved")
    player.pick("classic")
    visit_at(player, "2027-01-04T23:40+01:00")
    expect(player.button("today")).to_have_count(0)


def test_tomorrow_todays_puzzle_takes_the_place_of_the_win_and_shows_its_difficulty(
    new_player, daily
):
    player = visit_at(new_player(PHONE, timezone_id="UTC"), "2027-01-04T10:00Z")
    solve_today(player, daily, "2027-01-04")
    expect(player.button("today")).to_have_count(0)
    visit_at(player, "2027-01-05T10:00Z").wait_for_pegs(daily("2027-01-05")[0])
    expect(player.page.locator("#puzzle-name")).to_contain_text("difficulty 2/7")
    expect(player.button("today")).to_have_count(0)

    player.page.clock.set_fixed_time("2027-01-06T00:01Z")
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(player.button("today")).to_be_in_viewport()
    player.press("today")
    player.wait_for_pegs(daily("2027-01-06")[0])


def test_the_calendar_shows_what_is_done_and_opens_a_missed_day(new_player, daily):
    player = visit_at(new_player(timezone_id="UTC"), "2027-02-01T10:00Z")
    page = player.page
    solve_today(player, daily, "2027-02-01")
    player.open_view()
    page.get_by_role("link", name="Earlier days").click()
    expect(page.locator("[data-day='2027-02-01']")).to_have_accessible_name(
        re.compile("solved on time")
    )
    expect(page.locator("#calendar [href]")).to_have_count(1)
    page.focus("[data-day='2027-02-01']")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    start, jumps = daily("2027-01-31")
    player.wait_for_pegs(start)
    player.play_at_once(jumps)
    assert streak_of(player) == 1
    player.open_view("days")
    page.get_by_role("button", name="Previous month").click()
    expect(page.locator("#calendar .solved")).to_have_accessible_name(
        re.compile("January.31, Solved$")
    )


def test_the_result_is_shared_as_a_line_and_a_link_that_spoil_nothing(new_player, daily):
    player = visit_at(new_player(timezone_id="UTC"), "2027-01-08T10:00Z")
    solve_today(player, daily, "2027-01-08")
    player.press("share-result")
    expect(player.page.locator("#result-text")).to_be_visible()
    title, result, *_, link = player.page.input_value("#result-text").split("\n")
    assert re.fullmatch(r"Peg Solitaire: Daily puzzle, Jan.8", title)
    assert re.fullmatch(r"⭐⭐☆ Solved in \d+ moves, without help\.", result)
    friend = new_player()
    friend.page.clock.set_fixed_time("2027-01-08T10:00Z")
    friend.visit(link.removeprefix(player.url)).wait_for_pegs(daily("2027-01-08")[0])
    expect(friend.page.locator("#puzzle-name")).to_contain_text("Daily puzzle, Jan")
    expect(friend.button("redo")).to_have_attribute("aria-disabled", "true")


def test_a_streak_skips_no_unsolved_day_and_yesterdays_puzzle_can_save_it(new_player, daily):
    player = visit_at(new_player(timezone_id="UTC"), "2027-01-04T12:00Z")
    solve_today(player, daily, "2027-01-04")
    visit_at(player, "2027-01-05T12:00Z").pick("daily")
    player.wait_for_pegs(daily("2027-01-05")[0])
    solve_today(visit_at(player, "2027-01-06T12:00Z"), daily, "2027-01-06")
    player.wait_for_message("Yesterday’s puzzle can still save your streak")
    player.press("share-result")
    expect(player.page.locator("#result-text")).to_be_visible()
    assert "Streak" not in player.message.inner_text() + player.page.input_value("#result-text")
    player.page.keyboard.press("Escape")
    assert streak_of(player) == 1

    player.follow(player.button("yesterday"))
    start, jumps = daily("2027-01-05")
    player.wait_for_pegs(start)
    player.play_at_once(jumps)
    assert streak_of(player) == 3


@pytest.mark.parametrize("has_noticed", [False, True])
def test_puzzles_that_is_left_open_overnight_opens_the_new_days(new_player, daily, has_noticed):
    player = visit_at(new_player(timezone_id="UTC"), "2027-01-04T23:59Z")
    player.open_view()
    about = player.page.locator("#today-about")
    expect(about).to_contain_text("Monday")
    player.page.clock.set_fixed_time("2027-01-05T07:00Z")
    if has_noticed:
        player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(about).to_contain_text("Tuesday")
    player.follow(player.button("today"))
    player.wait_for_pegs(daily("2027-01-05")[0])
