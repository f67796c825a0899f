"""Each of the four places is reached from the first screen, and used, by keys alone."""

import re

import pytest
from playwright.sync_api import expect

from tests import naive
from tests.example_games import CROSS_PEGS

MOST_TAB_STOPS = 40
SHOWS_FOCUS = """() => [null, "::before", "::after"].some((part) =>
    getComputedStyle(document.activeElement, part).outlineStyle !== "none")"""


def focused_name(page):
    return page.evaluate("document.activeElement.ariaLabel ?? ''")


def tab_to(page, selector):
    """Press Tab until the focus is on an element that matches, where it must be seen."""
    page.wait_for_selector(f"{selector}:visible")
    for _ in range(MOST_TAB_STOPS):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            assert page.evaluate(SHOWS_FOCUS), selector
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab did not lead to {selector}")


def enter(page, *selectors):
    for selector in selectors:
        tab_to(page, selector)
        page.keyboard.press("Enter")


def walk_to(page, hole):
    """Move the focus to a hole with the arrow keys, guided only by what a screen reader says."""
    for _ in range(14):
        here = focused_name(page)[:2]
        if here == hole:
            return
        if here[1] != hole[1]:
            page.keyboard.press("ArrowDown" if here[1] < hole[1] else "ArrowUp")
        else:
            page.keyboard.press("ArrowRight" if here[0] < hole[0] else "ArrowLeft")
    pytest.fail(f"the arrows did not lead to {hole}")


def enter_holes(page, holes):
    tab_to(page, "[role=gridcell]")
    for hole in holes:
        walk_to(page, hole)
        page.keyboard.press("Enter")


@pytest.mark.parametrize("puzzle", ["classic", "start:triangle"])
def test_a_whole_game_is_won_by_keys_names_and_announcements_alone(player, puzzle):
    page = player.page
    if puzzle != "classic":
        player.pick(puzzle)
    tab_to(page, "[role=gridcell]")
    heard = ""
    while "Solved!" not in heard:
        page.keyboard.press("h")
        page.wait_for_function("() => heard.at(-1)?.includes('still win with')", polling=10)
        origin, landing = re.search(r"(\w\d) to (\w\d)", player.heard()[-1]).groups()
        walk_to(page, origin)
        assert re.fullmatch(f"{origin}, peg, can jump to .*{landing}.*", focused_name(page))
        page.keyboard.press("Enter")
        walk_to(page, landing)
        assert focused_name(page).startswith(f"{landing}, empty, {origin} can land here")
        page.keyboard.press("Space")
        heard = " ".join(player.heard())
    assert len(player.pegs) == 1


def test_a_shape_and_a_start_are_chosen_in_puzzles(player):
    page = player.page
    enter(page, "[data-place=puzzles]", "[href='#shapes']", "[data-puzzle='figure:cross']")
    player.wait_for_pegs(CROSS_PEGS)
    enter(page, "[data-place=puzzles]", "[href='#boards']", "[data-board=triangle]")
    enter_holes(page, ["b3", "c5"])
    enter(page, "#start-play")
    player.wait_for_pegs(set(naive.holes("triangle")) - {"b3"})
    assert player.marked("target") == {"c5"}


def test_a_lesson_is_begun_from_learn_and_its_first_step_is_done(player):
    page = player.page
    enter(page, "[data-place=learn]", "#onward")
    player.wait_for_pegs({"c4", "d4"})
    enter_holes(page, ["c4", "e4"])
    enter(page, "[data-action=next]")
    player.wait_for_pegs({"d3", "d4", "e5"})


def test_a_board_is_copied_into_the_solver_and_its_solution_is_followed(player):
    page = player.page
    enter(page, "[data-place=solver]")
    player.wait_for_screen("pegs")
    enter_holes(page, sorted(CROSS_PEGS))
    enter(page, "[data-action=solve]")
    pegs = CROSS_PEGS
    while len(pegs) > 1:
        pegs = naive.play("english", pegs, [player.hint_shown()])
        page.keyboard.press("Space")
        player.wait_for_pegs(pegs)
    enter(page, "[data-action=copy-another]")
    player.wait_for_screen("pegs")


def test_in_the_solver_the_settings_list_none_of_the_games_letters(new_player):
    player = new_player().visit_solver()
    enter(player.page, "[data-action=settings]", "#shortcuts summary")
    keys = player.page.locator("#shortcuts kbd")
    expect(keys.filter(has_text="Ctrl+Z")).to_be_visible()
    expect(keys.filter(has_text=re.compile("^[A-Z?]$"))).to_have_count(0)
