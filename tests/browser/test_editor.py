"""Setting a position up in the Solver's editor."""

from playwright.sync_api import expect

from tests import naive


def test_the_french_centre_is_said_to_be_lost_and_winnable_starts_are_named(player):
    player.choose_start()
    player.page.select_option("#editor-boards", "french")
    player.click_in_editor("d4")
    expect(player.page.locator("#editor-status")).to_contain_text("cannot be won")
    player.play_from_editor()
    player.wait_for_message("just 2 pegs. To win, begin with c1, d2, or d3 empty")
    assert player.pegs == set(naive.holes("french")) - {"d4"}
    player.play(player.hint())
    player.hint()
    player.wait_for_message("With this jump you can still finish with 2.")
    expect(player.button("back-to-mistake")).to_have_count(0)


def test_choosing_a_start_that_was_begun_says_so(player):
    player.play("d2-d4")
    player.choose_start()
    player.play_from_editor()
    player.wait_for_message("here is your game")
    assert len(player.pegs) == 31


def test_a_start_with_no_jump_never_suggests_undo(player):
    player.open_solver()
    player.click_button("Fill the board")
    player.play_from_editor()
    player.heard()
    for key in "hl":
        player.page.keyboard.press(key)
        assert player.heard() == ["No peg can jump in this position."]


def test_the_editor_answers_whether_a_position_can_be_won_and_plays_it(player):
    status = player.page.locator("#editor-status")
    player.open_solver()
    player.click_in_editor("d4", "d1", "d2", "d3")
    player.click_button("Can it be won?")
    expect(status).to_contain_text("cannot be won: the best is 2 pegs")
    player.click_button("Empty the board")
    player.click_button("Play from here")
    expect(status).to_contain_text("at least two pegs")
    player.click_in_editor("c3", "d3")
    player.click_button("Can it be won?")
    expect(status).to_have_text("This position can be won.")
    player.play_from_editor()
    player.reload()
    player.play("c3-e3")
    assert player.status == "won"


def test_the_editor_never_loses_a_position(player):
    page = player.page
    player.open_solver()
    player.click_button("Empty the board")
    player.click_in_editor("c3", "d3")
    page.select_option("#editor-boards", "triangle")
    player.click_in_editor("a1")
    page.select_option("#editor-boards", "english")
    assert player.pegs_in_editor == {"c3", "d3"}

    page.get_by_label("One empty hole").check()
    player.click_in_editor("d1")
    page.get_by_label("Pegs anywhere").check()
    player.click_in_editor("e4")
    player.go_to_play()
    in_play = player.pegs
    player.open_solver()
    assert player.pegs_in_editor == {"c3", "d3", "e4"}
    player.click_button("From my game")
    assert player.pegs_in_editor == in_play


def test_undo_in_the_editor_brings_back_a_position_that_was_copied_peg_by_peg(player):
    copied = {"c1", "d1", "d3"}
    player.open_solver()
    player.click_button("Empty the board")
    player.click_in_editor(*copied)
    for button in ("Empty the board", "Fill the board", "Surprise me", "From my game"):
        player.click_button(button)
        assert player.pegs_in_editor != copied
        player.page.click("#editor-undo")
        assert player.pegs_in_editor == copied
    player.click_button("Surprise me")
    player.page.reload()
    player.open_solver()
    assert player.pegs_in_editor != copied
    player.page.keyboard.press("Control+z")
    assert player.pegs_in_editor == copied
