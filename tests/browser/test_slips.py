"""A slip from a plan is named, shown and tried again: in lessons, and on the game's page."""

import re

from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import COURSE, PHONE
from tests.example_games import after

METHOD = known.METHOD_JUMPS
WRONG_CORNER = [*METHOD[:12], "c7-c5", "e7-c7"]
FIRST_SIX, SECOND_SIX = known.METHOD[2][1], known.METHOD[3][1]


def play_until_blocked(player):
    while legal := sorted(naive.moves("english", frozenset(player.pegs))):
        player.play_at_once(legal[:1])


def crossed_arrows(player):
    """The holes from which a crossed arrow starts."""
    holes = player.page.locator("#board .hole:has(.arrow.wrong)")
    return holes.evaluate_all("holes => holes.map((hole) => hole.dataset.hole)")


# How many jumps of the method come before each slip, its jump, and its words.
SLIPS = [
    (1, "e4-c4", "That jump loses the helper."),
    (2, "e3-c3", "The helper was not brought back. To finish this Three, it must return to b4"),
    (3, "d6-d4", "Wrong helper. The helper of this Three is the peg on c6"),
    (6, "e7-e5", "Too early for that block. It lends the helper that this Six needs"),
    (6, "e3-e5", "That jump is not part of this Six."),
    (8, "e2-c2", "You left this Six half done."),
    (12, "c7-c5", "Wrong corner. Begin a Six with the corner that lands beside the helper."),
    (26, "f3-d3", "That jump comes later in this L."),
]


def test_a_lesson_names_each_slip_with_no_server_and_offers_its_package_again(new_player):
    player = new_player(PHONE).visit("/learn/opening#3")
    player.expects_failed_requests = True
    player.page.route(re.compile("/api/|/book"), lambda route: route.abort())
    began = 0
    for count, jump, words in SLIPS:
        player.play_at_once([*METHOD[began:count], jump])
        player.wait_for_message(words)
        assert words in " ".join(player.heard())
        assert crossed_arrows(player) == [jump[:2]]
        player.press_at_once("package-again")
        began = max(first for first in (0, 3, 6, 12, 18, 24) if first <= count)
        assert (player.pegs, crossed_arrows(player)) == (after(METHOD[:began]), [])
        assert player.marked("helper")


def test_after_several_jumps_and_a_reload_one_press_returns_to_the_slip(new_player):
    player = new_player().visit("/learn/opening#3")
    player.play_at_once([*METHOD[:6], "e3-e5", "e1-e3", "g4-e4"])
    player.reload()
    player.wait_for_message(re.compile("[Jj]ump 7"))
    player.press("back-to-method")
    assert (player.pegs, crossed_arrows(player)) == (after(METHOD[:6]), ["e3"])
    assert player.marked("block") == FIRST_SIX


def test_a_step_that_is_not_a_whole_game_never_speaks_of_winning(new_player):
    player = new_player().visit("/learn/opening#1")
    player.play("b4-d4", "c6-c4")
    expect(player.button("hint")).to_have_attribute("aria-disabled", "true")
    player.wait_for_message("You left this Three half done.")
    assert "win" not in player.message.inner_text() + " ".join(player.heard()[1:])


def test_a_planning_step_names_a_block_that_is_begun_too_early(new_player):
    player = new_player().visit("/learn/order#2")
    player.play("b3-b5")
    player.wait_for_message("It lends the helper that this Six needs")


def test_a_later_dead_end_points_back_to_the_slip_where_its_marks_are(new_player):
    player = new_player(PHONE).visit("/learn/tempting#3")
    player.play_at_once(["e5-e3", "c4-e4", "e3-e5"])
    player.wait_for_message("dead end. You left the plan at jump 1. Go back there to see the slip.")
    player.press("back-to-method")
    player.wait_for_message("It lends the helper that this Six needs")
    assert (crossed_arrows(player), len(player.marked("block"))) == (["e5"], 6)


def test_a_win_from_memory_away_from_the_centre_says_so_and_can_be_started_again(new_player):
    player = new_player().visit("/learn/memory#2")
    player.play_at_once(METHOD[:-1])
    player.play(*set(naive.moves("english", after(METHOD[:-1]))) - {METHOD[-1]})
    player.wait_for_message("The other last jump would have ended in the centre.")
    assert (player.status, crossed_arrows(player)) == ("won", [])
    player.press("restart")
    assert player.pegs == naive.start()


def test_a_lost_game_from_memory_shows_its_slip_and_has_it_practised(new_player):
    player = new_player(PHONE).visit("/learn/memory#2")
    player.play_at_once(WRONG_CORNER)
    assert crossed_arrows(player) == []
    play_until_blocked(player)
    player.wait_for_message("Jump 13 was a slip. Wrong corner.")
    assert (player.pegs, crossed_arrows(player)) == (after(METHOD[:12]), ["c7"])
    assert (player.status, player.marked("block")) == ("blocked", SECOND_SIX)
    player.press("package-again")
    player.play(*METHOD[12:18])
    player.wait_for_message("Now try the whole game again.")
    assert player.stored(COURSE)["done"] == []
    player.press("next")
    assert player.pegs == naive.start()
    player.wait_for_message("As on a real board")


def test_a_player_who_has_asked_about_the_package_is_told_of_a_slip_at_once(player):
    for _ in range(6):
        player.play_at_once([player.hint_at_once()])
    player.hint()
    player.press("why-this")
    player.wait_for_message("tinted block")
    player.play(*METHOD[6:8])
    player.play("e2-c2")
    player.wait_for_message("You left this Six half done.")
    assert crossed_arrows(player) == ["e2"]
    player.press("package-again")
    player.wait_for_pegs(after(METHOD[:6]))
    assert (player.marked("block"), player.hint_shown()) == (FIRST_SIX, "a5-c5")


def test_a_player_alone_finds_the_slip_in_the_review_after_the_jump_that_lost(player):
    player.play_at_once(WRONG_CORNER[:13])
    player.page.wait_for_load_state("networkidle")
    player.wait_for_message("Jump a peg over another")
    player.play("e7-c7")
    play_until_blocked(player)
    player.reload()
    assert player.stored()["unaided"]
    player.review()
    expect(player.heading).to_have_text("Jump 14 lost the win")
    player.press("next-moment")
    expect(player.heading).to_have_text("Jump 13 left the plan")
    player.wait_for_message("Wrong corner.")
    assert (player.pegs, crossed_arrows(player)) == (after(METHOD[:12]), ["c7"])
    player.press("retry")
    assert (player.marked("block"), player.hint_shown()) == (SECOND_SIX, METHOD[12])
    assert not player.stored().get("unaided")


def test_an_opening_that_is_like_the_method_by_chance_is_no_slip(player):
    assert player.hint() == "b4-d4"
    player.play("d2-d4", "f3-d3", "e1-e3")
    player.review()
    player.wait_for_message("No mistake so far")
