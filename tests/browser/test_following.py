"""Following the Solver's walkthrough with both hands on a wooden board."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests import naive
from tests.browser.player import DESKTOP, PHONE
from tests.browser.test_solver import BLOCKED
from tests.example_games import CROSS_PEGS, CROSS_WIN, link_to_game

CROSS_LINK = link_to_game("english", CROSS_PEGS, CROSS_WIN).removeprefix("/")
LOCAL = {"name": "local", "lang": "en_GB", "localService": True}
REMOTE = {"name": "remote", "lang": "en-GB", "localService": False, "default": True}
GERMAN = {"name": "German", "lang": "de-DE", "localService": True}

# Stands in for the browser's speech. It notes each text with its voice, and finishes it at once.
SPEECH = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
Object.defineProperty(window, "speechSynthesis", {value: Object.assign(new EventTarget(), {
    voices: VOICES,
    getVoices() { return this.voices },
    cancel() {},
    speak(utterance) {
        said.push([utterance.voice.name, utterance.text]);
        queueMicrotask(() => utterance.onend());
    },
})});
"""
COUNT_WAKE_LOCKS = """
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, {release: () => locks--});
"""


@pytest.fixture
def follower(new_player):
    """A function that opens a walkthrough, in a browser that has these voices."""

    def follower(*voices, link=CROSS_LINK, device=DESKTOP, **options):
        player = new_player(device, **options)
        player.page.add_init_script(SPEECH.replace("VOICES", json.dumps(voices)))
        player.page.add_init_script(COUNT_WAKE_LOCKS)
        return player.visit_solver(link)

    return follower


def expect_jump(player, number):
    expect(player.heading).to_have_text(f"Jump {number} of 5")
    assert player.hint_shown() == CROSS_WIN[number - 1]
    assert player.pegs == naive.play("english", CROSS_PEGS, CROSS_WIN[: number - 1])


def test_a_tap_anywhere_on_the_board_or_the_space_bar_goes_on_and_back_goes_back(follower):
    player = follower(LOCAL)
    assert player.page.locator("#board .arrow").count() == 1
    assert not player.marked("hole:is(.ruled, .labelled, .movable, .block, .target)")
    player.tap_holes("g5")
    expect_jump(player, 2)
    player.page.locator("#board").click(position={"x": 160, "y": 160})
    expect_jump(player, 3)
    player.page.keyboard.press("Space")
    expect_jump(player, 4)
    for pressed, number in [("step-back", 4), ("aloud", 5)]:
        player.press(pressed)
        player.page.keyboard.press("Space")
        expect_jump(player, number)
    for key, number in [("ArrowLeft", 4), ("Escape", 4), ("ArrowRight", 5)]:
        player.page.keyboard.press(key)
        expect_jump(player, number)


def test_a_double_tap_on_the_board_or_the_button_skips_no_jump(follower):
    player = follower(device=PHONE, double_taps=True)
    box = player.button("next").bounding_box()
    for number, at in [(2, player.middle_of("d4")), (3, {"x": box["x"] + 30, "y": box["y"] + 20})]:
        for _ in range(2):
            player.page.touchscreen.tap(**at)
        expect(player.page.locator(".just-tapped")).to_have_count(0)
        expect_jump(player, number)


def test_a_reload_and_a_visit_to_another_place_keep_the_step(new_player):
    player = new_player().visit_solver()
    player.ask_about_my_board(BLOCKED)
    player.press("second-chance", "next")
    for heading in ("Put back: 2 of 3", "Jump 2 of 8"):
        pegs = player.pegs
        player.reload()
        expect(player.heading).to_have_text(heading)
        player.go_to_play()
        player.open_solver()
        expect(player.heading).to_have_text(heading)
        assert player.pegs == pegs
        player.press("next", "next", "next")


def test_the_browsers_back_closes_a_dialog_then_the_walkthrough_and_then_leaves(player):
    player.ask_about_my_board(CROSS_PEGS)
    player.press("next", "more")
    player.page.go_back()
    expect(player.page.locator("dialog[open]")).to_have_count(0)
    expect(player.page).to_have_url(re.compile("step=1$"))
    expect(player.heading).to_have_text("Jump 2 of 5")
    player.page.go_back()
    player.wait_for_screen("pegs")
    assert player.pegs == CROSS_PEGS
    player.page.go_forward()
    expect(player.heading).to_have_text("Jump 2 of 5")
    player.page.go_back()
    player.wait_for_screen("pegs")
    player.page.go_back()
    player.page.wait_for_selector("[data-status]")


def test_my_board_looks_different_goes_back_to_the_copy_at_this_position(follower):
    player = follower()
    player.press("next", "next", "looks-different")
    player.wait_for_screen("pegs")
    assert player.pegs == naive.play("english", CROSS_PEGS, CROSS_WIN[:2])
    player.press("undo")
    assert player.pegs == CROSS_PEGS


def test_a_player_who_has_left_half_way_can_go_on_where_they_were(player):
    player.ask_about_my_board(CROSS_PEGS)
    player.press("next", "next")
    pegs = player.pegs

    def play_a_jump():
        player.go_to_play()
        player.play("d2-d4")
        player.open_solver()
        player.press("my-copy")

    for leave in (player.page.go_back, play_a_jump, lambda: player.press("looks-different")):
        leave()
        player.wait_for_screen("pegs")
        player.reload()
        player.press("resume")
        expect(player.heading).to_have_text("Jump 3 of 5")
        assert player.pegs == pegs


def test_forward_brings_back_the_copy_as_it_was_corrected(player):
    player.ask_about_my_board(CROSS_PEGS)
    player.press("next", "looks-different")
    player.tap_holes("a3")
    pegs = player.pegs
    expect(player.page.locator("[data-action=resume]")).to_be_hidden()
    player.page.go_back()
    player.page.wait_for_selector("[data-status]")
    player.page.go_forward()
    player.wait_for_screen("pegs")
    assert player.pegs == pegs


@pytest.mark.parametrize("language", ["fr", "de"])
def test_the_large_button_stays_where_it_is_with_large_text(follower, language):
    player = follower(LOCAL | {"lang": language}, link="", device=PHONE, locale=language)
    send = player.page.context.new_cdp_session(player.page).send
    send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    player.ask_about_my_board(BLOCKED)
    player.press("second-chance")
    boxes = []
    while player.button("next").count():
        boxes.append(player.button("next").bounding_box())
        player.press_at_once("next")
    assert len(boxes) == 11
    assert max(box["y"] for box in boxes) - min(box["y"] for box in boxes) <= 8


def test_the_screen_stays_awake_only_while_following(follower):
    player = follower()
    player.press("next")
    assert player.page.evaluate("locks") == 1
    player.press("looks-different")
    assert player.page.evaluate("locks") == 0


def test_a_damaged_link_is_said_to_be_so(follower):
    player = follower(link=CROSS_LINK[:-1] + "x")
    player.wait_for_message("This link is damaged")
    player.wait_for_screen("pegs")


def test_read_aloud_is_hidden_until_there_is_a_voice_on_the_device_in_the_pages_language(follower):
    player = follower(REMOTE, GERMAN)
    expect(player.page.locator("[data-action=aloud]")).to_be_hidden()
    player.page.evaluate(
        """(voice) => {
            speechSynthesis.voices.push(voice);
            speechSynthesis.dispatchEvent(new Event("voiceschanged"));
        }""",
        LOCAL,
    )
    player.press("aloud")
    player.heard()
    player.follow_to_the_end()
    assert player.page.evaluate("said") == [
        ["local", text]
        for text in [
            "Row 3 from the top, middle hole. Jump to the right.",
            "Row 3 from the bottom, middle hole. Jump up.",
            "Row 3 from the top, hole 3 from the left. Jump to the right.",
            "Row 3 from the top, hole 2 from the right. Jump to the left.",
            "Row 2 from the top, middle hole. Jump down.",
            "You won! Well played! Just one peg is left.",
        ]
    ]
    assert player.heard() == []


def test_a_german_page_is_read_by_a_german_voice(follower):
    player = follower(LOCAL, GERMAN, locale="de")
    player.press("aloud")
    [(voice, text)] = player.page.evaluate("said")
    assert (voice, text.endswith("Spring nach rechts.")) == ("German", True)


def test_the_jumps_go_on_by_themselves_until_the_player_goes_back(follower):
    player = follower(LOCAL)
    player.page.clock.install(time=0)
    player.page.clock.pause_at(1000)
    expect(player.page.locator("[data-action=automatic]")).to_be_hidden()
    player.press("aloud", "automatic")
    player.page.clock.run_for(4000)
    expect_jump(player, 1)
    player.page.clock.run_for(1500)
    expect_jump(player, 2)
    # A tap begins the wait again, so that the next jump gets all of its time.
    player.page.clock.run_for(4000)
    player.press("next")
    player.page.clock.run_for(4000)
    expect_jump(player, 3)
    player.press("step-back")
    player.page.clock.run_for(60_000)
    expect_jump(player, 2)
    expect(player.button("automatic")).not_to_be_checked()


def test_offline_a_wrong_copy_is_checked_and_the_lost_board_is_still_won(new_player, proxy):
    player = new_player(url=proxy.url, service_workers="allow").visit().store_copy()
    player.expects_failed_requests = True
    proxy.stop()
    player.ask_about_my_board(BLOCKED - {"c7"})
    player.page.click("[data-suspect][data-hole=c7]")
    player.press("solve", "second-chance", "next")
    player.reload()
    expect(player.heading).to_have_text("Put back: 2 of 3")
    player.press("next", "next")
    assert len(naive.play("english", player.pegs, player.follow_to_the_end())) == 1
