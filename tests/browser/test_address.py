"""The address bar holds a link to the open puzzle."""

import pytest
from playwright.sync_api import expect

from tests import known
from tests.example_games import CROSS_PEGS, CROSS_WIN, after, link_to, link_to_set


def test_the_address_opens_the_same_puzzle_for_a_friend_and_gives_no_jump_away(player, new_player):
    assert player.page.url == player.url + link_to([])
    player.open_view("shapes")
    entries = player.page.evaluate("history.length")
    player.follow('[data-puzzle="figure:cross"]')
    player.play(CROSS_WIN[0])
    friend = new_player().visit(player.page.url.removeprefix(player.url))
    assert friend.pegs == CROSS_PEGS
    expect(friend.page.locator("#puzzle-name")).to_contain_text("Cross")
    assert player.page.evaluate("history.length") == entries + 1  # that of Play


def test_a_reload_brings_back_the_open_game_even_if_it_is_a_shared_one(player):
    player.play("d6-d4")
    player.visit(link_to(known.BERGHOLT[:20])).wait_for_pegs(after(known.BERGHOLT[:20]))
    player.play(known.BERGHOLT[20])
    player.press("more")
    player.reload()
    assert player.page.url == player.url + link_to([])
    assert player.pegs == after(known.BERGHOLT[:21])


def test_back_closes_a_dialog_without_opening_the_puzzle_of_an_earlier_address(player):
    player.press("more")
    player.page.keyboard.press("Escape")
    player.press("easy-start")
    address, pegs = player.page.url, player.pegs
    assert (len(pegs), address.endswith(link_to([]))) == (4, False)
    player.press("more")
    player.page.go_back()
    expect(player.page.locator("#more")).to_be_hidden()
    expect(player.page).to_have_url(address)
    assert player.pegs == pegs


@pytest.mark.parametrize("close", ["Escape", "Back"])
def test_back_and_forward_go_between_the_players_game_and_a_link_in_the_same_tab(player, close):
    page = player.page
    player.play("d2-d4")
    player.press("more")
    page.go_back() if close == "Back" else page.keyboard.press("Escape")
    player.visit(link_to_set("t", "english", "810710")).wait_for_pegs(CROSS_PEGS)
    page.go_back()
    player.wait_for_pegs(after(["d2-d4"]))
    page.go_forward()
    expect(player.button("show-set")).to_have_text("Set: 1 of 1")
