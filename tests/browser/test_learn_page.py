"""Learn's own page, the steps in which a plan is drawn, and the panel that every step has."""

import json
import re

import pytest
from playwright.sync_api import expect

from app.content import lessons
from tests import known, naive
from tests.browser.player import COURSE, DESKTOP, PHONE, PRACTICE
from tests.browser.test_plans import open_solution
from tests.content.test_lessons import (
    STEPS,
    blocks_that_win,
    start_of,
)
from tests.example_games import after
from tests.learn.examples import (
    OLD_JUMPS,
    OLD_START,
    OWN_PLAN,
    OWN_START,
    address_of,
    done,
    jumps_of_plan,
    stretches,
    with_course,
)

OWN_JUMPS = jumps_of_plan(OWN_START, OWN_PLAN)

# A game from a start of the player's own, as release 1.2.0 stored it.
OLD_SAVE = {
    "version": 1,
    "game": {"board": "english", "start": OLD_START, "jumps": OLD_JUMPS},
    "played": 6,
    "unaided": True,
    "replaced": None,
    "time": 1799080310426,
}


def open_learn(player):
    player.page.goto(f"{player.url}/learn")
    expect(player.page.locator("#onward small")).not_to_be_empty()


def go_on(player):
    open_learn(player)
    player.follow("#onward")


def unfinished(player, name):
    return player.page.locator("#unfinished").get_by_role("link", name=name)


@pytest.fixture
def planner(new_player):
    """A player who has chosen a start in "Your own start"."""
    player = new_player().visit("/learn/your-start#2")
    player.play("c2")
    return player


def begin_own_game(player, count):
    player.draw(*OWN_PLAN)
    assert player.check_plan() == "won"
    player.press("play-plan")
    player.play_at_once(OWN_JUMPS[:count])


def test_back_leads_from_an_own_game_to_its_plan_and_the_game_can_be_brought_back(planner):
    begin_own_game(planner, 9)
    planner.page.go_back()
    expect(planner.button("check")).to_be_visible()
    assert (stretches(planner), planner.check_plan()) == (list(map(set, OWN_PLAN)), "won")
    planner.press("play-plan", "bring-back")
    assert planner.pegs == naive.play("english", OWN_START, OWN_JUMPS[:9])


def test_a_game_from_an_own_start_that_release_1_2_0_stored_is_found_and_won(new_player):
    player = new_player().arrive_with(
        {
            COURSE: '{"version":1,"done":[]}',
            "peg-solitaire:lesson-game:step:your-start-2:d1": json.dumps(OLD_SAVE),
        }
    )
    open_learn(player)
    player.follow(unfinished(player, "Your own start English board · d1 empty"))
    assert player.pegs == naive.play("english", OLD_START, OLD_JUMPS)
    for _ in OLD_JUMPS[1:]:
        player.press_at_once("undo")
    rest = ["c1 c2 c3 c4 d1 e1", "c5 d5 e5", "a3 a4 a5 b3 b4 b5", "c6 c7 d6 d7 e6 e7"]
    rest += ["f3 f4 f5 g3 g4 g5", "e2 e3 e4"]
    player.play_at_once(jumps_of_plan(player.pegs, map(str.split, rest)))
    assert (player.status, done(player)) == ("won", ["your-start-2"])


def test_own_starts_are_found_again_from_learn_by_their_empty_holes_until_they_are_won(planner):
    begin_own_game(planner, 4)
    planner.use("choose-again")
    planner.play("d4")
    planner.draw(known.METHOD[0][1])
    planner.visit("/learn/three")
    open_learn(planner)
    expect(planner.page.locator("#unfinished a")).to_have_count(2)
    planner.follow(unfinished(planner, "Your own start English board · d4 empty"))
    assert (planner.pegs, stretches(planner)) == (naive.start(), [known.METHOD[0][1]])
    open_learn(planner)
    planner.follow(unfinished(planner, "Your own start English board · c2 empty"))
    assert planner.pegs == naive.play("english", OWN_START, OWN_JUMPS[:4])
    assert planner.marked("block") == set(OWN_PLAN[1])
    open_learn(planner)
    expect(planner.page.locator("#onward")).to_contain_text("c2 empty")
    planner.follow("#onward")
    planner.play_at_once(OWN_JUMPS[4:])
    open_learn(planner)
    expect(planner.page.locator("#unfinished a")).to_have_text([re.compile("d4 empty")])


def test_a_plans_lesson_is_found_again_from_learn_by_its_start_and_its_outline(player):
    open_solution(player, "english")
    player.press("more")
    player.page.click("#learn-plan")
    player.wait_for_message("from its end")
    player.play_at_once(known.METHOD_JUMPS[24:])
    player.press("next")
    played = len(naive.start()) - len(player.pegs)
    player.play(known.METHOD_JUMPS[played])
    pegs = after(known.METHOD_JUMPS[: played + 1])
    go_on(player)
    assert player.pegs == pegs
    player.visit("/learn/three")
    open_learn(player)
    name = "Learn a plan English board · d4 empty · 3, 3, 6, 6, 6, L, home"
    player.follow(unfinished(player, name))
    assert player.pegs == pegs
    expect(player.page.locator("#steps [aria-current]")).to_have_text("2")


def open_parts(player):
    return player.page.locator(".part").evaluate_all("parts => parts.map(({open}) => open)")


def test_learn_has_one_way_on_and_only_the_present_part_is_open(new_player):
    player = new_player(PHONE)
    page = player.page
    open_learn(player)
    expect(page.locator("main .accent:visible")).to_have_text(["Begin 1. A jump"])
    assert open_parts(player) == [True, False, False]
    expect(page.locator("#unfinished:visible, [data-action=ask-to-reset]:visible")).to_have_count(0)
    ways_on = page.locator("#practice, #planning, #guide").all()
    assert [way.get_attribute("href") for way in ways_on] == [
        "/practice",
        "/learn/planning",
        "/guide",
    ]

    page.locator(".part summary").last.tap()
    player.follow("[data-lesson=triangle]")
    open_learn(player)
    expect(page.locator("main .accent:visible")).to_have_text(["Go on 25. Slanted jumps"])
    expect(page.locator("#onward")).to_be_in_viewport()
    expect(page.locator("[data-lesson][aria-current]")).to_contain_text("Slanted jumps")
    assert open_parts(player) == [False, False, True]
    player.follow("#onward")
    assert player.pegs == start_of("triangle-1")


def test_when_the_course_is_done_go_on_leads_to_practice(new_player):
    player = with_course(new_player(), *STEPS)
    open_learn(player)
    left = player.page.locator("[data-lesson]:not(.done), .part[open], #unfinished a")
    expect(left).to_have_count(0)
    expect(player.page.locator("#onward")).to_have_attribute("href", "/practice")


def test_go_on_leads_to_the_step_that_was_left_or_to_the_next_if_that_was_won(new_player):
    player = new_player().visit("/learn/six")
    player.press("skip")
    player.play("e7-e5")
    go_on(player)
    assert player.pegs == naive.play("english", start_of("six-2"), ["e7-e5"])
    player.play_at_once(["f5-d5", "c7-e7", "c6-e6", "e7-e5", "d5-f5"])
    go_on(player)
    assert (player.pegs, done(player)) == (start_of("six-3"), ["six-2"])

    first = blocks_that_win("keep-3")[0]
    player.visit(address_of("keep-3")).draw(first)
    go_on(player)
    assert (player.pegs, stretches(player)) == (start_of("keep-3"), [first])


def test_a_reset_asks_first_and_then_forgets_the_course_but_no_other_game_or_plan(player):
    page = player.page
    player.play("d2-d4")
    player.visit("/learn/planning").draw(known.METHOD[0][1])
    player.visit("/learn/memory#1").play_at_once(known.METHOD_JUMPS)
    player.visit("/learn/your-start#2").play("c2")
    begin_own_game(player, 4)
    open_learn(player)
    before = player.storage
    assert player.stored(PRACTICE)["refreshers"]
    player.press("ask-to-reset")
    player.check_accessibility()
    player.click_button("Cancel")
    assert (player.storage, open_parts(player)) == (before, [False, True, False])

    player.press("ask-to-reset", "reset")
    expect(page.locator("#onward")).to_have_text("Begin 1. A jump")
    expect(page.locator("#onward")).to_be_focused()
    expect(page.locator("#unfinished a")).to_have_text(["Plan your game English board · d4 empty"])
    assert open_parts(player) == [True, False, False]
    assert (done(player), player.stored(PRACTICE)["refreshers"]) == ([], [])
    assert not [key for key in player.storage if "your-start" in key]
    assert player.visit().pegs == after(["d2-d4"])


@pytest.mark.parametrize(
    "lesson",
    [lesson for lesson in lessons() if lesson.steps[-1].fields.kind == "memory"],
    ids=lambda lesson: lesson.id,
)
def test_a_whole_games_lesson_says_its_plan_as_its_card_does(new_player, lesson):
    rehearsal, memory = lesson.steps[-2:]
    *jumps, last = map(str, memory.puzzle.solution)
    player = new_player().visit(f"{address_of(memory.puzzle.id)}.{''.join(jumps).replace('-', '')}")
    said = [rehearsal.fields.text, player.message.inner_text()]
    player.play(last)
    player.page.locator(".panel").get_by_text("Print the plan").locator("visible=true").click()
    expect(player.page.locator("#parts .board")).to_have_count(len(jumps) + 1)
    outline = player.page.text_content("h1")
    assert [text.partition("Remember: ")[2] for text in said] == [f"{outline}."] * 2
    assert "3" not in lesson.summary or lesson.summary.endswith(f": {outline}.")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_undo_redo_hint_and_more_stand_where_they_do_in_the_game(new_player, device):
    player = new_player(device).visit()

    def places():
        boxes = (player.button(name).bounding_box() for name in ("undo", "redo", "hint", "more"))
        return [box[side] for box in boxes for side in ("x", "y", "width", "height")]

    player.play("d2-d4")
    in_game = places()
    for path in ("/learn/three", "/learn/corner", "/learn/opening#3", "/practice"):
        player.visit(path).button("hint").wait_for()
        assert places() == pytest.approx(in_game, abs=1), path
