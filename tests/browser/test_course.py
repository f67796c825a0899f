"""The course in the browser: its lessons, their help and their progress, the card and the guide."""

import re
from unittest.mock import ANY

import pytest
from playwright.sync_api import expect

from app.content import lessons
from app.web.language import LANGUAGES
from tests import known, naive, naive_packages
from tests.browser.player import COURSE, PHONE, PRACTICE, SMALLEST, stored_sample
from tests.content.test_lessons import begun_in, blocks_that_win
from tests.example_games import after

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


# A plan for the start with c2 empty, which no lesson shows. Two holes stand for a single jump.
OWN_START = frozenset(naive.holes("english")) - {"c2"}
OWN_PLAN = [
    holes.split()
    for holes in (
        *("a3 b3 c3", "a4 b4 c4 d2 d3 d4", "c1 d1 e1 e2 e3 e4", "d5 e5 f5 g3 g4 g5"),
        *("a5 b5 c5", "f3 f5", "c6 c7 d6 d7 e6 e7"),
    )
]


def jumps_of_plan(pegs, plan):
    """The jumps with which the naive engine plays a plan."""
    jumps = []
    for holes in plan:
        ways = naive_packages.playable("english", naive.play("english", pegs, jumps))
        by_block = {way.block: way.jumps for way in ways}
        jumps += ["-".join(holes)] if len(holes) == 2 else by_block[frozenset(holes)]
    return jumps


def move_last_block_earlier(player):
    player.page.locator("#stretches button").last.click()
    player.press_at_once("earlier")


def do_step(player, step):
    """Do what a step asks, after a wrong answer where it asks a question."""
    fields, holes = step.fields, naive.holes(step.fields.board)
    if fields.kind == "point":
        player.play_at_once([next(hole for hole in holes if hole not in fields.answers)])
        assert (player.status, player.page.evaluate(BELOW_THE_FOLD)) == ("playing", [])
        player.play_at_once([fields.answers.split()[0]])
    elif fields.kind == "choose":
        player.play_at_once(["c2"])
        player.draw(*OWN_PLAN)
        assert (player.check_plan(), player.page.evaluate(BELOW_THE_FOLD)) == ("won", [])
        player.press("play-plan")
        player.play_at_once(jumps_of_plan(OWN_START, OWN_PLAN))
    elif fields.kind == "plan":
        begun = begun_in(step.puzzle.id)
        player.draw(*[block for block in blocks_that_win(step.puzzle.id) if block not in begun])
        if begun:
            move_last_block_earlier(player)
        assert player.page.evaluate(BELOW_THE_FOLD) == []
        assert player.check_plan() == "won"
    else:
        player.play_at_once(list(map(str, step.puzzle.solution)))


@pytest.mark.parametrize("locale", LANGUAGES)
def test_the_whole_course_is_played_on_the_smallest_phone_and_leads_to_a_card(new_player, locale):
    player = new_player(SMALLEST, locale=locale)
    page = player.page

    def look():
        return player.status, page.evaluate(BELOW_THE_FOLD)

    page.goto(f"{player.url}/learn")
    page.locator("[data-lesson]").first.tap()
    for lesson in lessons():
        page.wait_for_url(re.compile(f"/learn/{lesson.id}#1(/.+)?$"))
        for step in lesson.steps:
            player.wait_for_pegs(step.puzzle.game.start.pegs)
            assert look() == ("playing", []), step.puzzle.id
            if step.fields.kind != "demonstration":
                do_step(player, step)
                assert look() == ("won", []), step.puzzle.id
            expect(page.locator("#steps [aria-current]")).to_contain_class("done")
            player.press("next")
    expect(page.locator("#parts .board")).to_have_count(35)
    page.goto(f"{player.url}/learn")
    expect(page.locator("[data-lesson]:not(.done), .part[open], #unfinished a")).to_have_count(0)
    expect(page.locator("#onward")).to_have_attribute("href", re.compile("/practice$"))
    own_plan = "peg-solitaire:drawn-plan:your-start-2:c2"
    assert set(player.storage) == {COURSE, PRACTICE, own_plan, "peg-solitaire:settings"}
    learnt = {card["id"] for card in player.stored(PRACTICE)["refreshers"]}
    games = {"english:d4", "english:c1", "triangle:a1", "french:c1"}
    assert learnt == {"three", "six", "ell", "planning", *games}


def test_a_package_in_another_order_is_accepted_without_a_word(new_player):
    player = new_player().visit("/learn/six#2")
    player.play("e7-e5", "f5-d5")
    player.press("hint")
    player.wait_for_message("Six: clear the bottom arm. Try c7 to e7.")
    expect(player.button("package-again")).to_have_count(0)
    player.play("c6-e6", "c7-e7", "e7-e5", "d5-f5")
    player.wait_for_message("Well done")
    assert player.stored(COURSE) == {"version": 1, "done": ["six-2"], "left": "six-2"}


def test_a_way_of_ones_own_gets_help_and_wins_but_is_not_praised_as_the_method(new_player):
    player = new_player().visit("/learn/opening#3")
    player.play_at_once([*known.METHOD_JUMPS[:6], "e3-e5"])
    player.wait_for_message("You could still win another way.")
    while player.status == "playing":
        for _ in range(3):
            player.press_at_once("hint")
        player.play_at_once([player.hint_at_once()])
    player.wait_for_message("That was a way of your own.")


def test_words_and_marks_follow_the_players_turn_of_the_method(new_player):
    player = new_player().visit("/learn/opening#3")
    player.play_at_once([naive.turned(jump, 2, mirrored=True) for jump in known.METHOD_JUMPS[:9]])
    player.wait_for_message("Six: clear the left arm.")
    player.press("hint")
    player.wait_for_message("The helper goes from c2 to c4")


def test_captions_follow_any_right_order(new_player):
    player = new_player().visit("/learn/ell")
    player.play("d3-f3", "e1-e3", "e4-e2")
    player.wait_for_message("Play this end of the L, onto the bend.")
    assert player.hint_shown() == "c1-e1"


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


def test_a_chosen_start_survives_a_reload_and_can_be_changed(new_player):
    player = new_player().visit("/learn/your-start#2")
    player.play("e5")
    player.press("choose-again")
    player.play("d1")
    player.reload()
    assert player.pegs == set(naive.holes("english")) - {"d1"}
    player.press("choose-again")
    assert player.pegs == set(naive.holes("english"))


def test_a_win_in_more_moves_than_par_says_so(new_player):
    player = new_player().visit("/learn/par#2")
    player.play("d3-f3", "d4-f4")
    player.wait_for_message("2 moves so far, par 2.")
    player.play("f3-f5", "f5-d5")
    player.wait_for_message("Solved in 3 moves, but par is 2.")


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


def test_each_arrow_of_a_first_board_has_its_caption(new_player):
    player = new_player().visit("/learn/six")
    player.play("a5-c5", "a3-a5", "b3-b5")
    player.wait_for_message("What is left is a Three. Helper out.")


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


def test_an_early_mistake_is_given_no_made_up_reason(new_player):
    player = new_player().visit("/learn/your-start#2.d2d4")
    with player.page.expect_response("**/api/explain*"):
        player.play(*known.SHORTEST_LOST[1:])
    expect(player.message).to_have_text(
        "That jump leads to a dead end. Take it back, and try another way."
    )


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


def test_before_packages_help_names_the_peg_then_the_jump(new_player):
    player = new_player().visit("/learn/home#2")
    player.press("hint")
    expect(player.message).to_have_text("Move the peg on c2.")
    assert player.hint() == "c2-c4"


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


WAYS_TO_LOSE_A_GAME = {
    "start again": lambda player, step: player.press("restart"),
    "its own dot": lambda player, step: player.page.click("#steps [aria-current]"),
    "another step": lambda player, step: [
        player.page.click(f"#steps :nth-child({n})") for n in (3 - step, step)
    ],
    "leaving": lambda player, step: player.visit().visit(f"/learn/memory#{step}"),
}


@pytest.mark.parametrize("step", [1, 2])
def test_a_long_game_of_a_lesson_can_always_be_brought_back(new_player, step):
    player = new_player().visit(f"/learn/memory#{step}")
    player.play_at_once(known.METHOD_JUMPS[:20])
    pegs = player.pegs
    for lose_game in WAYS_TO_LOSE_A_GAME.values():
        lose_game(player, step)
        player.wait_for_pegs(naive.start())
        player.play("b4-d4")
        player.reload()
        player.press("bring-back")
        assert player.pegs == pegs


def test_a_stray_jump_in_another_tab_does_not_erase_a_lessons_long_game(new_player):
    first = new_player().visit("/learn/memory#1")
    second = first.another_tab().visit("/learn/memory#1")
    first.play_at_once(known.METHOD_JUMPS[:20])
    second.play("b4-d4")
    expect(second.button("bring-back")).to_be_visible()
    second.reload()
    second.press("bring-back")
    assert second.pegs == after(known.METHOD_JUMPS[:20])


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


@pytest.mark.parametrize("address", ["#9", "#0", "#x.y", "#1.a1a3", "#1.d4b4zz", "#%"])
def test_an_address_that_names_no_position_opens_the_lessons_start(new_player, address):
    assert new_player().visit(f"/learn/three{address}").pegs == {"c2", "c3", "c4", "b4"}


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
def test_axe_finds_nothing_on_the_courses_pages(new_player, scheme):
    player = new_player(SMALLEST, color_scheme=scheme)
    steps = ("jump#1.c4e4", "three", "colours#5", "corner", "six#2.c7c5", "french-game", "plan")
    for path in ("/learn", "/learn/card", *(f"/learn/{step}" for step in steps)):
        player.page.goto(player.url + path, wait_until="networkidle")
        player.check_accessibility()
        assert player.page.evaluate("document.documentElement.scrollWidth") <= 320


@pytest.mark.parametrize("locale", LANGUAGES)
def test_the_guide_is_short_and_a_diagram_opens_on_the_real_board(new_player, locale):
    player = new_player(PHONE, locale=locale)
    player.page.goto(f"{player.url}/guide")
    assert player.page.evaluate("document.body.scrollHeight") < 3500
    player.page.locator(".method-pictures .picture").nth(3).tap()
    player.wait_for_pegs(after(known.METHOD_JUMPS[:12]))


def test_a_right_answer_that_the_course_does_not_teach_is_accepted(player):
    player.visit("/learn/corner#1").hole("d3").click()
    player.wait_for_message("Yes!")
    player.wait_for_message("this course teaches uses c6")
    assert "corner-1" in player.stored(COURSE)["done"]
