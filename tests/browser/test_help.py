"""Each way of getting an answer, against the rule in static/js/core/help.js.

A game has had help once the coach has shown a jump from one of its positions, or has judged a
position that its jumps led to.
"""

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import PRACTICE
from tests.browser.test_backup import RELEASED_BACKUP, choose_file
from tests.browser.test_practice import LOST, best_line, mistakes_in
from tests.browser.test_sets import CROSS, print_set
from tests.browser.test_wins import shared_result
from tests.example_games import CROSS_PEGS, CROSS_WIN, after, link_to_game, link_to_set, lost_game

WITH_HELP, WITHOUT_HELP = "1", "2"  # the stars of CROSS_WIN, which is one move over par
CROSS_LOSS = lost_game(4, start=CROSS_PEGS)


@pytest.fixture
def cross(new_player):
    return new_player().visit(link_to_game("english", CROSS_PEGS))


def stars_after(player, jumps):
    player.play_at_once(jumps)
    return player.page.get_attribute("[data-stars]", "data-stars")


def hint(player):
    player.hint()


def coach(player):
    player.press("more", "coach")
    player.wait_for_message("You can still win")
    player.press("more", "coach")


def review(player):
    player.press("more", "review")
    player.wait_for_message("No mistake so far")
    player.press("close-review")


def solution(player):
    player.press("more", "solution", "leave-solution")


def ask_solver(player, question):
    player.open_solver()
    player.use("from-game")
    player.use(question)


def solvers_verdict(player):
    ask_solver(player, "verdict")
    player.wait_for_message("can be won")
    player.go_to_play()


def solvers_jump(player):
    ask_solver(player, "solve")
    player.hint_shown()
    player.go_to_play()


def add_to_set(player):
    player.press("more", "add-to-set")
    player.click_button("Create")


@pytest.mark.parametrize(
    ("ask", "at_the_start", "after_a_jump"),
    [
        (hint, WITH_HELP, WITH_HELP),
        (coach, WITH_HELP, WITH_HELP),
        (solution, WITH_HELP, WITH_HELP),
        (solvers_jump, WITH_HELP, WITH_HELP),
        (review, WITHOUT_HELP, WITH_HELP),
        (solvers_verdict, WITHOUT_HELP, WITH_HELP),
        (add_to_set, WITHOUT_HELP, WITHOUT_HELP),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_a_question_is_help_unless_it_only_judges_the_start(cross, ask, at_the_start, after_a_jump):
    ask(cross)
    assert stars_after(cross, CROSS_WIN) == at_the_start
    cross.press("restart")
    cross.play(CROSS_WIN[0])
    ask(cross)
    cross.reload()
    assert stars_after(cross, CROSS_WIN[1:]) == after_a_jump
    cross.press("restart")
    assert stars_after(cross, CROSS_WIN) == WITHOUT_HELP


def test_the_review_of_a_loss_helps_the_win_that_follows(cross):
    cross.play_at_once(CROSS_LOSS)
    cross.press("review", "close-review")
    expect(cross.button("undo")).to_be_visible()
    while cross.pegs != CROSS_PEGS:
        cross.press("undo")
    assert stars_after(cross, CROSS_WIN) == WITH_HELP


@pytest.mark.parametrize(("start", "stars"), [(1, WITH_HELP), (0, WITHOUT_HELP)])
def test_a_second_chance_is_help_if_it_judges_a_position_that_the_game_led_to(cross, start, stars):
    jumps = [CROSS_WIN[0], "d4-d6"]
    pegs = naive.play("english", CROSS_PEGS, jumps[:start])
    reply = {"start": sorted(pegs), "jumps": jumps[start:], "solution": CROSS_WIN[start:]}
    cross.page.route("**/api/second-chance*", lambda route: route.fulfill(json=reply))
    cross.play_at_once(jumps)
    cross.press("second-chance", "my-game", "undo")
    assert stars_after(cross, CROSS_WIN[1:]) == stars


def test_a_question_that_gets_no_answer_is_no_help(cross):
    cross.expects_failed_requests = True
    refusal = {"error": {"code": "malformed", "message": "Refused."}}
    cross.page.route("**/api/solution?*", lambda route: route.fulfill(status=422, json=refusal))
    cross.press("hint")
    cross.wait_for_message("Refused.")
    assert stars_after(cross, CROSS_WIN) == WITHOUT_HELP


def test_the_solvers_jump_helps_a_puzzle_that_is_opened_later_but_no_other(player):
    player.play(known.BERGHOLT[0])
    player.ask_about_my_board(CROSS_PEGS)
    player.hint_shown()
    player.go_to_play()
    assert stars_after(player, known.BERGHOLT[1:]) == WITHOUT_HELP
    player.pick("figure:cross")
    assert stars_after(player, CROSS_WIN) == WITH_HELP


def test_printing_answers_helps_every_puzzle_of_the_set_and_says_so_first(new_player):
    player = new_player().visit(link_to_set("t", "english", "3", CROSS))
    player.press("show-set")
    expect(player.page.get_by_text("counts as help")).to_be_in_viewport()
    player.go_to_play()
    print_set(player)
    player.go_to_play()
    player.play_at_once(["c1-e1"])
    # One jump is within par, so the only star that is missing is the one for a win without help.
    expect(player.page.locator("#stars i")).to_have_text(["★", "☆", "★"])
    player.press("next")
    player.wait_for_pegs(CROSS_PEGS)
    assert stars_after(player, CROSS_WIN) == WITH_HELP
    player.press("restart")
    player.reload()
    assert stars_after(player, CROSS_WIN) == WITHOUT_HELP


def test_the_solvers_answer_helps_a_saved_game_that_is_not_open(cross):
    cross.play(CROSS_WIN[0])
    pegs = cross.pegs
    cross.pick("classic")
    cross.ask_about_my_board(pegs)
    cross.hint_shown()
    cross.pick("figure:cross")
    assert stars_after(cross, CROSS_WIN[1:]) == WITH_HELP
    cross.press("restart")
    assert stars_after(cross, CROSS_WIN) == WITHOUT_HELP


def test_a_solution_of_a_copy_of_the_position_helps_the_game_that_was_copied(cross):
    cross.play(CROSS_WIN[0])
    cross.open_solver()
    cross.play_from_solver()
    solution(cross)
    cross.pick("figure:cross")
    assert stars_after(cross, CROSS_WIN[1:]) == WITH_HELP


def test_restart_does_not_cancel_printed_answers_before_they_are_used(cross):
    cross.play_at_once(CROSS_LOSS)
    cross.visit(link_to_set("t", "english", CROSS))
    cross.page.locator("[data-action=show-set]:not([hidden])").wait_for(state="attached")
    cross.press("more")
    print_set(cross)
    cross.go_to_play()
    cross.press("restart")
    assert stars_after(cross, CROSS_WIN) == WITH_HELP


def test_practice_is_no_help_to_a_game_that_comes_to_its_positions_later(cross):
    cross.play(CROSS_WIN[0], "d4-d6")
    cross.until(lambda: PRACTICE in cross.storage and cross.stored(PRACTICE)["mistakes"])
    cross.visit("/practice").visit().press("restart")
    cross.play(CROSS_WIN[0], "d4-d6")
    cross.press("undo")
    assert stars_after(cross, CROSS_WIN[1:]) == WITHOUT_HELP


@pytest.mark.parametrize("restarts", [False, True])
def test_practising_a_mistake_helps_its_own_game_but_not_the_next(player, restarts):
    player.play_at_once(LOST)
    player.until(lambda: PRACTICE in player.storage and player.stored(PRACTICE)["mistakes"])
    if restarts:
        player.press("restart")
    player.visit("/practice").wait_for_pegs(mistakes_in(LOST)[-1][0])
    player.visit()
    if restarts:
        assert stars_after(player, known.BERGHOLT) == WITHOUT_HELP
        return
    assert shared_result(player)[1].endswith("without help.")
    while player.pegs != mistakes_in(LOST)[-1][0]:
        player.press("undo")
    player.play_at_once(best_line(player.pegs))
    assert shared_result(player)[1].endswith("with help.")


@pytest.mark.parametrize("open_puzzle", ["classic", "start:triangle:"])
def test_a_restored_coach_does_not_help_a_game_that_is_begun(player, open_puzzle):
    player.play_at_once(known.BERGHOLT[:2])
    player.pick(open_puzzle)
    player.open_view("progress")
    choose_file(player, RELEASED_BACKUP.encode())
    player.press("restore")
    player.go_to_play()
    player.pick("classic")
    assert (player.pegs, player.is_coached) == (after(known.BERGHOLT[:2]), False)
    assert stars_after(player, known.BERGHOLT[2:]) == WITHOUT_HELP


def test_taking_back_a_restart_brings_back_the_target_and_the_result_without_help(player):
    jumps = lost_game(7)
    player.play_at_once(jumps)
    player.review()
    player.go_to_last_moment()
    player.press("retry")
    player.wait_for_message("From here you can finish with")
    score = player.score
    player.press("restart")
    player.reload()
    assert player.pegs == naive.start()
    player.press("undo")
    assert (player.score, "Target" in score) == (score, True)
    while player.status == "playing":
        player.press("redo")
    assert shared_result(player)[1] == "7 pegs left, without help."
