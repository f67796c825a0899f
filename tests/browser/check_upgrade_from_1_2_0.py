"""A player of release 1.2.0 loses nothing by an upgrade, even to a tab that they have left open.

This runs the real 1.2.0 from the git history, so it runs only when named.
"""

from playwright.sync_api import expect

from tests.browser.check_upgrade_from_1_1_0 import pick_in_dialog
from tests.browser.player import CLASSIC_SAVE
from tests.browser.proxy import Proxy
from tests.example_games import after, link_to_set, lost_game
from tests.releases import earlier_release, served_from


def test_all_that_was_stored_opens_and_the_old_tab_drops_nothing(new_player, server, tmp_path):
    with served_from(earlier_release("1.2.0", tmp_path)) as old, Proxy(old.port) as proxy:
        stale = new_player(url=proxy.url, service_workers="allow")
        stale.visit(link_to_set("Monday", "english", "3")).wait_for_copy()
        pick_in_dialog(stale, "classic")
        stale.play_at_once(lost_game(7))
        stale.press("retry")
        stale.wait_for_message("From here you can finish with")
        pegs, target = stale.pegs, stale.stored()["ending"]["target"]
        score = f"{len(pegs)} pegs Target: {target}"

        proxy.upstream_port = server.port
        player = stale.another_tab().wait_for_copy()
        assert player.score == score
        player.press("restart")
        expect(stale.page.locator("#saved")).to_contain_text("A newer version has saved here")
        before = player.storage[CLASSIC_SAVE]
        stale.press("undo")
        assert player.storage[CLASSIC_SAVE] == before

        player.expects_failed_requests = True
        proxy.stop()
        player.reload()
        player.press("undo")
        assert player.score == score
        while player.status == "playing":
            player.press("redo")
        assert (player.pegs, player.score) == (after(lost_game(7)), "7 pegs left Your best: 7")
        player.open_view("sets")
        expect(player.page.locator("#set-list .card")).to_contain_text("Monday")
