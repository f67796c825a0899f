"""A player of release 1.1.0, with its offline copy installed, loses nothing by an upgrade.

This runs the real 1.1.0 from the git history, so it runs only when named.
"""

import shutil

from playwright.sync_api import expect

from tests import known, naive
from tests.browser.proxy import CACHEABLE, FOREIGN_TEXT, Proxy
from tests.browser.test_foreign_replies import check_that_everything_opens, foreign_entries
from tests.browser.test_upgrade import copies
from tests.example_games import CROSS_WIN, after
from tests.releases import earlier_release, served_from


def pick_in_dialog(player, puzzle):
    """Releases 1.1.0 and 1.2.0 have their puzzles in a dialog."""
    player.press("puzzles")
    player.page.locator(f'#puzzles [data-puzzle="{puzzle}"]').first.click()


def test_all_that_a_player_had_opens_offline_after_the_upgrade_in_french_and_english(
    new_player, server, tmp_path
):
    with served_from(earlier_release("1.1.0", tmp_path)) as old, Proxy(old.port) as proxy:
        player = new_player(url=proxy.url, service_workers="allow").visit().wait_for_copy()
        page = player.page
        player.visit("/learn/jump#1").play("c4-e4")
        pick_in_dialog(player.visit(), "figure:cross")
        player.play(*CROSS_WIN)
        pick_in_dialog(player, "classic")
        player.play(*known.BERGHOLT[:4])
        player.press("undo", "coach")
        player.press("puzzles")
        page.locator("#puzzles [data-action=progress]").click()
        with page.expect_download() as download:
            player.press("back-up")
        backup = shutil.copy(download.value.path(), tmp_path / "backup.json")
        (old_copy,) = copies(player)

        proxy.upstream_port = server.port
        player.visit().wait_for_copy().until(lambda: old_copy not in copies(player))
        assert player.languages_in_copy == {"en", "fr"}
        player.expects_failed_requests = True
        proxy.stop()

        for code, undo in [("fr", "Annuler"), ("en", "Undo")]:
            player.switch_language(code)
            expect(player.button("undo")).to_have_text(undo)
            player.wait_for_pegs(after(known.BERGHOLT[:3]))
        player.press("redo")
        assert (player.pegs, player.is_coached) == (after(known.BERGHOLT[:4]), True)
        player.press("undo")
        player.open_view("progress")
        for count in ("solved", "steps"):
            expect(page.locator(f"#count-{count}")).to_have_text("1")
        page.set_input_files("[data-restore]", backup)
        expect(page.locator("#restore-status")).to_contain_text("All that it holds is here already")
        player.pick("figure:cross")
        player.wait_for_pegs({"d4"})
        assert player.visit("/practice").status == "playing"


def test_an_upgrade_repairs_a_copy_that_holds_foreign_pages(new_player, server, tmp_path):
    with served_from(earlier_release("1.1.0", tmp_path)) as old, Proxy(old.port) as proxy:
        player = new_player(url=proxy.url, service_workers="allow")
        player.expects_failed_requests = True
        proxy.intercept("/features/|/parts/|copy=", headers=CACHEABLE)
        player.visit().wait_for_copy().play(*known.BERGHOLT[:2])
        assert foreign_entries(player) > 50

        # The old worker passes a foreign page on, and the browser's HTTP cache then keeps it.
        proxy.intercept(headers=CACHEABLE)
        player.page.goto(f"{proxy.url}/learn/stranded")
        expect(player.page.get_by_text(FOREIGN_TEXT)).to_be_visible()

        # The host upgrades, and its maintenance page gets into the new release's download too.
        proxy.upstream_port = server.port
        proxy.intercept("/data/", headers=CACHEABLE)
        proxy.intercepted.clear()
        player.visit().until(lambda: any("/data/" in path for path in proxy.intercepted))

        proxy.stop_intercepting()
        player.wait_for_copy().until(lambda: foreign_entries(player) == 0)
        player.wait_for_pegs(naive.play("english", naive.start(), known.BERGHOLT[:2]))
        proxy.intercept()
        check_that_everything_opens(player)
