"""What the steps of the course say, mark and store."""

import re

import pytest

from app.content import lessons
from tests import known, naive
from tests.browser.player import COURSE, PRACTICE
from tests.content.test_lessons import (
    PLANS,
    PLANS_BEFORE_PLAY,
    STEPS,
    begun_in,
    blocks_that_win,
    start_of,
)
from tests.learn.examples import (
    OLD_JUMPS,
    OLD_START,
    OWN_PLAN,
    OWN_START,
    address_of,
    done,
    jumps_of_plan,
    stretches,
)


def do_step(player, step):
    fields, id = step.fields, step.puzzle.id
    if fields.kind == "point":
        player.play(next(hole for hole in naive.holes(fields.board) if hole not in fields.answers))
        assert player.status == "playing", id
        player.play(fields.answers.split()[0])
    elif fields.kind == "choose":
        player.play("c2").draw(*OWN_PLAN)
        assert player.check_plan() == "won"
        player.press("play-plan").play(*jumps_of_plan(OWN_START, OWN_PLAN))
    elif fields.kind == "plan":
        player.draw(*[block for block in blocks_that_win(id) if block not in begun_in(id)])
        if begun_in(id):
            player.move_last_block_earlier()
        player.check_plan()
    else:
        player.play(*map(str, step.puzzle.solution))


def test_the_whole_course_is_played_and_leads_to_a_card(player):
    address = "/learn/jump"
    for lesson in lessons():
        assert address == f"/learn/{lesson.id}"
        player.visit(address)
        for step in lesson.steps:
            id = step.puzzle.id
            assert (player.pegs, player.status) == (start_of(id), "playing"), id
            if step.fields.kind != "demonstration":
                do_step(player, step)
                assert player.status == "won", id
            assert done(player)[-1] == id
            address = player.press("next").address
    assert address.startswith("/learn/card#1.french.")
    own_plan = "peg-solitaire:drawn-plan:your-start-2:c2"
    assert set(player.storage) == {COURSE, PRACTICE, own_plan}
    learnt = {card["id"] for card in player.stored(PRACTICE)["refreshers"]}
    games = {"english:d4", "english:c1", "triangle:a1", "french:c1"}
    assert learnt == {"three", "six", "ell", "planning", *games}


def test_a_package_in_another_order_is_accepted_without_a_word(player):
    player.visit("/learn/six#2")
    player.play("e7-e5", "f5-d5")
    player.press("hint")
    assert "Six: clear the bottom arm. Try c7 to e7." in player.message
    assert "package-again" not in player.buttons
    player.play("c6-e6", "c7-e7", "e7-e5", "d5-f5")
    assert "Well done" in player.message
    assert player.stored(COURSE) == {"version": 1, "done": ["six-2"], "left": "six-2"}


def test_a_way_of_ones_own_gets_help_and_wins_but_is_not_praised_as_the_method(player):
    player.visit("/learn/opening#3")
    player.play(*known.METHOD_JUMPS[:6], "e3-e5")
    assert "You could still win another way." in player.message
    while player.status == "playing":
        for _ in range(3):
            player.press("hint")
        player.play(player.hint())
    assert "That was a way of your own." in player.message


def test_words_and_marks_follow_the_players_turn_of_the_method(player):
    player.visit("/learn/opening#3")
    player.play(*[naive.turned(jump, 2, mirrored=True) for jump in known.METHOD_JUMPS[:9]])
    assert "Six: clear the left arm." in player.message
    player.press("hint")
    assert "The helper goes from c2 to c4" in player.message


def test_captions_follow_any_right_order(player):
    player.visit("/learn/ell")
    player.play("d3-f3", "e1-e3", "e4-e2")
    assert "Play this end of the L, onto the bend." in player.message
    assert player.hint_shown() == "c1-e1"


def test_each_arrow_of_a_first_board_has_its_caption(player):
    player.visit("/learn/six")
    player.play("a5-c5", "a3-a5", "b3-b5")
    assert "What is left is a Three. Helper out." in player.message


def test_a_win_in_more_moves_than_par_says_so(player):
    player.visit("/learn/par#2")
    player.play("d3-f3", "d4-f4")
    assert "2 moves so far, par 2." in player.message
    player.play("f3-f5", "f5-d5")
    assert "Solved in 3 moves, but par is 2." in player.message


def test_an_early_mistake_is_given_no_made_up_reason(player):
    player.visit("/learn/your-start#2.d2d4")
    player.play(*known.SHORTEST_LOST[1:])
    assert player.message == "That jump leads to a dead end. Take it back, and try another way."


def test_before_packages_help_names_the_peg_then_the_jump(player):
    player.visit("/learn/home#2")
    player.press("hint")
    assert player.message == "Move the peg on c2."
    assert player.hint() == "c2-c4"


def test_a_wrong_tap_keeps_the_question_and_each_question_has_its_own_correction(player):
    player.visit("/learn/corner")
    corrections = set()
    for id, asked in [("corner-1", "helper"), ("corner-2", "corner"), ("corner-3", "corner")]:
        question = STEPS[id].fields.text
        assert re.search(f"Choose .*{asked}", question)
        assert player.play("d4").message.startswith(f"{question} Not that one. ")
        corrections.add(player.message.removeprefix(question))
        assert re.fullmatch(rf"{re.escape(question)} Choose \w\d\.", player.press("hint").message)
        player.press("skip")
    assert (len(corrections), done(player)) == (3, [])


def test_a_right_answer_that_the_course_does_not_teach_is_accepted(player):
    player.visit("/learn/corner#1").play("d3")
    assert "Yes!" in player.message
    assert "this course teaches uses c6" in player.message
    assert "corner-1" in player.stored(COURSE)["done"]


@pytest.mark.parametrize("address", ["#9", "#0", "#x.y", "#1.a1a3", "#1.d4b4zz", "#%"])
def test_an_address_that_names_no_position_opens_the_lessons_start(player, address):
    assert player.visit(f"/learn/three{address}").pegs == {"c2", "c3", "c4", "b4"}


def test_a_chosen_start_survives_a_reload_and_can_be_changed(player):
    player.visit("/learn/your-start#2")
    player.play("e5")
    player.press("choose-again")
    player.play("d1")
    player.reload()
    assert player.pegs == set(naive.holes("english")) - {"d1"}
    player.press("choose-again")
    assert player.pegs == set(naive.holes("english"))


def test_the_choice_of_another_start_can_be_cancelled_from_a_plan_and_from_its_game(player):
    assert "cancel" not in player.visit("/learn/your-start#2").buttons
    player.play("c2").draw(*OWN_PLAN)
    player.press("choose-again", "cancel")
    assert (stretches(player), player.check_plan()) == (list(map(set, OWN_PLAN)), "won")
    player.press("play-plan").play(*jumps_of_plan(OWN_START, OWN_PLAN[:1]))
    player.press("choose-again", "cancel")
    assert player.pegs == OWN_START - set(OWN_PLAN[0])
    assert player.marked("block") == set(OWN_PLAN[1])


WAYS_TO_LOSE_A_GAME = {
    "start again": lambda player, step: player.press("restart"),
    "its own dot": lambda player, step: player.open_step(step),
    "another step": lambda player, step: player.open_step(3 - step).open_step(step),
    "leaving": lambda player, step: player.visit(f"/learn/memory#{step}"),
}


@pytest.mark.parametrize("step", [1, 2])
def test_a_long_game_of_a_lesson_can_always_be_brought_back(player, step):
    player.visit(f"/learn/memory#{step}")
    player.play(*known.METHOD_JUMPS[:20])
    pegs = player.pegs
    for lose_game in WAYS_TO_LOSE_A_GAME.values():
        lose_game(player, step)
        assert player.pegs == naive.start()
        player.play("b4-d4")
        player.reload()
        player.press("bring-back")
        assert player.pegs == pegs


@pytest.mark.parametrize("id", PLANS)
def test_a_plan_step_is_done_only_once_its_blocks_are_in_the_order_that_wins(player, id):
    player.visit(address_of(id))
    blocks, begun = blocks_that_win(id), begun_in(id)
    assert (player.pegs, stretches(player)) == (start_of(id), begun)
    assert player.check_plan() != "won"
    swapped = [*blocks[:-2], blocks[-1], blocks[-2]]
    player.draw(*swapped[len(begun) :])
    assert player.check_plan() in ("lost", "no-helper")
    assert (stretches(player), player.status, done(player)) == (swapped, "playing", [])
    player.move_last_block_earlier()
    assert (stretches(player), done(player)) == (blocks, [])
    assert (player.check_plan(), player.status, done(player)) == ("won", "won", [id])
    assert player.message == STEPS[id].fields.won


@pytest.mark.parametrize("id", PLANS_BEFORE_PLAY)
def test_a_step_that_offers_to_draw_first_is_won_with_a_plan_or_without(player, id):
    player.visit(address_of(id))
    blocks = blocks_that_win(id)
    jumps = jumps_of_plan(start_of(id), blocks)
    player.press("draw-plan")
    player.draw(*blocks)
    assert (player.check_plan(), player.status, done(player)) == ("won", "playing", [])
    player.press("play-plan")
    assert (player.pegs, player.marked("block")) == (start_of(id), blocks[0])
    player.play(*jumps)
    assert (player.status, done(player)) == ("won", [id])

    player.arrive_with({COURSE: '{"version":1,"done":[]}'}).visit(address_of(id))
    assert "draw-plan" in player.buttons
    player.play(jumps[0])
    assert "draw-plan" not in player.buttons
    player.play(*jumps[1:])
    assert (player.status, done(player)) == ("won", [id])


def test_hint_in_an_own_start_is_about_the_plan_and_leads_to_one_that_wins(player):
    player.visit("/learn/your-start#2").play("c2")
    verdict, count = "fits", 0
    while verdict == "fits":
        player.press("hint")
        assert "Think about the" in player.message
        assert not player.marked("block")
        player.press("hint")
        assert "This fits your plan" in player.message
        player.press("add-block")
        verdict, count = player.check_plan(), count + 1
        assert len(stretches(player)) == count
    assert verdict == "won"
    player.press("play-plan")
    jumps = []
    while player.status == "playing":
        jumps.append(player.hint())
        player.play(jumps[-1])
    assert len(naive.play("english", OWN_START, jumps)) == 1


def test_an_address_of_an_own_start_from_release_1_2_0_opens_its_game_with_help(player):
    player.visit("/learn/your-start#2.d3d1b3d3c1c3e1c1e3e1g3e3")
    assert player.pegs == naive.play("english", OLD_START, OLD_JUMPS)
    for _ in OLD_JUMPS[1:]:
        player.press("undo")
    player.reload()
    assert player.pegs == naive.play("english", OLD_START, OLD_JUMPS[:1])
    player.press("hint")
    assert "L: clear" in player.message


def test_an_own_start_goes_from_choice_to_plan_to_game_with_a_reload_in_each(player):
    plan, jumps = list(map(set, OWN_PLAN)), jumps_of_plan(OWN_START, OWN_PLAN)
    player.visit("/learn/your-start#2")
    player.reload()
    assert player.pegs == set(naive.holes("english"))
    player.play("c2")
    player.reload()
    assert (player.pegs, stretches(player)) == (OWN_START, [])

    player.play(*OWN_PLAN[0])
    player.press("add-block")
    player.reload()
    assert (stretches(player), player.check_plan()) == (plan[:1], "fits")
    assert "play-plan" not in player.buttons
    player.draw(*OWN_PLAN[1:])
    assert player.check_plan() == "won"
    player.reload()
    assert (stretches(player), player.check_plan(), done(player)) == (plan, "won", [])

    player.press("play-plan")
    assert (player.pegs, player.marked("block")) == (OWN_START, plan[0])
    player.play(*jumps[:3])
    player.reload()
    assert (player.pegs, player.marked("block")) == (OWN_START - plan[0], plan[1])
    player.play(*jumps[3:])
    assert "You won from a start of your own!" in player.message
    assert done(player) == ["your-start-2"]
    assert [card["id"] for card in player.stored(PRACTICE)["refreshers"]] == ["planning"]
