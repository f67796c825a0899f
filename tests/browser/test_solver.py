"""The Solver: copying a board, checking the copy, a lost position, and the tools for study."""

import pytest
from playwright.sync_api import expect

from tests import naive
from tests.browser.player import PHONE
from tests.example_games import CROSS_PEGS, CROSS_WIN, after, code_of, lost_game, with_checksum

# A blocked classic position. Three jumps earlier it could have been won.
BLOCKED = frozenset(["e2", "a3", "c3", "b5", "e5", "c7"])
# This can be won, but no game from the usual start reaches it.
UNREACHED = frozenset(["c3", "d3", "e2"])
FIRST_RUNG = ["d3", "e3", "d4", "e4"]


@pytest.fixture
def solver(new_player):
    return new_player().visit_solver()


def link_with_goal(board, start, goal):
    return with_checksum(f"2.{board}.{code_of(board, start)}.{code_of(board, goal)}.")


def with_attribute(player, name):
    holes = player.page.locator(f"[data-hole][{name}]")
    return set(holes.evaluate_all("holes => holes.map((hole) => hole.dataset.hole)"))


def drag(player, *holes):
    """Drag through the middles of these holes in single leaps, by mouse or by finger."""
    first, *others = map(player.middle_of, holes)
    if player.touch:
        send = player.page.context.new_cdp_session(player.page).send
        touches = [
            ("touchStart", [first]),
            *(("touchMove", [at]) for at in others),
            ("touchEnd", []),
        ]
        for type, points in touches:
            send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points})
    else:
        player.page.mouse.move(**first)
        player.page.mouse.down()
        for at in others:
            player.page.mouse.move(**at)
        player.page.mouse.up()


def test_a_lost_board_with_one_mistake_in_its_copy_is_played_down_to_one_peg(new_player):
    player = new_player(PHONE).visit()
    player.open_solver()
    assert player.pegs == set()
    assert player.page.locator("main button:visible").count() == 5
    player.tap_holes(*BLOCKED - {"c7"})
    player.press("solve")
    player.wait_for_screen("check")
    assert "c7" in with_attribute(player, "data-suspect")
    player.tap_holes("c7")
    assert not with_attribute(player, "data-suspect")
    player.press("solve")
    player.wait_for_message("Put back 3 pegs")
    player.press("second-chance")

    # This is the wooden board. It is changed only as the screen says.
    wooden = BLOCKED
    for step in (1, 2, 3):
        expect(player.heading).to_have_text(f"Put back: {step} of 3")
        assert player.pegs == wooden
        assert not with_attribute(player, "data-hint")
        [moved] = player.marked("hole:has(.arrow)")
        [spare] = with_attribute(player, "data-badge")
        [line] = [line for line in naive.lines("english") if line[:2] == [moved, spare]]
        assert wooden & set(line) == {moved}
        wooden ^= set(line)
        player.press("next")
    while len(wooden) > 1:
        assert player.pegs == wooden
        wooden = naive.play("english", wooden, [player.hint_shown()])
        player.press("next")
    expect(player.heading).to_have_text("You won!")


def test_a_screen_reader_hears_each_hole_that_changes_and_the_button_to_press(solver):
    solver.choose_board("english")
    assert solver.heard() == ["English board. 0 pegs."]
    solver.ask_about_my_board(BLOCKED - {"c7"})
    solver.wait_for_screen("check")
    solver.heard()
    solver.tap_holes("c7")
    assert solver.heard() == ["c7, peg. 6 pegs. That hole is changed. Now ask again."]
    solver.press("solve")
    solver.wait_for_screen("lost")
    assert solver.heard()[-1].endswith("there is a way to win. Show me which")
    solver.press("why")
    expect(solver.button("second-chance")).to_have_text("Put back 3 pegs")
    expect(solver.button("why")).to_be_focused()


def test_a_drag_paints_or_erases_and_is_undone_as_one_change(anyone):
    anyone.open_solver()
    drag(anyone, "a3", "g3", "g5")
    painted = {f"{column}3" for column in "abcdefg"} | {"g4", "g5"}
    anyone.wait_for_pegs(painted)
    drag(anyone, "c3", "e5", "g5")
    anyone.wait_for_pegs(painted - {"c3", "g5"})
    anyone.press("undo")
    assert anyone.pegs == painted
    drag(anyone, "c5", "e7")
    anyone.wait_for_pegs(painted | {"c5", "d6", "e7"})
    anyone.press("undo", "undo")
    assert anyone.pegs == set()


def test_in_play_too_the_tap_after_a_quick_drag_counts(new_player):
    player = new_player(PHONE).visit()
    for _ in range(3):
        drag(player, "d2", "d3", "d4")
        player.wait_for_pegs(after(["d2-d4"]))
        player.press("undo")
        assert player.pegs == naive.start()


def test_a_shaky_press_changes_one_hole(solver):
    at, width = solver.middle_of("d4"), solver.hole("d4").bounding_box()["width"]
    solver.page.mouse.move(at["x"] + 0.3 * width, at["y"])
    solver.page.mouse.down()
    solver.page.mouse.move(at["x"] + 0.55 * width, at["y"])
    solver.page.mouse.up()
    assert solver.pegs == {"d4"}


def test_the_position_and_its_goal_turn_and_mirror_and_undo_takes_each_back(solver):
    solver.copy_position(BLOCKED)
    solver.use("goal")
    solver.tap_holes("c1")
    solver.press("done")
    shown = [(BLOCKED, {"c1"})]
    for action, how in [("turn", (1, False)), ("turn", (1, False)), ("mirror", (0, True))]:
        solver.use(action)
        shown.append(tuple({naive.turned(hole, *how) for hole in holes} for holes in shown[-1]))
        assert (solver.pegs, solver.marked("target")) == shown[-1]
    for before in shown[-2::-1]:
        solver.press("undo")
        assert (solver.pegs, solver.marked("target")) == before


def test_one_press_says_that_the_copy_is_right_and_it_is_not_asked_again(solver):
    solver.ask_about_my_board(UNREACHED)
    solver.press("copy-is-right")
    assert len(naive.play("english", UNREACHED, solver.follow_to_the_end())) == 1
    solver.page.go_back()
    solver.wait_for_screen("pegs")
    solver.reload()
    solver.press("solve")
    solver.wait_for_screen("follow")


def test_what_was_not_copied_by_hand_and_the_games_own_starts_are_never_doubted(solver):
    checks = []
    solver.page.on("request", lambda request: "suspects" in request.url and checks.append(request))

    def solve_and_return():
        solver.press("solve")
        solver.wait_for_screen("follow")
        assert not solver.page.locator("select:visible").count()
        solver.press("step-back")

    solver.paste("  ...\n  ..X\n..XX...\n.......\n.......\n  ...\n  ...")
    solver.page.click("#paste-open")
    solver.wait_for_pegs(UNREACHED)
    solver.use("turn")
    solve_and_return()
    solver.use("surprise")
    solve_and_return()
    rung = [naive.turned(hole, 1) for hole in FIRST_RUNG]
    for pegs in (set(naive.holes("english")) - {"c1"}, CROSS_PEGS, rung):
        solver.copy_position(pegs)
        solve_and_return()
    assert not checks


def test_the_best_finish_is_the_other_choice_in_a_lost_position(solver):
    pegs = after(lost_game(5)[:-4])
    best = naive.best("english", pegs)
    assert best > 1
    solver.ask_about_my_board(pegs)
    expect(solver.button("best-finish")).to_have_text(f"Finish with {best} pegs")
    solver.press("best-finish")
    assert len(naive.play("english", pegs, solver.follow_to_the_end())) == best
    expect(solver.message).to_have_text(f"{best} pegs left.")
    solver.page.go_back()
    expect(solver.button("second-chance")).to_be_visible()


def test_a_copy_with_two_mistakes_and_no_second_chance_is_still_doubted(solver):
    solver.ask_about_my_board(["c1", "a4", "d4", "g3"])
    solver.wait_for_screen("lost")
    solver.wait_for_message("No game from the usual start gets here, so check your copy.")
    solver.press("from-start")
    assert len(after(solver.follow_to_the_end())) == 1


def test_a_goal_that_is_out_of_reach_can_be_dropped_for_a_plain_win(solver):
    solver.copy_position(CROSS_PEGS)
    solver.use("goal")
    solver.tap_holes("c1")
    solver.press("done", "solve", "without-goal")
    assert len(naive.play("english", CROSS_PEGS, solver.follow_to_the_end())) == 1


def test_the_offer_to_put_pegs_back_still_reads_well_under_the_reason(solver):
    solver.ask_about_my_board(BLOCKED)
    solver.press("why")
    expect(solver.page.locator("#board :is(.stranded, [data-colour])").first).to_be_visible()
    expect(solver.button("second-chance")).to_have_text("Put back 3 pegs")


def test_an_answer_that_comes_after_a_change_is_dropped(solver):
    solver.expects_failed_requests = True
    held = solver.hold_back("**/api/solution*")
    solver.ask_about_my_board(CROSS_PEGS)
    solver.wait_for_message("thinking")
    solver.tap_holes("a4")
    held[0].continue_()
    solver.wait_for_deferred_work()
    expect(solver.message).to_have_text("Tap a hole to add or remove a peg.")
    assert solver.pegs == CROSS_PEGS | {"a4"}


def test_after_playing_the_solver_shows_that_game_and_the_copy_is_one_press_away(player):
    player.copy_position(BLOCKED)
    player.go_to_play()
    player.open_solver()
    assert player.pegs == BLOCKED

    player.pick("start:triangle")
    player.play("a3-a1")
    game = player.pegs
    player.open_solver()
    assert player.pegs == game
    player.press("my-copy")
    assert player.pegs == BLOCKED
    player.go_to_play()
    player.open_solver()
    assert player.pegs == BLOCKED
    player.press("from-game")
    assert player.pegs == game


def test_one_switch_marks_every_legal_jump_with_its_verdict(solver):
    def expect_verdicts(pegs):
        legal = naive.moves("english", pegs)
        keeps = {
            j
            for j, then in legal.items()
            if naive.best("english", then) == naive.best("english", pegs)
        }
        expect(solver.page.locator(".judged-jump")).to_have_count(len(legal))
        expect(solver.page.locator(".judged-jump[data-verdict=keeps]")).to_have_count(len(keeps))
        for jump in legal:
            origin, landing = jump.split("-")
            verdict = "keeps the result" if jump in keeps else "makes the result worse"
            assert f"{landing} ({verdict})" in solver.hole(origin).get_attribute("aria-label")

    solver.copy_position(CROSS_PEGS)
    solver.use("judge")
    expect_verdicts(CROSS_PEGS)
    solver.tap_holes("c4")
    expect_verdicts(CROSS_PEGS | {"c4"})
    solver.press("judge")
    expect(solver.page.locator(".judged-jump")).to_have_count(0)


def test_the_goal_tool_marks_the_holes_that_the_last_peg_can_end_on(solver):
    pegs = naive.play("english", CROSS_PEGS, CROSS_WIN[:1])
    solver.copy_position(pegs)
    solver.use("goal")
    solver.wait_for_message("The last peg can end on any")
    ends = {hole for end in naive.endings("english", pegs) if len(end) == 1 for hole in end}
    assert with_attribute(solver, "data-badge") == ends
    solver.tap_holes(last := min(ends))
    solver.press("done", "solve")
    assert naive.play("english", pegs, solver.follow_to_the_end()) == {last}
