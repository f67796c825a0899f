"""A game survives a reload, a restart, a second tab, and storage that is damaged or full."""

import json

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import BLOCK_STORAGE, CLASSIC_SAVE, FILL_STORAGE, PHONE, stored_sample
from tests.example_games import after


def saved(jumps, **changes):
    """A classic save as JSON, with the first two jumps played. `changes` overrides its fields."""
    game = {"board": "english", "start": None, "jumps": jumps}
    return json.dumps({"version": 1, "game": game, "played": 2, "replaced": None} | changes)


def test_a_reload_keeps_the_position_with_undo_and_redo(anyone):
    anyone.play(*known.BERGHOLT[:4])
    anyone.press("undo")
    anyone.reload()
    assert anyone.pegs == after(known.BERGHOLT[:3])
    expect(anyone.page.get_by_text("saved only in this browser")).to_be_visible()
    anyone.press("redo")
    assert anyone.pegs == after(known.BERGHOLT[:4])
    anyone.press(*["undo"] * 4)
    assert anyone.pegs == naive.start()


@pytest.mark.parametrize("way_back", ["undo", "bring-back"])
def test_one_action_brings_back_a_restarted_game_even_after_a_reload(player, way_back):
    player.play_at_once(known.BERGHOLT[:3])
    player.press("undo", "restart", "restart")
    assert player.pegs == naive.start()
    player.reload()
    player.press(way_back)
    assert player.pegs == after(known.BERGHOLT[:2])
    player.press("redo")
    assert player.pegs == after(known.BERGHOLT[:3])


def test_restarting_an_untouched_board_does_not_lose_the_game_before(player):
    player.play_at_once(known.BERGHOLT[:3])
    player.press("restart")
    player.play("d2-d4")
    player.press("undo", "restart", "bring-back")
    assert player.pegs == after(known.BERGHOLT[:3])


def test_a_stray_jump_neither_hides_nor_costs_the_restarted_game(player):
    player.play_at_once(known.BERGHOLT[:10])
    player.press("restart")
    player.play("d2-d4")
    expect(player.button("bring-back")).to_be_visible()
    player.press("restart", "bring-back")
    assert player.pegs == after(known.BERGHOLT[:10])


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


@pytest.mark.parametrize("script", [BLOCK_STORAGE, FILL_STORAGE], ids=["blocked", "full"])
def test_without_storage_the_game_plays_and_says_that_it_is_not_saved(new_player, script):
    player = new_player()
    player.page.add_init_script(script)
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


@pytest.mark.parametrize("size", [(320, 568), (375, 667), (667, 375)], ids=str)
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


@pytest.mark.parametrize(
    ("text", "opens", "words"),
    [
        (saved(known.BERGHOLT)[:70], 0, "damaged"),
        ("null", 0, "damaged"),
        ("", 0, "damaged"),
        (saved([known.BERGHOLT[0], "<img src=x>", known.BERGHOLT[1]]), 1, "damaged"),
        (saved(known.BERGHOLT[:3], played=99), 3, "damaged"),
        (saved(known.BERGHOLT[:3], played="2"), 3, "damaged"),
        (saved(known.BERGHOLT[:3], replaced={"jumps": 7}), 2, "damaged"),
        (saved("f4-d4"), 0, "damaged"),
        (saved([], game={"board": "triangle", "jumps": []}, played=0), 0, "damaged"),
        (saved([], game={"board": "constructor"}), 0, "damaged"),
    ],
    ids=range(10),
)
def test_a_bad_save_opens_as_far_as_it_is_legal_and_is_set_aside(new_player, text, opens, words):
    player = new_player().arrive_with({CLASSIC_SAVE: text})
    assert player.pegs == after(known.BERGHOLT[:opens])
    player.wait_for_message(words)
    player.play(known.BERGHOLT[opens])
    player.reload()
    assert player.pegs == after(known.BERGHOLT[: opens + 1])
    assert [value for key, value in player.storage.items() if ":aside:" in key] == [text]


@pytest.mark.parametrize(
    ("text", "opens"),
    [(saved(known.BERGHOLT[:3], version=99), 2), ('{"version": 99, "moves": "f4d4"}', 0)],
)
def test_a_newer_save_opens_as_far_as_it_is_legal_and_is_left_alone(new_player, text, opens):
    player = new_player().arrive_with({CLASSIC_SAVE: text})
    player.wait_for_message("newer version")
    player.play(known.BERGHOLT[opens])
    assert (player.pegs, player.storage[CLASSIC_SAVE]) == (after(known.BERGHOLT[: opens + 1]), text)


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


def test_a_bad_save_with_no_room_to_be_set_aside_is_not_overwritten(new_player):
    player, text = new_player(), "damaged " * 100
    player.page.add_init_script(f"localStorage['{CLASSIC_SAVE}'] = '{text}'; {FILL_STORAGE}")
    player.visit().play("f4-d4")
    assert player.page.evaluate("key => localStorage[key]", CLASSIC_SAVE) == text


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


def test_a_tab_that_missed_a_change_never_overwrites_newer_play(player):
    # A tab gets no storage event for its own writes. So this write goes unnoticed, as another
    # tab's would while this one was frozen.
    player.page.evaluate(
        "([key, text]) => localStorage[key] = text", [CLASSIC_SAVE, saved(known.BERGHOLT[:2])]
    )
    player.play("d2-d4")
    assert (player.pegs, player.stored()["game"]["jumps"]) == (
        after(known.BERGHOLT[:2]),
        known.BERGHOLT[:2],
    )
    player.wait_for_message("other tab")


def test_two_tabs_on_two_puzzles_each_reload_their_own(player):
    player.another_tab().pick("figure:cross")
    player.reload()
    assert player.pegs == naive.start()
