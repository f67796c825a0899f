"""Setting a position up in the Solver."""

from playwright.sync_api import expect

from tests import naive


def test_the_french_centre_is_said_to_be_lost_and_winnable_starts_are_named(player):
    player.choose_board("french")
    player.press("fill")
    player.tap_holes("d4")
    player.wait_for_message("cannot be won")
    player.play_from_solver()
    player.wait_for_message("just 2 pegs. To win, begin with c1, d2, or d3 empty")
    assert player.pegs == set(naive.holes("french")) - {"d4"}
    player.play(player.hint())
    player.hint()
    player.wait_for_message("With this jump you can still finish with 2.")
    expect(player.button("back-to-mistake")).to_have_count(0)


def test_choosing_a_start_that_was_begun_says_so(player):
    player.play("d2-d4")
    player.copy_position(naive.start())
    player.play_from_solver()
    player.wait_for_message("here is your game")
    assert len(player.pegs) == 31


def test_a_start_with_no_jump_never_suggests_undo(player):
    player.open_solver()
    player.press("fill")
    player.play_from_solver()
    player.heard()
    for key in "hl":
        player.page.keyboard.press(key)
        assert player.heard() == ["No peg can jump in this position."]


def test_the_solver_answers_whether_a_position_can_be_won_and_plays_it(player):
    player.copy_position(set(naive.holes("english")) - {"d1", "d2", "d3"})
    player.use("verdict")
    player.press("copy-is-right")
    expect(player.heading).to_have_text("This cannot be won")
    player.wait_for_message("The best finish leaves 2 pegs.")
    player.press("done", "fill")
    player.use("play")
    player.wait_for_message("at least two pegs")
    player.tap_holes("c3", "d3")
    player.use("verdict")
    expect(player.message).to_have_text("This position can be won.")
    player.play_from_solver()
    player.reload()
    player.play("c3-e3")
    assert player.status == "won"


def test_the_solver_never_loses_a_position(player):
    player.open_solver()
    player.tap_holes("c3", "d3")
    player.choose_board("triangle")
    player.tap_holes("a1")
    player.choose_board("english")
    assert player.pegs == {"c3", "d3"}

    player.use("goal")
    player.tap_holes("d1")
    player.press("done")
    player.tap_holes("e4")
    player.go_to_play()
    in_play = player.pegs
    player.open_solver()
    assert player.pegs == {"c3", "d3", "e4"}
    player.use("from-game")
    assert player.pegs == in_play
    player.choose_board("triangle")
    assert player.pegs == {"a1"}


def test_undo_in_the_solver_brings_back_a_position_that_was_copied_peg_by_peg(player):
    copied = {"c1", "d1", "d3"}
    player.open_solver()
    player.tap_holes(*copied)
    # One button empties the board, and then fills it.
    for actions in (["fill"], ["fill", "fill"], ["surprise"], ["from-game"]):
        for action in actions:
            player.use(action)
            assert player.pegs != copied
        player.press(*["undo"] * len(actions))
        assert player.pegs == copied
    player.use("surprise")
    player.reload()
    assert player.pegs != copied
    player.page.keyboard.press("Control+z")
    assert player.pegs == copied
