"""A double tap does what one tap does, except on controls that are made for quick presses."""

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import DESKTOP, PHONE
from tests.example_games import CROSS_PEGS, after, lost_game

GAP_MS = 180


@pytest.fixture
def phone(new_player):
    return new_player(PHONE, double_taps=True)


def stop_clocks(page):
    """Make any two presses seem quick, even on a busy machine. Returns a function to undo that."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.enable")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.clock.set_fixed_time(page.evaluate("Date.now()") / 1000)
    return lambda: devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})


def double_tap(player, locator, between=lambda: None):
    """Tap twice, a few pixels apart, and call `between` after the first tap."""
    page = player.page
    locator.tap(trial=True)  # this waits until the control can be tapped
    box = locator.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    start_clocks = stop_clocks(page)
    page.touchscreen.tap(x, y)
    between()
    page.wait_for_timeout(GAP_MS)
    page.touchscreen.tap(x + 4, y - 3)
    start_clocks()


def test_a_control_is_out_of_reach_for_longer_than_a_double_tap_and_then_is_back(phone):
    player = phone.visit()
    player.page.evaluate("""() => addEventListener("click", ({ target, clientX, clientY }) => {
        const began = performance.now();
        const look = () => document.elementFromPoint(clientX, clientY) === target
            ? window.coveredMs = performance.now() - began : requestAnimationFrame(look);
        look();
    })""")
    player.press("hint")
    assert player.page.wait_for_function("() => window.coveredMs").json_value() > GAP_MS


def test_a_double_click_counts_once_but_on_undo_twice(new_player):
    player = new_player(double_taps=True).visit()
    player.play_at_once(known.BERGHOLT[:4])
    stop_clocks(player.page)
    player.button("undo").dblclick()
    assert player.pegs == after(known.BERGHOLT[:2])
    player.button("settings").dblclick()
    sound = player.page.get_by_role("switch", name="Sound")
    sound.dblclick()
    expect(sound).to_be_checked()


def test_a_double_click_on_a_button_that_goes_away_plays_no_jump_beneath_it(new_player):
    player = new_player(double_taps=True).visit()
    player.hole("d2").click()
    # A button that lies over the board and goes away when it is pressed, as those in a dialog do.
    player.page.evaluate("""() => {
        const button = document.body.appendChild(document.createElement("button"));
        button.style.cssText = "position: fixed; z-index: 9; inset: 0; width: 100%; height: 100%";
        button.onclick = () => button.remove();
    }""")
    stop_clocks(player.page)
    player.page.mouse.dblclick(**player.middle_of("d4"))
    assert (player.pegs, player.marked("held")) == (naive.start(), {"d2"})
    player.hole("d4").click()
    assert player.pegs == after(["d2-d4"])


def test_a_programs_separate_clicks_all_count_however_fast_they_come(new_player):
    player = new_player(double_taps=True).visit()
    player.press("settings")
    sound = player.page.get_by_role("switch", name="Sound")
    sound.click(trial=True)  # this waits for the dialog to stop moving
    box = sound.bounding_box()
    stop_clocks(player.page)
    for is_on in (True, False, True):
        player.page.mouse.click(box["x"] + 10, box["y"] + 10)
        expect(sound).to_be_checked(checked=is_on)


def test_restart_keeps_its_place_and_restarts_once(phone):
    phone.visit().play_at_once(known.BERGHOLT[:10])
    place = phone.button("restart").bounding_box()
    double_tap(phone, phone.button("restart"))
    assert (phone.pegs, phone.button("restart").bounding_box()) == (naive.start(), place)
    double_tap(phone, phone.button("bring-back"))
    assert phone.pegs == after(known.BERGHOLT[:10])


def test_back_to_my_game_neither_rewinds_nor_restarts_it(phone):
    phone.visit().play_at_once(known.BERGHOLT[:25])
    phone.press("more", "solution")
    double_tap(phone, phone.button("leave-solution"))
    assert (phone.pegs, phone.stored()["played"]) == (after(known.BERGHOLT[:25]), 25)


def test_why_opens_the_review_and_does_no_more(phone):
    phone.visit().play_at_once(known.SHORTEST_LOST)
    phone.press("hint")
    double_tap(phone, phone.button("why"), phone.button("close-review").wait_for)
    phone.press("close-review")
    assert phone.pegs == after(known.SHORTEST_LOST)


@pytest.mark.parametrize("action", ["restart", "review"])
def test_a_slow_second_press_on_a_result_asks_for_no_hint(new_player, action):
    player = new_player(double_taps=True).visit()
    player.play_at_once(lost_game(7))
    box = player.button(action).bounding_box()
    start_clocks = stop_clocks(player.page)
    for _ in range(2):
        player.page.mouse.click(box["x"] + box["width"] - 4, box["y"] + box["height"] / 2)
        player.page.wait_for_timeout(500)
    start_clocks()
    expect(player.page.locator("[data-hint]")).to_have_count(0)


def test_a_landing_hole_plays_its_jump_and_says_no_more(phone):
    phone.visit().play("d2")
    double_tap(phone, phone.hole("d4"))
    assert (phone.pegs, phone.heard()[-1]) == (after(["d2-d4"]), "d2 to d4. 31 pegs left.")
    assert phone.marked("refused") == set()


@pytest.mark.parametrize("view", ["ladder", "shapes"])
def test_a_collections_link_opens_the_collection_and_no_puzzle(phone, view):
    phone.visit().open_view()
    double_tap(phone, phone.page.locator(f"a[href='#{view}']"))
    phone.press("settings")  # this gives a stray press time to take effect
    expect(phone.page.locator(f"[data-view={view}]")).to_be_visible()


def test_a_double_tap_on_a_card_picks_up_no_peg_in_its_puzzle(phone):
    phone.visit().open_view("shapes")
    card = phone.page.locator("[data-puzzle='figure:cross']")
    double_tap(phone, card, between=phone.page.locator("[data-status]").wait_for)
    assert (phone.pegs, phone.marked("held"), phone.marked("refused")) == (CROSS_PEGS, set(), set())


def test_next_goes_on_one_step_and_gives_no_help_away(phone):
    phone.visit("/learn/home#1.d2d4")
    double_tap(phone, phone.button("next"))
    phone.wait_for_message("This time come home from the left.")
    double_tap(phone, phone.button("skip"))
    assert phone.page.url.endswith("#3")


def test_the_second_tap_does_nothing_on_the_next_lessons_page_either(phone):
    phone.visit("/learn/jump#4.c2c4c4e4e4e6e6c6")
    double_tap(
        phone,
        phone.button("next"),
        lambda: phone.wait_for_message("The best win ends in the centre"),
    )
    expect(phone.message).to_contain_text("The best win ends in the centre")
    phone.press("hint")
    phone.wait_for_message("Try d2 to d4")


def test_give_up_gives_up_one_exercise_and_leaves_its_answer_on_show(phone):
    pegs = phone.visit("/practice").pegs
    double_tap(phone, phone.button("skip"))
    phone.press("more")  # this gives a stray press time to take effect
    expect(phone.page.locator("#results li")).to_have_class(["missed", *["later"] * 4])
    expect(phone.message).to_contain_text("Here is the answer.")
    assert phone.pegs == pegs


def test_undo_after_a_losing_jump_takes_back_only_that_jump(phone):
    def places():
        return [phone.button(action).bounding_box() for action in ("undo", "hint")]

    phone.visit("/learn/fading").play_at_once(known.SHORTEST_LOST)
    expect(phone.button("undo")).to_contain_class("accent")
    before = [(box["x"], box["width"]) for box in places()]
    double_tap(phone, phone.button("undo"))
    assert phone.pegs == after(known.SHORTEST_LOST[:-1])
    assert [(box["x"], box["width"]) for box in places()] == before


def test_more_stays_open_and_a_switch_is_switched_once(phone):
    phone.visit()
    double_tap(phone, phone.button("more"))
    expect(phone.page.locator("#more")).to_be_visible()
    double_tap(phone, phone.button("coach"))
    assert phone.is_coached


def test_undo_redo_and_the_board_take_quick_presses(phone):
    phone.visit().play_at_once(known.BERGHOLT[:4])
    double_tap(phone, phone.button("undo"))
    assert phone.pegs == after(known.BERGHOLT[:2])
    double_tap(phone, phone.button("redo"))
    assert phone.pegs == after(known.BERGHOLT[:4])
    phone.heard()
    double_tap(phone, phone.hole("b5"))
    assert phone.heard()[-1] == "b5 put back."


def test_a_double_tap_on_the_last_redo_does_not_press_the_button_that_takes_its_place(phone):
    phone.visit().play_at_once(known.SHORTEST_BLOCKED)
    phone.press("undo")
    double_tap(phone, phone.button("redo"))
    phone.press("more")  # this gives a stray press time to take effect
    assert (phone.status, phone.stored()["unaided"]) == ("blocked", True)


def test_a_double_tap_on_a_language_picks_up_no_peg_on_the_next_page(phone):
    player = phone.visit()
    player.play("d2-d4")
    player.press("settings")
    arrived = player.page.locator("html[lang=es] [data-status]")
    double_tap(player, player.page.locator("a[hreflang=es]"), between=arrived.wait_for)
    assert (player.marked("held"), player.marked("refused")) == (set(), set())


@pytest.mark.parametrize(
    ("device", "jumps"),
    [(DESKTOP, lost_game(7)), (PHONE, known.BERGHOLT)],
    ids=["lost, with a mouse", "won, with a finger"],
)
def test_redo_stops_at_the_end_however_often_it_is_pressed(new_player, device, jumps):
    player = new_player(device, double_taps=True).visit()
    player.play_at_once(jumps)
    player.press(*["undo"] * 4)
    box = player.button("redo").bounding_box()
    press = player.page.touchscreen.tap if player.touch else player.page.mouse.click
    for _ in range(8):
        press(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        player.page.wait_for_timeout(250)
    assert (player.pegs, player.stored()["unaided"]) == (after(jumps), True)
    expect(player.button("redo")).to_have_count(0)
