"""Playing without sight, without a mouse, or without colour.

test_keyboard.py goes through each place by keys, and test_every_screen.py runs axe on every screen.
"""

import re

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import PHONE, SMALLEST
from tests.browser.tour import PLACES, go_by_header
from tests.example_games import after, link_to, with_checksum

EMPTY_PLAN = with_checksum("plan1.english.1fffeffff.").replace("/#", "/learn/planning#1/")
# A dialog, its page, and the buttons that open it there. Each page has its own use for the
# history, and a dialog that is opened from More takes that one's place.
DIALOGS = [
    ("share", "/", ["more", "share"]),
    ("settings", "/", ["settings"]),
    ("add-to-set", "/puzzles#sets", ["add-to-set"]),
    ("paste", "/solver", ["more", "paste"]),
    ("more", "/learn/planning", ["more"]),
]
every_dialog = pytest.mark.parametrize(
    ("name", "path", "actions"), DIALOGS, ids=[f"{name} at {path}" for name, path, _ in DIALOGS]
)


def arrive_at(player, path):
    player.page.goto(player.url + path)
    player.page.wait_for_selector("[data-status], [data-view]:visible, [data-screen]")


def test_the_board_is_a_labelled_grid_with_one_tab_stop(player):
    grid = player.page.get_by_role("grid", name="Board")
    expect(grid.get_by_role("row")).to_have_count(7)
    expect(grid.get_by_role("gridcell")).to_have_count(33)
    expect(grid.locator('[tabindex="0"]')).to_have_accessible_name("d4, empty")


def test_each_event_is_announced_once(player):
    player.hint()
    player.play("d2")
    player.heard()
    for keys, words in [
        (["Escape"], ["d2 put back."]),
        (["Enter"], ["d2 picked up. It can jump to d4."]),
        (["ArrowDown", "ArrowDown", "Enter"], ["d2 to d4. 31 pegs left."]),
        (["u"], ["Undid d2 to d4. 32 pegs left."]),
        (["u"], ["Nothing to undo."]),
        (["l"], ["4 legal jumps: d2 to d4, b4 to d4, f4 to d4, d6 to d4."]),
        (["y"], ["Redid d2 to d4. 31 pegs left."]),
    ]:
        for key in keys:
            player.page.keyboard.press(key)
        assert player.heard() == words
    player.play(*known.SHORTEST_BLOCKED[1:])
    assert sum("26 pegs left. No jump is left." in words for words in player.heard()) == 1
    assert player.page.locator("main [role=status], main [aria-live]").count() == 1


def test_the_same_answer_twice_differs_as_a_screen_reader_gets_it(player):
    texts = []
    for _ in range(3):
        player.page.keyboard.press("u")
        texts.append(player.page.inner_text("#announcer > :last-child"))
    assert {text.strip() for text in texts} == {"Nothing to undo."}
    assert texts[0] != texts[1] != texts[2]


def test_an_announcement_outlasts_one_that_follows_at_once_and_then_goes(player):
    texts = player.page.evaluate("""async () => {
        for (const at of ["d2", "d4"]) await document.querySelector(`[data-hole=${at}]`).click();
        return [...announcer.children].map((paragraph) => paragraph.textContent);
    }""")
    assert texts[-2:] == ["d2 picked up. It can jump to d4.", "d2 to d4. 31 pegs left."]
    expect(player.page.locator("#announcer")).to_have_text("d2 to d4. 31 pegs left.")


def test_only_the_first_hole_to_have_the_focus_explains_the_keys(player):
    player.hole("d4").focus()
    expect(player.hole("d4")).to_have_accessible_description(re.compile("^Arrow keys move"))
    player.page.keyboard.press("ArrowUp")
    for hole in ("d3", "d4"):
        expect(player.hole(hole)).to_have_accessible_description("")


def test_the_holes_are_cells_only_while_no_dialog_is_open(player):
    cells = player.page.locator("#board [role=gridcell]")
    player.press("settings")
    expect(cells).to_have_count(0)
    player.page.keyboard.press("Escape")
    expect(cells).to_have_count(33)


def test_a_package_that_is_asked_about_is_spoken_with_its_holes(player):
    player.hint()
    player.press("why-this")
    player.wait_for_message("tinted block")
    tinted = re.search(r"Three: clear (.*)", player.heard()[-1])[1]
    assert set(re.findall(r"\w\d", tinted)) == known.METHOD[0][1]


def test_a_lesson_says_what_to_do_last_and_explains_a_slip_once(player):
    player.visit("/learn/three").play("c4-a4")
    player.until(lambda: "dead end" in "".join(player.heard()))
    player.press("undo")
    assert player.heard() == ["Undid c4 to a4. 4 pegs left."]
    player.play("b4-d4", "c2-c4")
    assert re.fullmatch(r"c2 to c4\. It can jump again\..*Try d4 to b4\.", player.heard()[-1])


def test_the_focus_goes_to_the_board_when_its_message_is_replaced(player):
    player.hint()
    player.button("why-this").focus()
    player.page.keyboard.press("l")
    expect(player.page.locator("#board :focus")).to_have_count(1)


def test_jumps_can_be_typed_in_any_way(player):
    keyboard = player.page.keyboard
    keyboard.press("t")
    for text in ["f4-d4", "e6 e4", "G5E5", " d5 – f5 ", "ｂ５ to ｄ５"]:
        keyboard.insert_text(text)
        keyboard.press("Enter")
    assert player.pegs == after(known.BERGHOLT[:5])
    for text, words in [("hurry", "Type two holes"), ("b5-d5", "no peg at b5"), ("a1a3", "“a1”")]:
        keyboard.type(f"{text}\n")
        player.wait_for_message(words)
    assert len(player.pegs) == 27
    keyboard.type("c7-c5\nc4-c6\ne7-c7-c5\n")
    keyboard.press("Control+z")
    assert player.pegs == after(known.BERGHOLT[:8])


def test_several_moves_can_be_typed_at_once_and_a_finger_can_close_the_field(new_player):
    player = new_player(PHONE).visit()
    player.press("more", "type")
    player.page.keyboard.insert_text(known.BERGHOLT_MOVES)
    player.page.keyboard.press("Enter")
    assert player.pegs == {"d4"}
    player.press("stop-typing")
    expect(player.page.locator("#typed")).to_be_hidden()
    expect(player.page.locator("#board :focus")).to_have_count(1)


def test_control_home_and_end_go_to_the_first_and_last_holes(player):
    player.hole("d4").focus()
    for key, hole in [("Control+Home", "c1"), ("Control+End", "e7"), ("Home", "c7")]:
        player.page.keyboard.press(key)
        expect(player.hole(hole)).to_be_focused()
    grid = player.page.get_by_role("grid")
    expect(grid).to_have_attribute("aria-colcount", "7")
    player.pick("start:triangle")
    expect(grid).to_have_attribute("aria-colcount", "5")


def test_the_question_mark_lists_the_shortcuts_and_they_can_be_turned_off(player):
    player.play("d2-d4")
    player.page.keyboard.press("?")
    expect(player.page.locator("#shortcuts summary")).to_be_focused()
    expect(player.page.locator("#shortcuts kbd").first).to_be_in_viewport()
    player.page.get_by_role("switch", name="Single-key shortcuts").click()
    player.page.keyboard.press("Escape")
    player.page.keyboard.press("r")
    assert len(player.pegs) == 31


@every_dialog
def test_a_dialog_holds_the_focus_and_gives_it_back(new_player, name, path, actions):
    player = new_player()
    arrive_at(player, path)
    player.press(*actions)
    expect(player.page.locator(f"#{name} :focus")).to_have_count(1)
    for _ in range(20):
        player.page.keyboard.press("Tab")
        assert player.page.locator("main :focus, header :focus").count() == 0
    player.page.keyboard.press("Escape")
    expect(player.button(actions[0])).to_be_focused()


@every_dialog
def test_back_closes_a_dialog_and_otherwise_leaves_the_page(new_player, name, path, actions):
    player = new_player()
    player.page.goto(f"{player.url}/guide")
    arrive_at(player, path)
    page, opened = player.page, player.page.locator(f"#{name}[open]")
    address = player.url + {"/": link_to([]), "/learn/planning": EMPTY_PLAN}.get(path, path)
    for close in (page.go_back, lambda: page.keyboard.press("Escape")):
        player.press(*actions)
        opened.wait_for()
        close()
        expect(page.locator("dialog[open]")).to_have_count(0)
        assert page.url == address
    page.evaluate("history.back()")
    page.wait_for_url("**/guide")


def test_axe_finds_no_violation_in_the_wide_layout_of_any_place(player):
    for place in PLACES:
        go_by_header(player, place)
        player.check_accessibility()


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_jump_shows_at_once_and_moves_only_if_motion_is_welcome(new_player, motion, moves):
    page = new_player(reduced_motion=motion).visit().page
    shown, animations = page.evaluate("""() => {
        for (const hole of ["d2", "d4"]) document.querySelector(`[data-hole=${hole}]`).click();
        const landed = document.querySelector("[data-hole=d4][data-peg]");
        return [landed !== null, document.getAnimations().length];
    }""")
    assert (shown, animations > 0) == (True, moves)


@pytest.mark.parametrize("colours", ["none", "active"])
def test_every_state_of_a_hole_looks_different_in_grey(new_player, colours):
    player = new_player(forced_colors=colours).visit()
    player.page.evaluate("document.body.style.filter = 'grayscale(1)'")
    hole, looks = player.hole("d4"), set()
    states = ["", "full", "full movable", "full held", "landing", "landing ghost", "full captured"]
    marks = [("landing", verdict) for verdict in ("keeps", "worsens", "unsure")]
    for classes, verdict in [*((state, None) for state in states), *marks]:
        hole.evaluate(
            "(hole, [c, v]) => { hole.className = `hole ${c}`; if (v) hole.dataset.verdict = v }",
            [classes, verdict],
        )
        looks.add(hole.screenshot())
    assert len(looks) == len(states) + len(marks)


def test_in_forced_colours_an_empty_bar_and_a_miss_are_not_filled_in(new_player):
    player = new_player(forced_colors="active").visit("/practice")
    is_clear = "(each) => getComputedStyle(each).backgroundColor.endsWith(', 0)')"
    player.press("skip")
    assert player.page.locator("#results .missed").evaluate(is_clear)
    player.open_view()
    assert player.page.locator("progress:visible").first.evaluate(is_clear)


def test_a_dialog_leaves_nothing_stale_for_a_screen_reader_to_say_again(player):
    announcer = player.page.locator("#announcer")
    player.hint()
    expect(announcer).not_to_be_empty()
    player.press("more")
    player.page.keyboard.press("Escape")
    expect(announcer).to_be_empty()

    held = player.hold_back("**/api/analysis*")
    player.press("more", "coach")
    player.until(lambda: held)
    player.press("more")
    held[0].continue_()
    player.wait_for_message("You can still win.")
    player.page.keyboard.press("Escape")
    expect(announcer).to_be_empty()

    player.open_view("days")
    player.follow("#calendar [aria-current]")
    expect(announcer).to_contain_text("Daily puzzle")


def test_typed_jumps_stop_at_an_illegal_one_and_the_message_is_in_view(new_player):
    player = new_player(SMALLEST).visit()
    page, field = player.page, player.page.locator("#typed")
    player.press("more", "type")
    assert field.get_attribute("placeholder") in naive.moves("english", naive.start())
    page.keyboard.type("f4-d4 d7-d4 d2-d4\n")
    player.wait_for_message("Played f4 to d4. d7 to d4 cannot be played")
    expect(field).to_have_value("d7-d4 d2-d4")

    player.press("restart")
    player.play_at_once(known.SHORTEST_LOST)
    player.hint()
    page.locator("#saved").scroll_into_view_if_needed()
    field.fill("d7-d4")
    field.press("Enter")
    player.wait_for_message("cannot be played")
    for shown in (player.message, field):
        expect(shown).to_be_in_viewport(ratio=0.99)
