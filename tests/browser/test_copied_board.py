"""A position copied from a wooden board gets the right goal and name, and is never lost."""

from playwright.sync_api import expect

from tests import naive
from tests.example_games import CROSS_PEGS, CROSS_PICTURE, CROSS_WIN, after


def open_a_pattern(player):
    player.paste_and_open("Empty: d4\nGoal: c3 e3 c5 e5", is_position=True)
    player.wait_for_message("each of the 4 marked holes")


def test_a_copied_board_has_no_goal_until_one_is_chosen(player):
    page, marked = player.page, player.page.locator("#editor-board .target")
    open_a_pattern(player)
    player.open_solver()
    page.click("#editor-board [data-at=d1]")
    player.go_to_play()
    player.ask_about_my_board(CROSS_PEGS)
    expect(page.locator("#editor-status")).to_contain_text("You can still win.")
    expect(marked).to_have_count(0)

    page.get_by_role("radio", name="Goal").check()
    page.click("#editor-board [data-at=d4]")
    player.go_to_play()
    player.open_solver()
    expect(marked).to_have_count(1)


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
    player.ask_about_my_board(CROSS_PEGS)
    player.play_from_editor()
    expect(player.page.locator("#puzzle-name")).to_contain_text("Cross")
    player.play(*CROSS_WIN)
    assert player.solved == ["figure:cross"]


def test_a_position_that_was_won_before_is_ready_to_play_when_it_is_set_up_again(player):
    player.pick("figure:cross")
    player.wait_for_pegs(CROSS_PEGS)
    player.play(*CROSS_WIN)
    player.pick("classic")
    player.ask_about_my_board(CROSS_PEGS)
    player.play_from_editor()
    player.wait_for_pegs(CROSS_PEGS)
    player.press("undo")
    assert player.status == "won"


def watch_solution_of(player, pegs):
    player.ask_about_my_board(pegs)
    player.click_button("See the solution")
    player.wait_for_message("A way to win.")


def test_back_leads_from_the_solution_to_the_editor_and_a_reload_keeps_the_pegs(player):
    watch_solution_of(player, CROSS_PEGS)
    player.page.go_back()
    player.page.wait_for_selector("#editor-board .hole")
    assert player.pegs_in_editor == CROSS_PEGS
    player.page.go_back()
    player.wait_for_pegs(naive.start())
    player.reload()
    player.open_solver()
    assert player.pegs_in_editor == CROSS_PEGS


def test_the_solution_offers_to_play_its_position_and_that_counts_as_help(player):
    watch_solution_of(player, CROSS_PEGS)
    player.press("step-on", "play-position")
    player.wait_for_pegs(CROSS_PEGS)
    expect(player.button("hint")).to_be_visible()
    player.play_at_once(CROSS_WIN)
    assert player.stars == "★☆☆"
