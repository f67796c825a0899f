"""Playing a game by click, tap and drag, with undo and redo, whatever the server does."""

import re

from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import PHONE
from tests.example_games import CROSS_PEGS, CROSS_WIN, after, link_to_game
from tests.serving import Server


def test_the_last_jump_is_a_win(player):
    player.play_at_once(known.BERGHOLT)
    assert (player.status, player.pegs) == ("won", {"d4"})
    assert player.score == "Solved!"
    player.reload()
    assert player.status == "won"
    player.press("undo")
    player.play("d3-d1")
    assert (player.status, player.pegs) == ("won", {"d1"})
    assert player.score == "Solved!"


def test_undo_goes_back_to_the_start_and_redo_forward_again(new_player):
    player = new_player().visit(link_to_game("english", CROSS_PEGS))
    player.play_at_once(CROSS_WIN)
    for _ in range(len(CROSS_WIN) + 2):
        player.page.keyboard.press("Control+z")
    assert player.pegs == CROSS_PEGS
    expect(player.button("undo")).to_be_disabled()
    player.play(CROSS_WIN[0])  # playing the undone jump leaves the others to redo
    for _ in CROSS_WIN[1:]:
        player.page.keyboard.press("Control+Shift+z")
    assert player.status == "won"


def test_a_peg_that_can_jump_again_stays_in_hand(anyone):
    anyone.play_at_once(known.BERGHOLT[:7])
    anyone.play(known.BERGHOLT[7])
    expect(anyone.hole("c7")).to_have_attribute("aria-selected", "true")
    anyone.play("c5")
    assert anyone.pegs == after(known.BERGHOLT[:9])


def test_a_peg_can_be_dragged_by_mouse_with_a_preview(player):
    mouse = player.page.mouse
    mouse.move(**player.middle_of("d2"))
    mouse.down()
    mouse.move(**player.middle_of("d4"), steps=4)
    expect(player.hole("d4")).to_have_class(re.compile("ghost"))
    expect(player.hole("d3")).to_have_class(re.compile("captured"))
    mouse.up()
    assert player.pegs == after(["d2-d4"])
    player.hole("f3").drag_to(player.hole("d2"))
    assert player.pegs == after(["d2-d4"])
    player.hole("c7").drag_to(player.hole("c5"))
    player.wait_for_message("c7 cannot jump")


def test_a_peg_can_be_dragged_by_finger_without_moving_the_page(new_player):
    player = new_player(PHONE | {"viewport": {"width": 375, "height": 480}}).visit()
    assert player.page.evaluate("document.documentElement.scrollHeight > innerHeight")
    touch = player.page.context.new_cdp_session(player.page)
    path = [player.middle_of(hole) for hole in ("d6", "d5", "d4")]
    for kind, points in [("Start", path[:1]), ("Move", path[1:2]), ("Move", path[2:]), ("End", [])]:
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    player.wait_for_pegs(after(["d6-d4"]))
    assert player.page.evaluate("[scrollY, visualViewport.scale]") == [0, 1]


def test_a_wrong_click_is_shown_and_changes_nothing(player):
    before = player.storage
    player.page.evaluate("() => { window.setTimeout = () => 0 }")  # so that the mark stays
    player.play_at_once(["c1"])
    assert "cannot jump" in player.message.inner_text()
    assert player.page.locator(".refused").count()
    assert (player.pegs, player.storage) == (naive.start(), before)


def test_shortcuts_follow_the_letter_not_the_keys_place(player):
    player.play_at_once(known.BERGHOLT[:3])
    for key, code, played in [("z", "KeyW", 2), ("w", "KeyZ", 2), ("я", "KeyZ", 1)]:
        player.page.dispatch_event("body", "keydown", {"key": key, "code": code, "ctrlKey": True})
        assert player.pegs == after(known.BERGHOLT[:played])


def test_fast_clicks_on_a_slow_connection_all_count_once_in_order(player):
    held = player.hold_back("**/api/move*")
    player.play_at_once(known.BERGHOLT[:9])
    assert player.pegs == after(known.BERGHOLT[:9])
    player.until(lambda: len(held) >= 9)
    assert [route.request.post_data_json["jump"] for route in held] == known.BERGHOLT[:9]
    for route in reversed(held):
        with player.page.expect_event("requestfinished"):
            route.continue_()
    assert player.pegs == after(known.BERGHOLT[:9])
    assert player.stored()["game"]["jumps"] == known.BERGHOLT[:9]


def test_play_goes_on_while_the_server_is_away(new_player):
    with Server() as server:
        player = new_player(url=server.url).visit()
        player.expects_failed_requests = True
        server.kill()
        player.play("d2-d4")
        assert player.stored()["played"] == 1
        player.press("undo", "redo", "hint")
        player.wait_for_message("cannot be reached")
        server.start()
        assert player.hint() in naive.moves("english", after(["d2-d4"]))
        player.pick("figure:cross")
        assert len(player.pegs) == 6


def test_a_jump_that_the_server_refuses_is_taken_back(player):
    player.expects_failed_requests = True
    with player.page.expect_response("**/api/move*"):
        player.play("d2-d4")
    refusal = {"error": {"code": "illegal_jump", "message": "no"}}
    player.page.route("**/api/move*", lambda route: route.fulfill(status=422, json=refusal))
    player.play("f3-d3")
    player.wait_for_message("taken back")
    assert player.pegs == after(["d2-d4"])


def test_the_language_switch_keeps_the_game_and_is_remembered(player):
    player.play("d2-d4")
    player.switch_language("fr")
    expect(player.button("undo")).to_have_text("Annuler")
    player.visit()
    assert player.pegs == after(["d2-d4"])
    assert player.score == "31 pions"
    player.play_at_once(["d5-d3", "b4-d4", "e4-c4", "g4-e4", "d7-d5"])
    expect(player.heading).to_have_text("Reste 26 pions")
    assert [cookie["name"] for cookie in player.page.context.cookies()] == ["lang"]


def test_a_tap_that_lands_a_peg_does_nothing_else(new_player):
    # The jump is played as the finger lifts, and the click that may follow must not lift the peg.
    player = new_player(PHONE).visit()
    player.play("d2-d4")
    assert player.pegs == after(["d2-d4"])
    player.play("d5-d3")
    assert (player.pegs, player.marked("refused")) == (after(["d2-d4", "d5-d3"]), set())
