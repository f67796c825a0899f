"""A host upgrades the game, and the player keeps a whole offline copy and every save."""

import json
from itertools import cycle, islice

import pytest

from tests import known, naive
from tests.browser.player import CLASSIC_SAVE, stored_sample
from tests.browser.tour import PLACES, go_by_header
from tests.example_games import after
from tests.releases import later_build, served_from

# Which build the page's markup, script and style came from.
BUILD = """() => [document.body.dataset.page, document.body.dataset.script,
    getComputedStyle(document.body).order]"""
EARLIER, LATER = [None, None, "0"], ["later", "later", "2"]
STAY_MS = 2000  # how long the player looks at a page
JUMPS = known.BERGHOLT[:3]


@pytest.fixture(scope="module")
def later_server(tmp_path_factory):
    with served_from(later_build(tmp_path_factory.mktemp("later"))) as server:
        yield server


@pytest.fixture
def player(new_player, proxy):
    """A player with a complete copy of the earlier release, and a game in progress."""
    player = new_player(url=proxy.url, service_workers="allow").visit().store_copy()
    player.expects_failed_requests = True
    player.play(*JUMPS[:2])
    player.page.evaluate("window.neverReloaded = true")
    return player


def build_of(player, place):
    go_by_header(player, place)
    return player.page.evaluate(BUILD)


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
    assert [build_of(new, place) for place in PLACES] == [LATER] * len(PLACES)
    # The old tab has all of its own release, even the offline solver, which it has not loaded yet.
    old.play(JUMPS[2])
    assert old.hint() in naive.moves("english", old.pegs)
    assert old.page.evaluate("neverReloaded")
    assert old.page.evaluate(BUILD) == EARLIER
    assert len(copies(new)) == 2

    old.page.close()
    new.reload()
    assert new.page.evaluate(BUILD) == LATER
    new.wait_for_pegs(after(JUMPS))
    new.until(lambda: len(copies(new)) == 1)
    assert build_of(new, "solver") == LATER


def test_a_player_who_moves_only_by_the_header_gets_the_update_and_never_a_mixed_page(
    player, proxy, later_server
):
    # Playwright's routing would not do here, because it makes every link count as a reload.
    proxy.intercept("/book$", status=503)
    proxy.upstream_port = later_server.port
    assert build_of(player, "puzzles") == EARLIER
    # The page finds the later release by itself. Until its copy is whole, the earlier one serves.
    player.until(lambda: proxy.intercepted)
    assert [build_of(player, place) for place in PLACES] == [EARLIER] * len(PLACES)

    proxy.stop_intercepting()
    for place in islice(cycle(PLACES), 12):
        build = build_of(player, place)
        assert build in (EARLIER, LATER)
        if build == LATER:
            break
        player.page.wait_for_timeout(STAY_MS)
    assert build == LATER
    player.wait_for_copy()
    proxy.stop()
    assert [build_of(player, place) for place in PLACES] == [LATER] * len(PLACES)
    assert player.pegs == after(JUMPS[:2])


@pytest.mark.parametrize(
    ("lost", "shown"),
    [("**/js/pages/game-page.js", EARLIER), ("**/data/*/book", LATER)],
    ids=["page", "copy"],
)
def test_an_update_that_is_cut_short_leaves_the_old_release_whole(
    player, proxy, later_server, lost, shown
):
    aborted = []
    player.page.context.route(lost, lambda route: aborted.append(route.abort()))
    proxy.upstream_port = later_server.port
    player.reload()
    assert player.page.evaluate(BUILD) == shown
    player.until(lambda: aborted)
    proxy.stop()
    player.page.context.unroute(lost)
    player.reload()
    assert player.page.evaluate(BUILD) == EARLIER
    assert [build_of(player, place) for place in PLACES] == [EARLIER] * len(PLACES)
    player.wait_for_pegs(after(JUMPS[:2]))


def test_the_first_releases_saves_open_offline(player, proxy):
    proxy.stop()
    stored = stored_sample("storage-1.json")
    player.arrive_with(stored).pick("classic")
    save = json.loads(stored[CLASSIC_SAVE])
    player.wait_for_pegs(after(save["game"]["jumps"][: save["played"]]))


def test_a_host_withdraws_the_worker_and_no_save_is_lost(player, proxy, online_only_server):
    proxy.upstream_port = online_only_server.port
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
