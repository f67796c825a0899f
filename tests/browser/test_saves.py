"""A game survives a reload, a restart, a second tab, and storage that is damaged or full."""

import json

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import BLOCK_STORAGE, CLASSIC_SAVE, FILL_STORAGE, PHONE, stored_sample
from tests.example_games import after


def saved(jumps):
    """A classic save as JSON, with the first two jumps played."""
    game = {"board": "english", "start": None, "jumps": jumps}
    return json.dumps({"version": 1, "game": game, "played": 2, "replaced": None})


def test_a_reload_keeps_the_position_with_undo_and_redo(player):
    player.play(*known.BERGHOLT[:4])
    player.press("undo")
    player.reload()
    assert player.pegs == after(known.BERGHOLT[:3])
    expect(player.page.get_by_text("saved only in this browser")).to_be_visible()
    player.press("redo")
    assert player.pegs == after(known.BERGHOLT[:4])
    player.press(*["undo"] * 4)
    assert player.pegs == naive.start()


def test_one_action_brings_back_a_restarted_game_even_after_a_reload(player):
    player.play_at_once(known.BERGHOLT[:3])
    player.press("undo", "restart", "restart")
    assert player.pegs == naive.start()
    player.reload()
    player.press("bring-back")
    assert player.pegs == after(known.BERGHOLT[:2])
    player.press("redo")
    assert player.pegs == after(known.BERGHOLT[:3])


def test_storage_of_format_1_opens_whole(new_player):
    storage = stored_sample("storage-1.json")
    player = new_player().arrive_with(storage)
    assert player.pegs == naive.play("triangle", naive.start("triangle"), known.TRIANGLE_WIN[:2])
    assert player.is_coached
    player.pick("classic")
    assert player.pegs == after(known.BERGHOLT[:3])
    player.press("redo")
    assert player.pegs == after(known.BERGHOLT[:4])
    player.press(*["undo"] * 4, "bring-back")
    assert player.status == "blocked"
    player.open_view("shapes")
    expect(player.page.locator('[data-puzzle="figure:cross"]')).to_contain_text("★☆☆")
    assert not any("aside" in key for key in player.storage)


def test_without_storage_the_game_plays_and_says_that_it_is_not_saved(new_player):
    player = new_player()
    player.page.add_init_script(BLOCK_STORAGE)
    player.visit().play(*known.BERGHOLT[:3])
    player.pick("figure:cross")
    player.play("d3-f3")
    player.pick("classic")
    player.press("undo", "more", "coach")
    assert player.pegs == after(known.BERGHOLT[:2])
    expect(player.page.locator("#saved")).to_contain_text("not being saved")
    for name in ("Learn", "Guide"):
        with player.page.expect_event("load"):
            player.page.get_by_role("link", name=name).click()
    expect(player.page.get_by_text("Where is my game saved?")).to_be_visible()
    player.go_to_play()
    player.switch_language("fr")
    expect(player.button("undo")).to_have_text("Annuler")
    player.wait_for_pegs(after(known.BERGHOLT[:2]))
    expect(player.page.locator("#puzzle-name")).to_have_text("Classique")
    assert player.is_coached
    player.press("redo")
    assert player.pegs == after(known.BERGHOLT[:3])
    player.pick("figure:cross")
    assert len(player.pegs) == 5


@pytest.mark.parametrize("size", [(320, 568), (667, 375)], ids=str)
def test_storage_that_fills_up_in_mid_game_is_seen_and_heard_once(new_player, size):
    viewport = {"width": size[0], "height": size[1]}
    player = new_player(PHONE | {"viewport": viewport}, locale="fr").visit()
    player.play(known.BERGHOLT[0])
    player.page.evaluate(FILL_STORAGE)
    player.play(*known.BERGHOLT[1:4])
    warning = player.page.locator("#saved")
    expect(warning).to_contain_text("pas enregistrée")
    expect(warning).to_be_in_viewport(ratio=0.95)
    buttons = player.button("undo").bounding_box()
    assert warning.bounding_box()["y"] >= buttons["y"] + buttons["height"]
    assert sum("pas enregistrée" in words for words in player.heard()) == 1
    player.press("more", "type")
    field = player.page.locator("#typed").bounding_box()
    assert warning.bounding_box()["y"] >= field["y"] + field["height"]


def test_a_bad_save_opens_as_far_as_it_is_legal_and_is_set_aside(new_player):
    # tests/js/game-page.test.js has the other kinds of damage.
    text = saved([known.BERGHOLT[0], "<img src=x>", known.BERGHOLT[1]])
    player = new_player().arrive_with({CLASSIC_SAVE: text})
    assert player.pegs == after(known.BERGHOLT[:1])
    player.wait_for_message("damaged")
    player.play(known.BERGHOLT[1])
    player.reload()
    assert player.pegs == after(known.BERGHOLT[:2])
    assert [value for key, value in player.storage.items() if ":aside:" in key] == [text]


@pytest.mark.parametrize("key", [CLASSIC_SAVE, "peg-solitaire:settings"])
def test_a_page_never_writes_over_a_later_release_and_offers_a_reload(player, key):
    player.play(known.BERGHOLT[0])
    newer, later_release = '{"version": 99}', player.page.context.new_page()
    later_release.goto(f"{player.url}/guide")
    later_release.evaluate("([key, text]) => localStorage[key] = text", [key, newer])
    expect(player.button("reload")).to_be_visible()
    assert "newer version" in player.heard()[-1]
    player.press("more", "coach")
    player.play_at_once(known.BERGHOLT[1:])
    assert player.status == "won"
    with player.page.expect_event("load"):
        player.press("reload")
    assert player.storage[key] == newer


def test_text_in_a_save_stays_text(new_player):
    puzzle = "start:english:<img src=x>"
    settings = json.dumps({"puzzle": puzzle, "solved": 3})
    storage = {"peg-solitaire:settings": settings, f"peg-solitaire:game:{puzzle}": saved([])}
    player = new_player().arrive_with(storage)
    assert player.page.locator("img").count() == 0
    for view in ("games", "shapes"):
        player.open_view(view)
        assert player.page.locator("img").count() == 0
    assert settings in player.storage.values()


def test_two_tabs_keep_in_step(player):
    other = player.another_tab()
    player.play(known.BERGHOLT[0])
    other.wait_for_pegs(after(known.BERGHOLT[:1]))
    other.play(known.BERGHOLT[1])
    player.wait_for_pegs(after(known.BERGHOLT[:2]))


def test_a_coached_tab_that_follows_another_writes_nothing(player):
    other = player.another_tab()
    player.press("more", "coach")
    player.wait_for_message("You can still win")
    other.play("d2-d4")
    player.wait_for_pegs(after(["d2-d4"]))
    player.page.evaluate("""() => {
        window.writes = [];
        Storage.prototype.setItem = (key) => writes.push(key);
    }""")
    other.press("restart")
    player.wait_for_pegs(naive.start())
    player.wait_for_message("You can still win")
    assert player.page.evaluate("writes") == []


def test_two_tabs_on_two_puzzles_each_reload_their_own(player):
    player.another_tab().pick("figure:cross")
    player.reload()
    assert player.pegs == naive.start()
