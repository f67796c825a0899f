"""A real finger's tap, which lasts a while, plays a jump just as a click or a key does."""

import time

import pytest

from tests import known
from tests.browser.player import PHONE
from tests.example_games import after

FINGER_SECONDS = 0.08
NO_MORE_FRAMES = "() => { window.requestAnimationFrame = () => 0 }"


@pytest.fixture
def phone(new_player):
    return new_player(PHONE, reduced_motion="no-preference")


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


def test_a_game_is_finished_and_saved_by_quick_taps(phone):
    phone.visit().play_at_once(known.BERGHOLT[:20])
    tap(phone, *"-".join(known.BERGHOLT[20:]).split("-"))
    phone.wait_for_pegs({"d4"})
    assert (phone.marked("full"), phone.status, phone.stored()["played"]) == ({"d4"}, "won", 31)


def test_a_lesson_takes_taps_too(phone):
    tap(phone.visit("/learn/home#1"), "d2", "d4")
    phone.button("next").wait_for()
    assert phone.page.url.endswith("#1.d2d4")


@pytest.mark.parametrize("way", ["finger", "mouse", "key"])
def test_any_input_has_changed_the_whole_page_and_saved_before_the_next_frame(phone, way):
    phone.visit().page.evaluate(NO_MORE_FRAMES)
    for hole in ("d2", "d4"):
        if way == "finger":
            tap(phone, hole)
        elif way == "mouse":
            phone.page.mouse.click(**phone.middle_of(hole))
        else:
            phone.hole(hole).focus()
            phone.page.keyboard.press("Enter")
    assert phone.pegs == phone.marked("full") == after(["d2-d4"])
    assert (phone.score, phone.stored()["played"]) == ("31 pegs", 1)
