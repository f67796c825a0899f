"""The course in the browser: its lessons, their help and their progress, the card and the guide."""

import re
from unittest.mock import ANY

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import COURSE, PHONE, PRACTICE, SMALLEST, stored_sample
from tests.content.test_lessons import STEPS, blocks_that_win, start_of
from tests.example_games import after
from tests.learn.examples import (
    OWN_PLAN,
    OWN_START,
    address_of,
    jumps_of_plan,
)

# The parts of a lesson that cannot be seen without scrolling.
BELOW_THE_FOLD = """() => [...document.querySelectorAll(`#board, #message, #stretches,
        .panel [id$=-buttons] > :not([data-action=skip], [data-action=step-through])`)]
    .filter((element) => element.getBoundingClientRect().bottom + scrollY > innerHeight + 1
        || element.getBoundingClientRect().right > innerWidth)
    .map((element) => element.textContent)"""


# Whether the message is cut off, so that a player would have to scroll it.
IS_CUT_OFF = """() => {
    const { scrollHeight, clientHeight } = document.querySelector("#message");
    return scrollHeight > clientHeight + 1;
}"""


def look(player):
    return player.status, player.page.evaluate(BELOW_THE_FOLD)


def answer(player, step):
    player.play("c1")
    assert look(player) == ("playing", [])
    player.play(step.fields.answers)


def draw_plan(player, step):
    player.draw(blocks_that_win(step.puzzle.id)[0])
    player.page.locator("#stretches button").last.click()
    player.press("earlier")
    assert look(player) == ("playing", [])
    player.check_plan()


def plan_and_play(player, step):
    player.play("c2")
    player.draw(*OWN_PLAN)
    assert (player.check_plan(), look(player)) == ("won", ("playing", []))
    player.press("play-plan")
    player.play_at_once(jumps_of_plan(OWN_START, OWN_PLAN))


def play(player, step):
    player.play_at_once(list(map(str, step.puzzle.solution)))


@pytest.mark.parametrize(
    ("id", "do_step", "leads_to"),
    [
        ("any-side-1", None, "any-side#2"),
        ("any-side-2", answer, "any-side#3"),
        ("any-side-4", play, "recovery#1"),
        ("keep-1", draw_plan, "keep#2"),
        ("your-start-2", plan_and_play, "par#1"),
        ("french-game-5", play, "card#1.french"),
    ],
)
def test_each_kind_of_step_is_done_on_the_smallest_phone(new_player, id, do_step, leads_to):
    player = new_player(SMALLEST).visit(address_of(id))
    assert (player.pegs, look(player)) == (start_of(id), ("playing", []))
    if do_step:
        do_step(player, STEPS[id])
        assert look(player) == ("won", [])
        expect(player.button("next")).to_be_focused()
    expect(player.page.locator("#steps [aria-current]")).to_contain_class("done")
    player.press("next")
    player.page.wait_for_url(re.compile(f"/learn/{leads_to}"))


def test_a_question_gives_its_rule_and_then_its_answer(new_player):
    player = new_player(PHONE).visit("/learn/corner")
    player.play("c2")
    player.wait_for_message("Not that one. Look outside the block")
    assert (player.marked("helper"), player.stored(COURSE)["done"]) == (set(), [])
    player.press("hint")
    player.wait_for_message("Choose c6.")
    player.hole("c6").press("Enter")
    assert (player.status, player.marked("helper")) == ("won", {"c6", "c4"})
    assert player.stored(COURSE)["done"] == ["corner-1"]
    expect(player.button("next")).to_be_focused()


@pytest.mark.parametrize("lesson", ["six", "from-corner"])
def test_with_large_french_text_all_fits_and_the_dots_take_a_finger(new_player, lesson):
    player = new_player(SMALLEST, locale="fr").visit(f"/learn/{lesson}")
    player.page.evaluate("document.documentElement.style.fontSize = '150%'")
    buttons = player.page.locator("#steps > *, .panel [id$=-buttons] > :visible").all()
    for box in (button.bounding_box() for button in buttons):
        assert min(box["width"], box["height"]) >= 44
        assert box["x"] + box["width"] <= 320
    assert player.page.evaluate("document.documentElement.scrollWidth") <= 320
    assert not player.page.evaluate(IS_CUT_OFF)


def test_a_losing_jump_is_explained_at_once_and_one_press_takes_it_back(new_player):
    player = new_player(PHONE).visit("/learn/stranded#3")
    start = player.pegs
    player.play("c3-c5")
    player.wait_for_message(
        "That jump leads to a dead end. Whatever you do now, a peg stays on a3."
    )
    assert player.marked("stranded") == {"a3"}
    assert "stays on a3" in player.heard()[-1]
    player.play("c5-e5")
    player.wait_for_message("Jump 1, c3 to c5, led to a dead end.")
    expect(player.page.locator(".panel .accent:visible")).to_have_text(["Undo"])
    player.press("undo")
    assert (player.pegs, player.marked("stranded")) == (start, set())
    player.wait_for_message("Rescue it first")


def test_help_comes_in_stages_and_the_arrow_is_for_one_jump(new_player):
    player = new_player().visit("/learn/six#4")
    block = {"c1", "d1", "e1", "c2", "d2", "e2"}

    def shown():
        arrows = player.page.locator("#board .arrow").count()
        return player.marked("block"), player.marked("helper"), arrows

    assert shown() == (set(), set(), 0)
    for words, marks in [
        ("Six: clear the top arm. A corner", (block, set(), 0)),
        ("The helper goes from f3 to d3", (block, {"f3", "d3"}, 0)),
        ("Try e1 to e3", (block, {"f3", "d3"}, 1)),
    ]:
        player.press("hint")
        player.wait_for_message(words)
        assert shown() == marks
    player.play(player.hint_shown())
    assert shown() == (block, {"f3", "d3"}, 0)


def test_from_memory_there_are_no_rings_help_or_undo_and_no_word_till_the_end(new_player):
    player = new_player().visit("/learn/memory#2")
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.play_at_once(known.SHORTEST_BLOCKED[:-1])
    player.play("d7")
    pegs = player.pegs
    for key in ("u", "h", "Control+z"):
        player.page.keyboard.press(key)
    assert (player.pegs, player.marked("movable"), player.marked("landing")) == (pegs, set(), set())
    expect(
        player.page.locator(":is([data-action=undo], [data-action=hint]):visible")
    ).to_have_count(0)
    player.wait_for_deferred_work()
    assert all("/api/move" in url for url in asked if "/api/" in url)
    player.play("d5")
    player.wait_for_message("was a slip.")
    player.press("restart")
    assert player.pegs == naive.start()


def test_a_lesson_keeps_its_place_and_any_step_can_be_skipped_or_reopened(new_player):
    player = new_player().visit("/learn/three")
    page, first = player.page, player.pegs
    player.play("b4-d4")
    begun = player.pegs
    player.reload()
    assert player.pegs == begun
    player.switch_language("fr")
    player.wait_for_message("assistant")
    assert player.pegs == begun
    player.press("restart")
    player.play("b4-d4", "c2-c4", "d4-b4")
    player.press("next", "skip")
    third = player.pegs
    page.get_by_role("button", name="Étape 1 sur 4, réussie").click()
    assert player.pegs == first != third

    page.get_by_role("link", name="Cours").click()
    expect(page.locator("[data-lesson=three]")).to_contain_text("1 sur 4")
    page.locator("[data-lesson=three]").click()
    player.wait_for_pegs({"c5", "d5", "e5", "c6"})


def test_a_lesson_that_the_browser_had_frozen_offers_the_game_played_since(new_player):
    frozen = new_player().visit("/learn/memory#1")
    frozen.another_tab().visit("/learn/memory#1").play_at_once(known.METHOD_JUMPS[:20])
    key = "peg-solitaire:lesson-game:step:memory-1"
    frozen.until(lambda: key in frozen.storage and frozen.stored(key)["played"] == 20)
    frozen.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    frozen.press("bring-back")
    frozen.wait_for_pegs(after(known.METHOD_JUMPS[:20]))


def test_back_to_an_earlier_address_of_a_lessons_game_opens_all_of_the_game(new_player):
    player = new_player().visit("/learn/memory#1")
    player.play_at_once(known.METHOD_JUMPS[:4])
    player.page.evaluate("location.search = '?lang=fr'")  # this adds to the history
    player.page.wait_for_selector("html[lang=fr] [data-status]")
    player.play_at_once(known.METHOD_JUMPS[4:20])
    player.page.evaluate("window.isLeft = true")
    player.page.go_back()
    player.page.wait_for_function("() => !window.isLeft")
    player.wait_for_pegs(after(known.METHOD_JUMPS[:20]))


def test_the_offer_to_bring_a_game_back_is_in_view_on_the_smallest_phone(new_player):
    player = new_player(SMALLEST).visit("/learn/memory#1")
    player.play_at_once(known.METHOD_JUMPS[:20])
    player.press("restart")
    expect(player.button("bring-back")).to_be_in_viewport(ratio=0.95)


def test_an_unfinished_step_stored_by_version_1_opens_and_is_in_no_list_of_games(new_player):
    stored = stored_sample("lesson-game-1.json")
    player = new_player().arrive_with(stored)
    player.open_view("games")
    expect(player.page.locator("#games-status")).to_have_text("No game is saved yet.")
    player.visit("/learn/memory").press("bring-back")
    assert player.pegs == after(known.METHOD_JUMPS[:6])


def test_back_closes_a_dialog_and_keeps_the_position(new_player):
    player = new_player().visit("/learn/three")
    player.press("more", "list")
    player.play("b4-d4")
    pegs = player.pegs
    player.press("more")
    player.page.go_back()
    player.page.wait_for_url("**#1.b4d4")
    assert player.pegs == pegs


def test_the_players_own_game_is_untouched(player):
    player.play("d2-d4")
    before = player.storage
    player.visit("/learn/memory#2").play_at_once(known.METHOD_JUMPS)
    player.wait_for_message("You won from memory")
    course = '{"version":1,"done":["memory-2"],"left":"memory-2"}'
    assert player.storage == before | {COURSE: course, PRACTICE: ANY}


def test_progress_stored_by_version_1_opens(new_player):
    player = new_player()
    player.arrive_with(stored_sample("course-1.json"))
    player.page.goto(f"{player.url}/learn")
    expect(player.page.locator("[data-lesson=jump]")).to_contain_text("Done")
    expect(player.page.locator("[data-lesson=home]")).to_contain_text("1 of 4 done")
    player.page.get_by_role("link", name="Go on").click()
    player.wait_for_message("from the left")


def test_with_storage_blocked_a_lesson_plays_and_says_so(new_player):
    player = new_player()
    player.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    player.visit("/learn/jump")
    expect(player.page.locator("#saved")).to_contain_text("progress is not being saved")
    player.play("c4-e4")
    player.press("next")
    player.wait_for_message("never diagonally")


def test_without_a_server_or_a_copy_help_still_follows_the_steps_own_solution(new_player):
    player = new_player().visit("/learn/stranded#3")
    player.expects_failed_requests = True
    player.page.route(re.compile("/api/|/book"), lambda route: route.abort())
    player.press("hint")
    assert player.hint() == "d3-b3"
    player.play("c3-c5")
    player.wait_for_message("cannot be reached")
    player.page.unroute_all()
    player.press("hint")
    player.wait_for_message("dead end")


def test_a_winner_of_release_1_0_0_is_no_newcomer(new_player):
    winner = new_player().arrive_with(
        {"peg-solitaire:settings": '{"version":1,"solved":["classic"]}'}
    )
    expect(winner.button("easy-start")).to_have_count(0)


def test_a_lesson_is_done_by_ear_and_keyboard(new_player):
    player = new_player().visit("/learn/six")
    page = player.page
    heard = " ".join(player.heard())
    assert "Step 1 of 4. A whole arm" in heard
    assert "Pegs on a3, b3, a4, b4, a5, b5, and c6." in heard
    assert "The helper goes from c6 to c4, and back." in heard
    expect(player.hole("a4")).to_have_accessible_name(re.compile("a4, peg, .*to clear"))
    page.keyboard.press("t")
    while "Well done" not in heard:
        page.keyboard.type("-".join(re.search(r"Try (\w+) to (\w+)", heard).groups()) + "\n")
        heard = " ".join(player.heard())
    expect(player.button("next")).to_be_focused()
    page.keyboard.press("Enter")
    assert "Step 2 of 4" in player.heard()[0]
    expect(page.locator("#typed, [data-hole]").and_(page.locator(":focus"))).to_have_count(1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_on_a_board_in_three_colours(new_player, scheme):
    player = new_player(SMALLEST, color_scheme=scheme)
    player.visit("/learn/colours#5").check_accessibility()


@pytest.mark.parametrize("locale", ["de", "fr"])  # these take the most room
def test_the_guide_is_short_and_a_diagram_opens_on_the_real_board(new_player, locale):
    player = new_player(PHONE, locale=locale)
    player.page.goto(f"{player.url}/guide")
    assert player.page.evaluate("document.body.scrollHeight") < 3500
    player.page.locator(".method-pictures .picture").nth(3).tap()
    player.wait_for_pegs(after(known.METHOD_JUMPS[:12]))
