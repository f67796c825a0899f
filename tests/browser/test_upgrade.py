"""A host upgrades the game, and the player keeps a whole offline copy and every save."""

import json
import os

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import CLASSIC_SAVE, stored_sample
from tests.example_games import after
from tests.releases import later_build, served_from
from tests.serving import Server

# Which build the page's markup, script and style came from.
BUILD = """() => [document.querySelector("#game").dataset.page, document.body.dataset.script,
    getComputedStyle(document.body).order]"""
EARLIER, LATER = [None, None, "0"], ["later", "later", "2"]
JUMPS = known.BERGHOLT[:3]


@pytest.fixture(scope="module")
def later_server(tmp_path_factory):
    with served_from(later_build(tmp_path_factory.mktemp("later"))) as server:
        yield server


@pytest.fixture
def player(new_player, proxy):
    """A player with a complete copy of the earlier release, and a game in progress."""
    player = new_player(url=proxy.url, service_workers="allow").visit().wait_for_copy()
    player.expects_failed_requests = True
    player.play(*JUMPS[:2])
    player.page.evaluate("window.neverReloaded = true")
    return player


def build_of_editor(player):
    """Opens the editor, whose script is loaded only on first use."""
    player.press("puzzles", "edit")
    expect(player.page.locator("#editor")).to_be_visible()
    player.page.keyboard.press("Escape")
    return player.page.get_attribute("body", "data-editor")


def copies(player):
    return [name for name in player.page.evaluate("caches.keys()") if "choices" not in name]


def test_the_next_visit_gets_the_whole_update_and_an_old_tab_is_left_alone(
    player, proxy, later_server
):
    proxy.upstream_port = later_server.port
    old, new = player, player.another_tab()
    assert new.page.evaluate(BUILD) == LATER
    new.wait_for_copy()
    proxy.stop()
    # Each tab has all of its own release, even what it has not loaded yet.
    assert (build_of_editor(old), build_of_editor(new)) == (None, "later")
    old.play(JUMPS[2])
    assert old.hint() in naive.moves("english", old.pegs)
    assert old.page.evaluate("neverReloaded")
    assert len(copies(new)) == 2

    old.page.close()
    new.reload()
    assert new.page.evaluate(BUILD) == LATER
    new.wait_for_pegs(after(JUMPS))
    new.until(lambda: len(copies(new)) == 1)
    assert build_of_editor(new) == "later"


@pytest.mark.parametrize(
    ("lost", "shown"),
    [("**/js/pages/game-page.js", EARLIER), ("**/parts/*/book", LATER)],
    ids=["page", "copy"],
)
def test_an_update_that_is_cut_short_leaves_the_old_release_whole(
    player, proxy, later_server, lost, shown
):
    aborted = []
    proxy.upstream_port = later_server.port
    player.page.context.route(lost, lambda route: aborted.append(route.abort()))
    player.reload()
    assert player.page.evaluate(BUILD) == shown
    player.until(lambda: aborted)
    proxy.stop()
    player.page.context.unroute(lost)
    player.reload()
    assert (player.page.evaluate(BUILD), build_of_editor(player)) == (EARLIER, None)
    player.wait_for_pegs(after(JUMPS[:2]))


def test_the_first_releases_saves_open_offline(player, proxy):
    proxy.stop()
    stored = stored_sample("storage-1.json")
    player.arrive_with(stored).pick("classic")
    save = json.loads(stored[CLASSIC_SAVE])
    player.wait_for_pegs(after(save["game"]["jumps"][: save["played"]]))


def test_a_host_withdraws_the_worker_and_no_save_is_lost(player, proxy):
    with Server(env=os.environ | {"PEG_OFFLINE": "false"}) as server:
        proxy.upstream_port = server.port
        player.reload()
        player.wait_until_service_worker_is_gone()
        player.reload()
        assert player.page.evaluate("[navigator.serviceWorker.controller]") == [None]
        assert copies(player) == []
        player.wait_for_pegs(after(JUMPS[:2]))


def test_an_upgrade_keeps_the_languages_that_were_used(player, proxy, later_server):
    player.switch_language("pt")
    player.wait_for_copy().switch_language("en")
    proxy.upstream_port = later_server.port
    player.reload()
    player.wait_for_copy().until(lambda: len(copies(player)) == 1)
    assert player.languages_in_copy == {"en", "pt"}
