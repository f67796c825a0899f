"""A finger's tap moves the pegs at once, and the rest of the page follows a frame later."""

import time

import pytest

from tests import known, naive
from tests.browser.player import PHONE
from tests.example_games import after

FINGER_SECONDS = 0.08
NO_MORE_FRAMES = "() => { window.requestAnimationFrame = () => 0 }"


@pytest.fixture
def phone(new_player):
    return new_player(PHONE)


def tap(player, *holes):
    """Tap each hole. The events carry their own times, so a busy machine cannot alter a tap."""
    devtools = player.page.context.new_cdp_session(player.page)
    for hole in holes:
        points, now = [player.middle_of(hole)], time.time()
        for touch in (
            {"type": "touchStart", "touchPoints": points, "timestamp": now - FINGER_SECONDS},
            {"type": "touchEnd", "touchPoints": [], "timestamp": now},
        ):
            devtools.send("Input.dispatchTouchEvent", touch)


def stop_frames_and_tap_first_jump(player):
    player.visit().page.evaluate(NO_MORE_FRAMES)
    tap(player, "d2", "d4")
    assert (player.marked("full"), player.pegs) == (after(["d2-d4"]), naive.start())


def test_a_whole_game_is_played_and_saved_by_quick_taps(phone):
    tap(phone.visit(), *"-".join(known.BERGHOLT).split("-"))
    phone.wait_for_pegs({"d4"})
    assert (phone.marked("full"), phone.status, phone.stored()["played"]) == ({"d4"}, "won", 31)


def test_a_lesson_takes_taps_too(phone):
    tap(phone.visit("/learn/home#1"), "d2", "d4")
    phone.button("next").wait_for()
    assert phone.page.url.endswith("#1.d2d4")


def test_a_tap_before_the_next_frame_finds_the_jump_played(phone):
    stop_frames_and_tap_first_jump(phone)
    tap(phone, "f3")
    phone.until(lambda: phone.marked("held") == {"f3"})
    assert (phone.pegs, phone.stored()["played"]) == (after(["d2-d4"]), 1)


def test_a_key_before_the_next_frame_finds_the_jump_played(phone):
    stop_frames_and_tap_first_jump(phone)
    phone.page.keyboard.press("Control+z")
    assert phone.pegs == phone.marked("full") == naive.start()
    phone.press_at_once("redo")
    assert phone.pegs == after(["d2-d4"])


def test_leaving_before_the_next_frame_keeps_the_jump(phone):
    stop_frames_and_tap_first_jump(phone)
    phone.reload()
    assert phone.pegs == after(["d2-d4"])


def test_a_programs_tap_changes_the_hooks_without_waiting_for_a_frame(phone):
    phone.visit().page.evaluate(NO_MORE_FRAMES)
    for hole in ("d2", "d4"):
        phone.page.touchscreen.tap(**phone.middle_of(hole))
    assert (phone.pegs, phone.stored()["played"]) == (after(["d2-d4"]), 1)
