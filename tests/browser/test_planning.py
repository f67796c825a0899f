"""The planning board: drawing a plan, its check, its hints, and what becomes of it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import BLOCK_STORAGE, DESKTOP, PHONE, stored_sample
from tests.browser.test_solver import drag
from tests.known import FIXTURES
from tests.learn.examples import (
    LOSING_THREE,
    METHOD,
    draw,
    drawn,
)
from tests.naive_plans import path_of


@pytest.fixture
def planner(new_player):
    return new_player().visit("/learn/planning")


def ask_twice_for_hint(player):
    """Return what the two presses say."""
    said = [player.message.inner_text()]
    for _ in range(2):
        player.press_at_once("hint")
        expect(player.message).not_to_have_text(re.compile(f"{re.escape(said[-1])}$|thinking"))
        said.append(player.message.inner_text())
    return said[1:]


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "finger"])
def test_blocks_are_marked_by_presses_and_by_drags_and_are_numbered(new_player, device):
    player = new_player(device).visit("/learn/planning")
    assert player.pegs == naive.start()
    player.tap_holes("c2", "c3", "d2", "c4", "d2")
    player.press("add-block")
    drag(player, "c5", "e5")
    player.press("add-block")
    drag(player, "a3", "a5", "b5", "b3", "c3")
    player.press("add-block")
    assert drawn(player) == METHOD[:3]
    badges = player.page.locator("[data-badge]").evaluate_all(
        "all => all.map(({dataset}) => [Number(dataset.badge), dataset.hole])"
    )
    assert sorted(n for n, hole in badges if hole in METHOD[n - 1]) == [1, 2, 3]
    expect(player.page.locator(".patch")).to_have_count(3)
    expect(player.hole("d5")).to_have_accessible_name("d5, cleared by block 2")
    assert player.score == "Plan your game 20 pegs in no block"


def test_a_block_is_drawn_and_checked_by_keys_and_every_press_is_heard(planner):
    keys = planner.page.keyboard
    planner.hole("c2").focus()
    planner.heard()
    for key in ["Enter", "ArrowDown", "Space", "ArrowDown", "Enter"]:
        keys.press(key)
    assert planner.heard()[-1] == (
        "Marked: c2, c3, and c4. That is a Three. The helper goes from b4 to d4, and back."
    )
    keys.press("Tab")
    keys.press("Enter")
    assert planner.heard() == ["Added block 1, Three, c2, c3, and c4."]
    expect(planner.hole("c4")).to_be_focused()
    keys.press("ArrowDown")
    keys.press("Enter")
    keys.press("Tab")
    expect(planner.button("add-block")).to_be_focused()
    keys.press("Escape")
    keys.press("k")
    planner.wait_for_message("It works so far.")
    assert planner.heard()[-1] == planner.message.inner_text()


def test_the_first_three_keeps_the_win_and_its_mirror_image_then_loses_it(planner):
    draw(planner, METHOD[0])
    assert planner.check_plan() == "fits"
    draw(planner, LOSING_THREE)
    expect(planner.page.locator("[data-plan]")).to_have_count(0)
    draw(planner, METHOD[2])
    assert planner.check_plan() == "lost"
    planner.wait_for_message("After block 2, no win is left.")
    assert planner.pegs == naive.start() - METHOD[0] - LOSING_THREE
    expect(planner.hole("e2").locator(".patch.faulty")).to_have_count(1)


def test_a_hole_that_is_marked_or_has_the_focus_does_not_lift_its_block_over_the_others(planner):
    draw(planner, *METHOD[:2])
    planner.tap_holes("a5", "c5")
    planner.page.keyboard.press("ArrowUp")
    lifted = """holes => holes.filter((hole) => getComputedStyle(hole).zIndex !== "auto").length"""
    assert planner.marked("held") == {"a5", "c5"}
    assert planner.page.locator("[data-hole]").evaluate_all(lifted) == 0


def test_a_drag_that_passes_beside_the_middle_peg_marks_it_too(planner):
    top, middle = planner.middle_of("c1"), planner.middle_of("c2")
    width, mouse = middle["y"] - top["y"], planner.page.mouse
    mouse.move(**top)
    mouse.down()
    for down in (0, 2):
        mouse.move(top["x"] - 0.55 * width, top["y"] + 0.75 * down * width)
    mouse.move(**planner.middle_of("c3"))
    mouse.up()
    assert planner.marked("held") == {"c1", "c2", "c3"}


def test_without_the_coach_nothing_is_said_that_is_not_proved(planner):
    planner.expects_failed_requests = True
    for pattern in ("**/api/**", "**/book"):
        planner.page.route(pattern, lambda route: route.abort())
    draw(planner, METHOD[0], LOSING_THREE)
    assert planner.check_plan() == "unsure"
    planner.wait_for_message("no win in blocks is left. The coach cannot tell")
    planner.page.unroute("**/api/**")
    planner.press("check")
    expect(planner.page.locator("[data-plan=lost]")).to_be_visible()


def test_stepping_through_shows_the_board_after_each_block_and_back_leaves_it(planner):
    draw(planner, *METHOD)
    planner.press("step-through")
    pegs = naive.start()
    for block in METHOD:
        pegs -= block
        assert planner.pegs == pegs
        planner.button("step-on").evaluate("button => button.click()")
    expect(planner.button("step-on")).to_be_disabled()
    planner.page.go_back()
    planner.wait_for_pegs(naive.start())
    assert drawn(planner) == METHOD


@pytest.mark.parametrize("has_hint", [True, False])
def test_a_hint_counts_as_help_in_a_game_of_that_start_but_a_check_does_not(planner, has_hint):
    draw(planner, METHOD[0])
    planner.check_plan()
    if has_hint:
        ask_twice_for_hint(planner)
    planner.go_to_play()
    planner.play("d2-d4")
    assert planner.stored().get("unaided", False) is not has_hint


def test_a_plan_that_wins_can_be_printed_learnt_and_played(planner):
    draw(planner, *METHOD)
    assert planner.check_plan() == "won"
    expect(planner.button("play-plan")).to_be_focused()
    tab = planner.another_tab()
    for link, heading in [("plan-card", "3, 3, 6, 6, 6, L, home"), ("learn-plan", "Learn a plan")]:
        tab.page.goto(planner.page.locator(f"#{link}").evaluate("link => link.href"))
        expect(tab.page.locator("h1")).to_have_text(heading)
    planner.press("play-plan")
    assert planner.marked("block") == METHOD[0]
    planner.play_at_once(known.METHOD_JUMPS[:6])
    planner.reload()
    assert planner.marked("block") == METHOD[2]
    planner.play_at_once(known.METHOD_JUMPS[6:])
    assert planner.status == "won"
    assert planner.stored("peg-solitaire:course")["done"] == []
    planner.page.goto(f"{planner.url}/learn")
    expect(planner.page.locator("#unfinished li > a > span > b")).to_have_text(["Learn a plan"])
    planner.follow("#planning")
    assert drawn(planner) == METHOD


def test_a_start_is_chosen_on_any_board_and_each_keeps_its_plan(planner):
    draw(planner, METHOD[0])
    planner.use("choose-again")
    planner.page.select_option("#board-choice", "triangle")
    planner.press("cancel")
    assert drawn(planner) == METHOD[:1]
    planner.use("choose-again")
    planner.page.select_option("#board-choice", "french")
    planner.tap_holes("d4")
    planner.wait_for_message("This start cannot be won.")
    planner.tap_holes("c1")
    assert (planner.pegs, drawn(planner)) == (set(naive.holes("french")) - {"c1"}, [])
    planner.play("e1-c1")
    planner.press("add-block")
    planner.page.click("[data-place=learn]")
    planner.follow("#planning")
    assert drawn(planner) == ["e1-c1"]
    planner.visit("/learn/planning")
    assert drawn(planner) == METHOD[:1]


def test_a_position_comes_from_the_solver(new_player):
    player, pegs = new_player().visit_solver(), {"c2", "c3", "c4", "b4"}
    player.copy_position(pegs)
    player.press("more")
    player.follow("#plan-it")
    assert player.pegs == pegs
    draw(player, METHOD[0])
    assert player.check_plan() == "won"


def test_an_unfinished_plan_lasts_through_a_reload_even_with_storage_blocked(new_player):
    player, plan = new_player(), ["d2-d4", frozenset(["d4", "d5", "d6"])]
    player.page.add_init_script(BLOCK_STORAGE)
    draw(player.visit("/learn/planning"), *plan)
    player.reload()
    assert drawn(player) == plan
    player.press("undo")
    assert drawn(player) == plan[:1]


def test_a_link_carries_a_plan_and_does_not_replace_the_players_own(planner, new_player):
    draw(planner, *METHOD[:2])
    planner.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    planner.use("copy-link")
    planner.wait_for_message("Copied.")
    link = planner.page.evaluate("navigator.clipboard.readText()").removeprefix(planner.url)
    assert link == path_of("english", naive.start(), METHOD[:2])
    friend = new_player().visit("/learn/planning")
    draw(friend, LOSING_THREE)
    friend.visit("/").visit(link)
    assert drawn(friend) == METHOD[:2]
    friend.press("undo")
    assert drawn(friend) == [LOSING_THREE]


def test_the_samples_of_version_1_open(new_player):
    plan = ["d3-d1", frozenset(["c1", "d1", "e1", "c2", "c3", "c4"])]
    player = new_player().arrive_with(stored_sample("drawn-plan-1.json"))
    player.page.click("[data-place=learn]")
    player.follow("#onward")
    assert (player.score, drawn(player)) == ("21. Your own start", plan)
    player.visit("/learn/planning#/" + (FIXTURES / "plan-link-1.txt").read_text("utf-8").strip())
    assert drawn(player) == plan


def test_a_plan_that_a_backup_brought_in_beside_the_players_own_opens_from_learn(new_player):
    link = path_of("english", naive.start(), METHOD[:2]).partition("#/")[2]
    key = "peg-solitaire:drawn-plan:planning:english:1fffeffff:1799150400000"
    entry = json.dumps({"version": 1, "link": link, "time": 1799150400000})
    player = new_player().arrive_with({key: entry})
    player.page.click("[data-place=learn]")
    player.follow("#unfinished a")
    assert drawn(player) == METHOD[:2]
    draw(player, *METHOD[2:])
    player.check_plan()
    player.press("play-plan")
    player.play_at_once(known.METHOD_JUMPS)
    assert key not in player.storage


def test_it_works_offline(new_player, proxy):
    player = new_player(url=proxy.url, service_workers="allow").visit().store_copy()
    player.expects_failed_requests = True
    proxy.stop()
    draw(player.visit("/learn/planning"), METHOD[0], LOSING_THREE)
    assert player.check_plan() == "lost"
    player.press("take-away")
    assert ask_twice_for_hint(player)[1].startswith("This fits your plan")
    player.press("add-block")
    assert player.check_plan() == "fits"
