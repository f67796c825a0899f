"""The planning board: drawing a plan, its check, its hints, and what becomes of it."""

import json
import re
from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from tests import known, naive, naive_plans
from tests.browser.player import BLOCK_STORAGE, DESKTOP, PHONE, stored_sample
from tests.browser.test_solver import drag
from tests.known import FIXTURES
from tests.naive_plans import path_of

METHOD = [frozenset(block) for _, block, _ in known.METHOD[:-1]]
LOSING_THREE = frozenset(["e2", "e3", "e4"])


@pytest.fixture
def planner(new_player):
    return new_player().visit("/learn/planning")


def draw(player, *plan):
    player.draw(*(naive_plans.holes_of("english", step) for step in plan))


def drawn(player):
    """Each step of the plan, as its button tells it to a screen reader."""
    return ["-".join(each) if len(each) == 2 else frozenset(each) for each in player.stretches]


def open_plan(player, board, pegs, plan):
    """Follow a link without loading the page again."""
    player.page.evaluate(
        """(hash) => new Promise((opened) => {
            addEventListener("hashchange", opened, { once: true });
            location.hash = hash;
        }).then(() => {})""",
        path_of(board, pegs, plan).partition("#")[2],
    )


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


@pytest.mark.parametrize(
    ("holes", "reason"),
    [
        ("c1 d1", "three pegs or six, but 2 are marked"),
        ("c1 d1 d2", "That is no Three."),
        ("c1 c2 c3 c4 c5 c6", "That is no Six"),
        ("d2 d4 c1", "none is left on d4"),
    ],
)
def test_holes_that_are_no_block_are_refused_with_the_reason(planner, holes, reason):
    planner.play_at_once(holes.split())
    planner.press("add-block")
    planner.wait_for_message(reason)
    assert (drawn(planner), planner.marked("held")) == ([], set(holes.split()))
    planner.press("undo")
    assert planner.marked("held") == set()


def test_a_peg_cannot_be_in_two_blocks(planner):
    draw(planner, METHOD[0])
    planner.tap_holes("d3", "c3")
    planner.wait_for_message("The peg on c3 is in block 1 already.")
    assert planner.marked("held") == {"d3"}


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


def test_a_block_with_no_helper_is_shown_and_can_be_moved_or_taken_away(planner):
    draw(planner, METHOD[0], METHOD[2], METHOD[1])
    assert planner.check_plan() == "no-helper"
    expect(planner.message).to_have_text(
        "Block 2 will have no helper by then. It has one after block 3."
    )
    assert planner.pegs == naive.start() - METHOD[0]
    planner.press("later")
    assert (drawn(planner), planner.check_plan()) == (METHOD[:3], "fits")
    planner.tap_holes("d5")
    planner.press("earlier", "take-away")
    assert drawn(planner) == [METHOD[0], METHOD[2]]
    planner.use("restart")
    planner.press("undo", "undo", "undo")
    assert drawn(planner) == METHOD[:3]


def test_after_a_check_new_blocks_go_in_before_the_one_with_no_helper(planner):
    draw(planner, METHOD[2])
    assert planner.check_plan() == "no-helper"
    planner.tap_holes(*METHOD[0])
    planner.wait_for_message("It goes in before block 1.")
    planner.press("add-block")
    draw(planner, METHOD[1], METHOD[3])
    assert drawn(planner) == METHOD[:4]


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


def seeded_plans(board):
    """Plans that win, that stop early, that are in another order, and that are drawn at random."""
    random = Random(36)
    for _ in range(8):
        pegs, win = naive_plans.random_win(board, random, 11)
        yield pegs, win
        yield pegs, win[:-1]
        yield pegs, random.sample(win, len(win))
        yield pegs, [*naive_plans.random_steps(board, pegs, random, 1), win[-1]]
        for count in (1, 2, 3):
            yield pegs, naive_plans.random_steps(board, pegs, random, count)


@pytest.mark.parametrize("board", ["english", "french", "triangle21"])
def test_verdicts_agree_with_the_naive_engine(planner, board):
    seen = Counter()
    for pegs, plan in seeded_plans(board):
        open_plan(planner, board, pegs, plan)
        result = planner.check_plan()
        # On a busy machine, the search for a win in blocks may end a moment after the check.
        expect(planner.message).not_to_have_text(re.compile(r"A win is left\.$"))
        text = planner.message.inner_text()
        blamed = re.match(r"(?:After )?(?:block|jump) (\d+)", text, re.IGNORECASE)
        is_in_blocks = result == "won" or "can be cleared in blocks" in text
        expected = naive_plans.verdict(board, pegs, plan)
        assert (result, int(blamed[1]) if blamed else 0, is_in_blocks) == expected, (pegs, plan)
        seen[result, is_in_blocks] += 1
    assert len(seen) == 5, seen


def test_a_check_on_the_french_board_ends_with_what_the_long_search_has_found(planner):
    open_plan(planner, "french", frozenset(naive.holes("french")) - {"c1"}, [])
    assert planner.check_plan() == "fits"
    planner.wait_for_message("The rest can be cleared in blocks and two single jumps.")


def test_a_start_that_cannot_be_won_says_so(planner):
    open_plan(planner, "french", frozenset(naive.holes("french")) - {"d4"}, [METHOD[0]])
    assert planner.check_plan() == "lost"
    expect(planner.message).to_have_text("This start cannot be won.")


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


@pytest.mark.parametrize(
    ("board", "empty"), [("english", "d1"), ("english", "e5"), ("triangle", "a1")]
)
def test_hints_name_a_part_and_then_a_block_until_the_plan_wins(planner, board, empty):
    pegs = frozenset(naive.holes(board)) - {empty}
    open_plan(planner, board, pegs, [])
    while len(pegs) > 2:
        first, second = ask_twice_for_hint(planner)
        assert first.startswith("Think about the")
        assert second.startswith("This fits your plan")
        planner.press_at_once("add-block")
        pegs = naive_plans.steps_from(board, pegs)[drawn(planner)[-1]]
    assert (naive.best(board, pegs), planner.check_plan()) == (1, "won")


def test_a_hint_keeps_what_it_can_of_the_players_plan(planner):
    open_plan(planner, "english", naive.start(), [METHOD[0], *METHOD[2:]])
    assert ask_twice_for_hint(planner)[1].startswith("Something is missing before block 2.")
    planner.press("add-block")
    assert drawn(planner) == METHOD
    open_plan(planner, "english", naive.start(), [METHOD[1], METHOD[0], *METHOD[2:]])
    assert ask_twice_for_hint(planner)[1] == "Play block 2 earlier, before block 1."
    open_plan(planner, "english", naive.start(), [METHOD[0], LOSING_THREE])
    assert ask_twice_for_hint(planner) == ["Think again about block 2.", "Take block 2 away."]
    open_plan(planner, "english", naive.start(), [METHOD[0], LOSING_THREE, METHOD[1]])
    planner.check_plan()
    planner.press("hint")
    planner.wait_for_message("Take block 2 away.")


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


def test_a_link_is_read_as_mail_leaves_it_and_a_damaged_one_says_so(planner):
    link = path_of("english", naive.start(), METHOD[:2]).partition("#/")[2]
    cases = {
        link.upper(): None,
        f"{link[:20]}%0A%20{link[20:]}).": None,
        link[:-9]: "damaged or cut short",
        link.replace("c5", "b5"): "damaged or cut short",
        link.replace("plan1", "plan2"): "from a newer version",
    }
    for text, error in cases.items():
        planner.page.goto("about:blank")
        planner.visit(f"/learn/planning#/{text}")
        assert drawn(planner) == ([] if error else METHOD[:2])
        planner.wait_for_message(error or "Mark the next block")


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
    player = new_player(url=proxy.url, service_workers="allow").visit().wait_for_copy()
    player.expects_failed_requests = True
    proxy.stop()
    draw(player.visit("/learn/planning"), METHOD[0], LOSING_THREE)
    assert player.check_plan() == "lost"
    player.press("take-away")
    assert ask_twice_for_hint(player)[1].startswith("This fits your plan")
    player.press("add-block")
    assert player.check_plan() == "fits"
