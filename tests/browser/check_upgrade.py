"""A host upgrades from a real earlier release, and its players lose nothing.

It needs the git history and a package index, so it runs only when named. `-k 1.2.0` picks one
release.
"""

import shutil
from functools import cache

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import CLASSIC_SAVE, PRACTICE
from tests.browser.proxy import CACHEABLE, FOREIGN_TEXT, Proxy
from tests.browser.test_foreign_replies import check_that_everything_opens, foreign_entries
from tests.browser.test_practice import best_line
from tests.browser.test_upgrade import copies
from tests.example_games import CROSS_WIN, after, link_to_set, lost_game
from tests.releases import COMMITS, earlier_release, served_from

BEGUN = known.BERGHOLT[:4]
CLASSIC_LOSS = lost_game(7)
TRIANGLE_LOSS = lost_game(4, "triangle")


def upgrading_from(*releases):
    return pytest.mark.parametrize("release", releases)


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """A function that gives the folder of a release, and unpacks each release only once."""
    return cache(lambda release: earlier_release(release, tmp_path_factory.mktemp(release)))


@pytest.fixture
def proxy(release, sources):
    """The game's address. The earlier release answers there, until a test changes the port."""
    with served_from(sources(release)) as old, Proxy(old.port) as proxy:
        yield proxy


@pytest.fixture
def player(new_player, proxy):
    """A player who has not opened the game yet."""
    return new_player(url=proxy.url, service_workers="allow")


def go_offline(player, proxy):
    player.expects_failed_requests = True
    proxy.stop()


def pick_in_dialog(player, puzzle):
    """Releases 1.1.0 and 1.2.0 have their puzzles in a dialog."""
    player.press("puzzles")
    player.page.locator(f'#puzzles [data-puzzle^="{puzzle}"]').first.click()
    expect(player.page.locator("#puzzles")).to_be_hidden()


def use_what_1_1_0_has(player):
    """Do a lesson's step, win one game, lose one, and leave one unfinished with the coach on."""
    player.visit("/learn/jump#1").play("c4-e4")
    pick_in_dialog(player.visit(), "figure:cross")
    player.play(*CROSS_WIN)
    pick_in_dialog(player, "start:triangle")
    player.play(*TRIANGLE_LOSS)
    assert player.status == "blocked"
    pick_in_dialog(player, "classic")
    player.play(*BEGUN)
    player.press("undo", *([] if player.button("coach").count() else ["more"]), "coach")
    player.page.keyboard.press("Escape")


def use_what_1_2_0_added(player):
    """Set a best score, make a set, choose settings, and do a round of Practice."""
    page = player.page
    player.visit("/practice")
    for _ in range(5):
        player.play_at_once(best_line(player.pegs))
        player.press("next")
    level = page.inner_text("#level")
    assert level != "Level 1"

    player.visit().play_at_once(CLASSIC_LOSS)
    player.until(lambda: player.stored(PRACTICE)["games"])
    player.press("again", "more", "add-to-set")
    page.fill("#new-title", "Lundi d’été")
    page.keyboard.press("Enter")
    player.wait_for_message("as number 1")
    pick_in_dialog(player, "figure:cross")
    player.press("more", "add-to-set")
    page.click("#set-choices button")
    player.wait_for_message("as number 2")

    player.press("settings")
    for value in ("dark", "left", "coordinates"):
        page.click(f"#settings [value={value}]")
    return level


def back_up_in_dialog(player, path):
    player.press("puzzles")
    player.page.locator("#puzzles [data-action=progress]").click()
    with player.page.expect_download() as download:
        player.press("back-up")
    return shutil.copy(download.value.path(), path)


def check_what_1_1_0_had(player, backup):
    """Each game is played on, and then put back as it was, so that this can be done again."""
    page = player.page
    player.visit().open_view("progress")
    for count in ("solved", "unaided", "steps"):
        expect(page.locator(f"#count-{count}")).to_have_text("1")
    page.set_input_files("[data-restore]", backup)
    expect(page.locator("#restore-status")).to_contain_text("All that it holds is here already")
    player.open_view("games")
    expect(page.locator("#unfinished .card")).to_contain_text(["Classic"])
    expect(page.locator("#earlier .card")).to_contain_text(["Triangle", "Cross"])

    player.pick("figure:cross")
    assert (player.status, player.pegs, player.stars) == ("won", {"d4"}, "★★☆")
    player.pick("start:triangle")
    assert player.pegs == naive.play("triangle", naive.start("triangle"), TRIANGLE_LOSS)
    player.review()
    expect(player.heading).to_contain_text("lost the win")

    player.pick("classic")
    assert (player.pegs, player.is_coached) == (after(BEGUN[:3]), True)
    player.press("redo")
    assert player.pegs == after(BEGUN)
    assert player.hint() in naive.moves("english", player.pegs)
    player.press("undo")

    page.click("[data-place=learn]")
    expect(page.locator("[data-lesson=jump]")).to_contain_text("1 of")
    player.follow("#onward")
    assert page.url.endswith("/learn/jump#2")


def check_what_1_2_0_added(player, level):
    page = player.page
    assert player.visit().score.endswith("Your best: 7")
    player.press("settings")
    for value in ("dark", "left"):
        expect(page.locator(f"#settings [value={value}]")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#settings [value=coordinates]")).to_be_checked()
    page.keyboard.press("Escape")

    player.open_view("progress")
    expect(page.locator("#classic-bars li")).to_have_count(1)
    player.open_view("sets")
    page.get_by_role("link", name="Lundi d’été").click()
    expect(page.locator("#set-summary")).to_have_text("Solved: 1 of 2")
    expect(page.locator("#set-puzzles b")).to_have_text(["1. Classic", "2. Cross"])
    player.follow("#set-play")
    assert player.pegs == after(BEGUN[:3])

    page.click("[data-place=learn]")
    expect(page.locator("#practice")).to_contain_text(level)

    # A round lasts as long as its tab, and a new one begins with a mistake from a lost game.
    tab = player.another_tab().visit("/practice")
    tab.wait_for_message("you played")
    board, jumps = (
        ("triangle", TRIANGLE_LOSS) if tab.hole("a1").count() else ("english", CLASSIC_LOSS)
    )
    assert tab.pegs in [naive.play(board, naive.start(board), jumps[:n]) for n in range(len(jumps))]
    tab.play_at_once(best_line(tab.pegs, board))
    assert tab.status == "won"
    tab.page.close()


@upgrading_from("1.1.0", "1.2.0")
def test_all_that_a_player_had_can_be_used_online_and_then_offline(
    release, player, proxy, server, tmp_path
):
    player.visit().wait_for_copy()
    level = release == "1.2.0" and use_what_1_2_0_added(player)
    use_what_1_1_0_has(player)
    backup = back_up_in_dialog(player, tmp_path / "backup.json")
    (old_copy,) = copies(player)

    proxy.upstream_port = server.port
    player.visit().wait_for_copy().until(lambda: old_copy not in copies(player))
    for is_offline in (False, True):
        if is_offline:
            go_offline(player, proxy)
        check_what_1_1_0_had(player, backup)
        if level:
            check_what_1_2_0_added(player, level)


@upgrading_from("1.1.0", "1.2.0")
def test_a_language_that_the_old_copy_had_still_opens_offline(release, player, proxy, server):
    # The copy of 1.1.0 has both its languages, and that of 1.2.0 has those that were used.
    if release == "1.2.0":
        player.visit("/?lang=fr").wait_for_copy()
    player.visit("/?lang=en").wait_for_copy().play(*BEGUN)
    (old_copy,) = copies(player)

    proxy.upstream_port = server.port
    player.visit().wait_for_copy().until(lambda: old_copy not in copies(player))
    assert player.languages_in_copy == {"en", "fr"}
    go_offline(player, proxy)
    for code, undo in [("fr", "Annuler"), ("en", "Undo")]:
        player.switch_language(code)
        expect(player.button("undo")).to_have_text(undo)
        player.wait_for_pegs(after(BEGUN))


@upgrading_from(*COMMITS)
def test_a_tab_that_was_left_open_still_plays_and_its_game_goes_on_offline(
    release, player, proxy, server
):
    old = player.visit()
    if release != "1.0.0":  # it has no offline copy
        old.wait_for_copy()
    old.play(*BEGUN[:2])
    old.expects_failed_requests = True

    proxy.upstream_port = server.port
    new = old.another_tab().wait_for_copy()
    assert old.hint() in naive.moves("english", old.pegs)
    proxy.stop()
    old.play(BEGUN[2])
    assert old.pegs == after(BEGUN[:3])
    new.reload()
    if release == "1.0.0":
        new.wait_for_pegs(after(BEGUN[:3]))
    else:  # these would drop what they do not know of a save, so they must leave it alone
        expect(old.page.locator("#saved")).to_contain_text("newer version")
        new.wait_for_pegs(after(BEGUN[:2]))
    assert new.hint() in naive.moves("english", new.pegs)


@upgrading_from("1.2.0")
def test_an_ending_keeps_its_target_and_an_old_tab_does_not_save_over_it(player, proxy, server):
    old = player.visit(link_to_set("Monday", "english", "3")).wait_for_copy()
    pick_in_dialog(old, "classic")
    old.play_at_once(CLASSIC_LOSS)
    old.press("retry")
    old.wait_for_message("From here you can finish with")
    score = f"{len(old.pegs)} pegs Target: {old.stored()['ending']['target']}"

    proxy.upstream_port = server.port
    new = old.another_tab().wait_for_copy()
    assert new.score == score
    new.press("restart")
    expect(old.page.locator("#saved")).to_contain_text("A newer version has saved here")
    before = new.storage[CLASSIC_SAVE]
    old.press("undo")
    assert new.storage[CLASSIC_SAVE] == before

    go_offline(new, proxy)
    new.reload()
    new.press("undo")
    assert new.score == score
    while new.status == "playing":
        new.press("redo")
    assert (new.pegs, new.score) == (after(CLASSIC_LOSS), "7 pegs left Your best: 7")
    new.open_view("sets")
    expect(new.page.locator("#set-list .card")).to_contain_text("Monday")


@upgrading_from("1.1.0")
def test_an_upgrade_repairs_a_copy_that_holds_foreign_pages(player, proxy, server):
    player.expects_failed_requests = True
    proxy.intercept("/features/|/parts/|copy=", headers=CACHEABLE)
    player.visit().wait_for_copy().play(*BEGUN)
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
    player.wait_for_pegs(after(BEGUN))
    proxy.intercept()
    check_that_everything_opens(player)
