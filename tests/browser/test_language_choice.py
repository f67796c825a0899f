"""The language that the player chose last holds, whatever they do with Back and Forward."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import Error, expect

from tests.browser.player import BLOCK_STORAGE, Player
from tests.chromium import launch
from tests.example_games import after

COUNT_RESTORES = """addEventListener("pageshow", ({persisted}) => {
    if (persisted) sessionStorage.restores = Number(sessionStorage.restores ?? 0) + 1;
})"""
# The game's page always has a link to its puzzle after the "#", and that is left out here.
WHERE = """[location.pathname + location.search + (location.pathname === "/" ? "" : location.hash),
    document.documentElement.lang]"""


@pytest.fixture(scope="module")
def caching_browser(playwright):
    """Chromium with its back-forward cache, which Playwright and the headless shell turn off."""
    options = {"ignore_default_args": ["--disable-back-forward-cache"]}
    with closing(launch(playwright, **options)) as browser:
        yield browser


def evaluate(player, expression):
    """Playwright loses track of a page that comes from the back-forward cache, so ask Chromium."""
    session = player.page.context.new_cdp_session(player.page)
    try:
        reply = session.send("Runtime.evaluate", {"expression": expression, "returnByValue": True})
        return reply["result"].get("value")
    except Error:  # the page is being replaced
        return None
    finally:
        session.detach()


def arrives_at(player, address, language):
    loaded = f"document.readyState === 'complete' && {WHERE}"
    player.until(lambda: evaluate(player, loaded) == [address, language])


def switch_twice_and_go_back(player):
    player.switch_language("fr")
    arrives_at(player, "/", "fr")
    evaluate(player, "location.assign('guide')")
    arrives_at(player, "/guide", "fr")
    player.switch_language("en")
    arrives_at(player, "/guide", "en")
    evaluate(player, "history.back()")
    arrives_at(player, "/", "en")
    # Nothing was added to the history, and the choice is still the stored one.
    evaluate(player, "history.forward()")
    arrives_at(player, "/guide", "en")
    evaluate(player, "location.assign('learn')")
    arrives_at(player, "/learn", "en")


def test_the_last_choice_holds_with_offline_play_switched_off(new_player, online_only_server):
    switch_twice_and_go_back(new_player(url=online_only_server.url).visit())


def test_the_last_choice_holds_offline_and_online_with_a_copy(new_player, proxy):
    player = new_player(url=proxy.url, service_workers="allow").visit("/?lang=fr").store_copy()
    player.switch_language("en")
    player.expects_failed_requests = True
    proxy.stop()
    switch_twice_and_go_back(player)
    proxy.start()
    switch_twice_and_go_back(player.visit())


def test_the_last_choice_holds_from_the_back_forward_cache_and_no_unsaved_game_is_lost(
    caching_browser, server
):
    errors = []
    with closing(caching_browser.new_context(locale="en", service_workers="block")) as context:
        context.add_init_script(f"{BLOCK_STORAGE};{COUNT_RESTORES}")
        player = Player(context.new_page(), server.url, errors).visit()
        player.play("d2-d4")
        switch_twice_and_go_back(player)
        assert int(evaluate(player, "sessionStorage.restores")) >= 2
        evaluate(player, "history.go(-2)")
        arrives_at(player, "/", "en")
        pegs = "[...document.querySelectorAll('[data-peg]')].map((hole) => hole.dataset.hole)"
        assert set(evaluate(player, pegs)) == after(["d2-d4"])
    assert errors == []


def test_a_language_is_chosen_by_keyboard(player):
    page, menu = player.page, player.page.get_by_role("group", name="Language")
    player.button("settings").focus()
    page.keyboard.press("Enter")
    names = ["English", "Deutsch", "Español", "Français", "Português"]
    expect(menu.get_by_role("link")).to_have_text(names)
    expect(menu.locator("[aria-current]")).to_have_text("English")
    for key in ("Tab", "Escape"):
        page.keyboard.press(key)
    expect(menu.get_by_role("link")).to_have_count(0)
    for key in ("Enter", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    arrives_at(player, "/", "de")


def test_a_language_is_chosen_without_scripts(new_player):
    player = new_player(java_script_enabled=False)
    player.page.goto(f"{player.url}/guide")
    player.page.get_by_role("link", name="Español").click()
    expect(player.page).to_have_title(re.compile("Senku"))


def test_the_rest_of_the_address_and_the_historys_state_are_kept(new_player):
    player = new_player()
    player.page.add_init_script("history.replaceState({mine: 1}, '')")
    player.visit("/learn/stranded?from=mail&lang=fr#3.c3c5")
    arrives_at(player, "/learn/stranded?from=mail#3.c3c5", "fr")
    assert player.page.evaluate("history.state") == {"mine": 1}


def test_with_cookies_blocked_the_switch_works_and_outlasts_a_reload(new_player, proxy):
    proxy.drops_cookies = True
    player = new_player(url=proxy.url).visit()
    with player.page.expect_response("**/manifest.webmanifest"):
        player.switch_language("fr")
    arrives_at(player, "/?lang=fr", "fr")
    player.reload()
    arrives_at(player, "/?lang=fr", "fr")
    assert player.page.context.cookies() == []
