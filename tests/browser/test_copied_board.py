"""A position copied from a wooden board gets the right goal and name, and is never lost."""

import pytest
from playwright.sync_api import expect

from tests import naive
from tests.browser.test_solver import link_with_goal
from tests.example_games import CROSS_PEGS, CROSS_PICTURE, CROSS_WIN, after, link_to_game


def open_a_pattern(player):
    player.visit(link_with_goal("english", naive.start(), {"c3", "e3", "c5", "e5"}))
    player.wait_for_message("each of the 4 marked holes")


@pytest.mark.parametrize("jumps", [[], ["d2-d4"]], ids=["not-begun", "under-way"])
def test_a_copied_board_has_no_goal_until_one_is_chosen(player, jumps):
    open_a_pattern(player)
    player.play(*jumps)
    player.open_solver()
    player.tap_holes("d1")
    player.go_to_play()
    player.open_solver()
    player.press("fill")
    assert (player.pegs, player.marked("target")) == (set(), set())
    player.ask_about_my_board(CROSS_PEGS)
    expect(player.heading).to_have_text("Jump 1 of 5")

    player.press("step-back")
    player.use("goal")
    player.tap_holes("d4")
    player.go_to_play()
    player.open_solver()
    assert player.marked("target") == {"d4"}


def test_with_a_pattern_open_pasted_jumps_are_offered_as_the_classic_game_too(player):
    open_a_pattern(player)
    player.paste("d2-d4 f3-d3 e1-e3")
    readings = player.page.locator(".reading")
    expect(readings).to_have_count(2)
    assert ["Goal" in text for text in readings.all_inner_texts()] == [True, False]
    readings.last.click()
    player.follow("#paste-open")
    player.wait_for_pegs(after(["d2-d4", "f3-d3", "e1-e3"]))
    assert player.marked("target") == set()


def test_with_a_pattern_open_a_pasted_position_has_no_goal(player):
    open_a_pattern(player)
    player.paste(CROSS_PICTURE)
    expect(player.page.locator(".reading")).to_have_count(2)
    expect(player.page.locator(".reading .target")).to_have_count(0)


def test_the_cross_set_up_by_hand_is_the_cross(player):
    player.copy_position(CROSS_PEGS)
    player.play_from_solver()
    expect(player.page.locator("#puzzle-name")).to_contain_text("Cross")
    player.play(*CROSS_WIN)
    assert player.solved == ["figure:cross"]


def test_a_position_that_was_won_before_is_ready_to_play_when_it_is_set_up_again(player):
    player.visit(link_to_game("english", CROSS_PEGS))
    player.wait_for_pegs(CROSS_PEGS)
    player.play(*CROSS_WIN)
    player.visit(link_to_game("english", naive.start()))
    player.copy_position(CROSS_PEGS)
    player.play_from_solver()
    player.wait_for_pegs(CROSS_PEGS)
    player.press("undo")
    assert player.status == "won"


def test_playing_a_position_whose_solution_was_shown_counts_as_help(player):
    player.ask_about_my_board(CROSS_PEGS)
    player.press("next", "step-back", "step-back")
    player.play_from_solver()
    player.wait_for_pegs(CROSS_PEGS)
    expect(player.button("hint")).to_be_visible()
    player.play_at_once(CROSS_WIN)
    assert player.stars == "★☆☆"
