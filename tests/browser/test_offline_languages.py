"""The offline copy has English and the languages that the player has used, and no others."""

import pytest
from playwright.sync_api import expect

from tests.browser.tour import PLACES, go_by_header
from tests.example_games import after


@pytest.fixture
def new_visitor(new_player, proxy):
    def new_visitor(locale):
        player = new_player(url=proxy.url, service_workers="allow", locale=locale)
        player.expects_failed_requests = True
        return player

    return new_visitor


def test_a_newcomer_downloads_no_language_that_they_do_not_need(new_visitor):
    assert new_visitor("pt-BR").visit().wait_for_copy().languages_in_copy == {"en", "pt"}


def test_a_french_browser_gets_french_without_choosing(new_visitor, proxy):
    player = new_visitor("fr-CA")
    player.page.goto(f"{proxy.url}/guide")
    player.store_copy()
    proxy.stop()
    player.visit().wait_for_message("Faites sauter un pion")


def test_the_language_is_kept_for_a_player_who_leaves_before_the_copy_is_whole(new_visitor, proxy):
    player, held = new_visitor("fr"), []
    player.page.context.route("**/data/*/book", lambda route: held.append(route))
    player.visit().until(lambda: held)
    player.page.goto(f"{proxy.url}/healthz")
    held[0].continue_()
    player.until(lambda: player.page.evaluate("!!navigator.serviceWorker.controller"))
    proxy.stop()
    assert player.visit().language == "fr"


def test_every_page_opens_offline_in_each_language_that_was_used(new_visitor, proxy, client):
    player = new_visitor("es").visit().store_copy()
    page = player.page
    player.play("d2-d4")
    player.switch_language("de")
    assert player.wait_for_copy().languages_in_copy == {"de", "en", "es"}
    proxy.stop()
    for code in ("en", "de", "es"):
        player.switch_language(code)
        player.wait_for_pegs(after(["d2-d4"]))
        for place in PLACES:
            go_by_header(player, place)
            assert player.language == code
    # One stored page stands in for every lesson, so the first and the last will do.
    first, *_, last = (
        f"/learn/{each['id']}" for each in client.get("/api/lessons").json["lessons"]
    )
    for path in ["/guide", "/learn/card", "/learn/planning", first, last, "/practice", "/"]:
        page.goto(player.url + path)
        expect(page.locator("html[lang=es] .hole").first).to_be_visible()

    # The choice reaches the server when the connection is back.
    proxy.start()
    player.reload()
    assert player.language == "es"
    assert {cookie["name"]: cookie["value"] for cookie in page.context.cookies()} == {"lang": "es"}


@pytest.mark.parametrize("service_workers", ["allow", "block"])
def test_a_language_that_cannot_be_had_is_refused_and_the_game_goes_on(
    new_player, proxy, service_workers
):
    player = new_player(url=proxy.url, service_workers=service_workers).visit()
    player.expects_failed_requests = True
    if service_workers == "allow":
        player.store_copy()
    proxy.stop()
    player.page.evaluate("window.neverReloaded = true")
    player.choose_language("en")
    expect(player.page.get_by_role("alert")).to_be_hidden()
    player.choose_language("de")
    expect(player.page.get_by_role("alert")).to_be_in_viewport()
    expect(player.page.get_by_role("alert")).to_contain_text("has not been downloaded yet")
    player.page.keyboard.press("Escape")
    player.play("d2-d4")
    player.press("settings")
    expect(player.page.get_by_role("alert")).to_be_hidden()
    assert player.page.evaluate("neverReloaded")
    proxy.start()
    player.switch_language("de")
    player.wait_for_pegs(after(["d2-d4"]))


def test_offline_a_link_in_a_missing_language_opens_in_the_players_own(new_visitor, proxy):
    player = new_visitor("es").visit().store_copy()
    proxy.stop()
    assert player.visit("/learn/six?lang=de").language == "es"
    proxy.start()
    assert player.visit().language == "es"


def test_a_language_whose_download_was_cut_short_leaves_the_game_playable(new_visitor, proxy):
    player = new_visitor("en").visit().store_copy()
    proxy.intercept("/texts/de/solver", status=503)
    player.switch_language("de")
    player.until(lambda: proxy.intercepted)
    assert player.page.get_attribute("html", "data-offline") is None
    proxy.stop()
    assert player.visit().language == "en"
    player.open_solver()
    assert player.language == "en"

    proxy.stop_intercepting()
    proxy.start()
    assert player.visit().wait_for_copy().language == "de"
    proxy.stop()
    assert player.visit().language == "de"
