"""What a player is given to play: after a win, on the first view of Puzzles, and on a new day."""

from datetime import date

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import PHONE
from tests.browser.years_of_saves import storage_after
from tests.example_games import CROSS_WIN, after, link_to, lost_game

MONDAY = 4  # of January 2027


@pytest.fixture
def player(new_player):
    return on_day(new_player(PHONE, timezone_id="UTC"), MONDAY)


def set_day(player, day):
    player.page.clock.set_fixed_time(f"2027-01-{day:02}T08:00Z")


def on_day(player, day, path="/"):
    """Open the game afresh on this morning."""
    player.page.goto("about:blank")
    set_day(player, day)
    return player.visit(path)


def start_of(client, day):
    return set(client.get(f"/api/daily?date=2027-01-{day:02}").json["game"]["start"])


def win_daily(player, client, day):
    player.play_at_once(client.get(f"/api/daily?date=2027-01-{day:02}").json["solution"])
    assert player.status == "won"


def name_of(player):
    return player.page.text_content("#puzzle-name span")


def test_each_morning_opens_on_that_days_puzzle_with_the_week(player, client):
    player.press("today")
    for n, day in enumerate(range(MONDAY, MONDAY + 3)):
        assert (player.status, player.pegs) == ("playing", start_of(client, day))
        expect(player.page.locator("#week .solved")).to_have_count(n)
        expect(player.page.locator("#so-far p")).to_contain_text(f"{n} day" if n else "")
        win_daily(player, client, day)
        player.reload()
        assert player.status == "won"
        on_day(player, day + 1)
    player.open_view()
    expect(player.page.locator("#today-about")).to_have_text("Thursday · 3 days in a row")


def test_a_player_of_the_daily_gets_it_even_after_playing_something_else(player, client):
    player.press("today")
    win_daily(player, client, MONDAY)
    player.pick("figure:cross")
    player.play_at_once(CROSS_WIN)
    assert on_day(player, MONDAY + 2).pegs == start_of(client, MONDAY + 2)


def test_an_unfinished_game_comes_first_and_so_does_an_unfinished_second_chance(player, client):
    player.press("today")
    win_daily(player, client, MONDAY)
    player.pick("classic")
    player.play("d2-d4")
    assert on_day(player, MONDAY + 1).pegs == after(["d2-d4"])
    player.press_at_once("restart")
    player.play_at_once(lost_game(7))
    player.take_second_chance()
    pegs = player.pegs
    assert on_day(player, MONDAY + 2).pegs == pegs


@pytest.mark.parametrize(
    ("jumps", "path"), [(lost_game(7), "/"), (known.BERGHOLT, link_to([]))], ids=["lost", "won"]
)
def test_a_player_of_the_classic_game_gets_a_new_one_and_can_have_the_old(player, jumps, path):
    player.play_at_once(jumps)
    assert on_day(player, MONDAY + 1, path).pegs == naive.start()
    player.press("undo")
    assert player.pegs == after(jumps)
    player.reload()
    assert player.pegs == after(jumps)


def test_a_tab_that_was_left_open_moves_on_when_the_player_comes_back_to_it(player, client):
    player.press("today")
    win_daily(player, client, MONDAY)
    come_back = "document.dispatchEvent(new Event('visibilitychange'))"
    player.page.evaluate(come_back)
    assert player.status == "won"
    set_day(player, MONDAY + 1)
    player.page.evaluate(come_back)
    assert player.pegs == start_of(client, MONDAY + 1)


def test_an_old_game_that_the_player_chooses_opens_as_it_ended(player):
    player.play_at_once(lost_game(7))
    player.pick("figure:cross")
    on_day(player, MONDAY + 3).open_view("games")
    player.follow("#earlier [data-puzzle=classic]")
    player.reload()
    assert player.pegs == after(lost_game(7))


def test_the_link_that_saves_a_streak_opens_yesterdays_lost_puzzle_ready_to_play(player, client):
    player.press("today")
    win_daily(player, client, MONDAY)
    tuesdays = on_day(player, MONDAY + 1).pegs
    player.play_at_once(lost_game(5, start=frozenset(tuesdays)))
    on_day(player, MONDAY + 2).open_view()
    player.follow("[data-action=yesterday]")
    assert (player.status, player.pegs) == ("playing", tuesdays)


def test_a_newcomer_is_praised_and_keeps_to_one_kind_of_board(player):
    player.press("easy-start")
    for n in range(1, 8):
        assert name_of(player) == f"Ladder {n}"
        assert not player.page.locator("#board .triangular").count()
        assert n > 3 or player.page.locator("[data-hole]").count() == 33
        player.win_by_hints()
        expect(player.message).to_have_text("Well played! Just one peg is left.")
        expect(player.button("next")).to_contain_text(f"Next: Ladder {n + 1}")
        player.press_at_once("next")


def test_a_win_under_boards_does_not_send_a_newcomer_up_the_ladder(player):
    player.pick("start:triangle:b3")  # this start is also a rung, half way up
    player.win_by_hints()
    expect(player.button("next")).to_have_text("Next: Ladder 1 English board, 4 pegs")


def test_puzzles_and_the_next_morning_both_go_on_with_the_next_rung(player):
    player.open_view()
    player.follow("text=Begin: Ladder 1")
    player.win_by_hints()
    named = player.button("next").inner_text().splitlines()[0].removeprefix("Next: ")
    player.open_view()
    expect(player.page.locator("#next-rung h2")).to_have_text(f"Go on: {named}")
    expect(player.page.locator("#rung-about")).to_have_text("First jumps: 1 of 8")
    assert name_of(on_day(player, MONDAY + 1)) == named


def test_the_choice_of_a_board_holds_through_a_reload_and_for_next(player):
    player.open_view("ladder")
    player.page.select_option("#board-filter", "triangle")
    player.page.reload()
    expect(player.page.locator("#board-filter")).to_have_value("triangle")
    player.follow("#chapters .card")
    for _ in range(2):
        assert player.page.locator("[data-hole]").count() == 15
        player.win_by_hints()
        player.reload()
        player.press_at_once("next")


def test_a_long_streak_is_counted_to_its_end(new_player):
    player = new_player(timezone_id="UTC")
    set_day(player, MONDAY)
    # Four saves in five are daily puzzles, one a day up to yesterday.
    player.arrive_with(storage_after(300, date(2027, 1, MONDAY))).open_view()
    expect(player.page.locator("#today-about")).to_have_text("Monday · 240 days in a row")
