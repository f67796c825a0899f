"""The settings, and the feel of a game: its sounds, its vibrations and its taken pegs."""

import pytest
from playwright.sync_api import expect

from tests import known
from tests.browser.player import BLOCK_STORAGE, PHONE
from tests.example_games import CROSS_WIN

# Notes each tone that is started, each vibration, and whether the screen is being kept awake.
WATCH_DEVICE = """
Object.assign(window, { tones: [], vibrations: [], locks: 0 });
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (time) {
  tones.push(this.frequency.value);
  start.call(this, time);
};
navigator.vibrate = (pattern) => vibrations.push(...pattern);
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
"""
TEXT_COLOUR = "getComputedStyle(document.body).color"


@pytest.fixture
def phone(new_player):
    player = new_player(PHONE)
    player.page.add_init_script(WATCH_DEVICE)
    return player.visit()


def switch(player, name):
    player.press("settings")
    player.page.get_by_role("switch", name=name).click()
    player.page.keyboard.press("Escape")


def choose(player, name):
    player.press("settings")
    player.page.get_by_role("button", name=name, exact=True).click()
    player.page.keyboard.press("Escape")


def felt(player, jump):
    """Play a jump, and return its tones and the pattern of its vibration."""
    player.page.evaluate("tones.length = vibrations.length = 0")
    with player.page.expect_request("**/api/move?*"):
        player.play(jump)
    return player.page.evaluate("({tones, vibrations})")


def test_sound_is_off_until_chosen_and_then_tells_a_jump_a_chain_and_a_win_apart(phone):
    assert felt(phone, "d2-d4")["tones"] == []
    switch(phone, "Sound")
    phone.reload()
    phone.paste_and_open("Pegs: a4 b4 d4 f4", is_position=True)
    phone.wait_for_pegs({"a4", "b4", "d4", "f4"})
    jump, chain, win = (felt(phone, jump) for jump in ("a4-c4", "c4-e4", "e4-g4"))
    assert 0 < len(jump["tones"]) < len(chain["tones"]) < len(win["tones"])
    assert 0 < sum(jump["vibrations"]) < sum(chain["vibrations"]) < sum(win["vibrations"])


def test_vibration_has_its_own_switch_where_the_device_has_any(phone, new_player):
    switch(phone, "Vibration")
    assert felt(phone, "d2-d4") == {"tones": [], "vibrations": []}
    without = new_player()
    without.page.add_init_script("delete Navigator.prototype.vibrate")
    without.visit().press("settings")
    expect(without.page.get_by_role("switch", name="Sound")).to_be_visible()
    expect(without.page.get_by_role("switch", name="Vibration")).to_be_hidden()


def test_sound_is_offered_after_a_first_win_and_the_offer_shows_where_it_is_switched(phone):
    phone.pick("figure:cross")
    phone.play_at_once(CROSS_WIN)
    phone.press("next", "sound-on")
    expect(phone.page.get_by_role("switch", name="Sound")).to_be_checked()
    assert phone.page.evaluate("tones") != []


@pytest.mark.parametrize(
    ("system", "chosen", "paths"),
    [
        ("light", "Dark", ["/puzzles", "/guide", "/learn/jump"]),
        ("dark", "Light", ["/solver", "/learn", "/learn/planning"]),
    ],
)
def test_a_chosen_theme_holds_on_every_page_and_in_other_tabs(new_player, system, chosen, paths):
    player = new_player(color_scheme=chosen.lower()).visit()
    wanted = player.page.evaluate(TEXT_COLOUR)
    player.page.emulate_media(color_scheme=system)
    other, usual = player.another_tab(), player.page.evaluate(TEXT_COLOUR)
    choose(player, chosen)
    assert player.page.evaluate(TEXT_COLOUR) == wanted != usual
    other.until(lambda: other.page.evaluate(TEXT_COLOUR) == wanted)
    for path in paths:
        player.page.goto(player.url + path)
        assert player.page.evaluate(TEXT_COLOUR) == wanted
    choose(player, "Automatic")
    assert player.page.evaluate(TEXT_COLOUR) == usual


def test_a_setting_works_for_the_visit_when_nothing_can_be_stored(new_player):
    player = new_player()
    player.page.add_init_script(BLOCK_STORAGE)
    usual = player.visit().page.evaluate(TEXT_COLOUR)
    choose(player, "Dark")
    player.play("d2-d4")
    assert player.page.evaluate(TEXT_COLOUR) != usual


def test_the_rings_can_be_switched_off(player):
    assert player.marked("movable") == {"d2", "b4", "f4", "d6"}
    switch(player, "Rings")
    player.reload()
    assert player.marked("movable") == set()


def test_the_controls_change_sides(anyone):
    def is_hint_left_of(locator):
        return anyone.button("hint").bounding_box()["x"] < locator.bounding_box()["x"]

    # A phone has the panel below the board, so there the main button changes ends instead.
    other = anyone.button("undo") if anyone.touch else anyone.hole("d4")
    assert not is_hint_left_of(other)
    choose(anyone, "Left")
    anyone.reload()
    assert is_hint_left_of(other)


def test_the_screen_is_kept_awake_only_while_that_is_chosen(phone):
    assert phone.page.evaluate("locks") == 0
    switch(phone, "awake")
    phone.reload()
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.until(lambda: phone.page.evaluate("locks") == 1)
    switch(phone, "awake")
    phone.until(lambda: phone.page.evaluate("locks") == 0)


def test_a_lock_that_is_refused_before_any_press_is_asked_for_at_the_next(phone):
    switch(phone, "awake")
    phone.page.add_init_script("""const { request } = navigator.wakeLock;
        navigator.wakeLock.request = () => window.wasPressed ? request() : Promise.reject();
        addEventListener("pointerdown", () => window.wasPressed = true);""")
    phone.reload()
    assert phone.page.evaluate("locks") == 0
    phone.play("d2-d4")
    assert phone.page.evaluate("locks") == 1


def test_taken_pegs_lie_on_the_wood_and_clear_of_every_hole(anyone):
    taken = anyone.page.locator("#board .taken i")
    anyone.play_at_once(known.BERGHOLT)
    anyone.press("undo")
    expect(taken).to_have_count(30)
    misplaced = taken.evaluate_all("""pegs => pegs.filter((peg) => {
        const {x, y, width} = peg.getBoundingClientRect();
        const under = document.elementsFromPoint(x + width / 2, y + width / 2);
        return !width || !under.some((part) => part.matches(".board"))
            || under.some((part) => part.matches("[data-hole]"));
    }).length""")
    assert misplaced == 0
