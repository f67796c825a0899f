"""Hints follow a plan, and any plan can be learnt or printed."""

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import SMALLEST
from tests.example_games import link_to, link_to_game


def open_solution(player, board):
    if board != "english":
        player.visit(link_to_game(board, naive.start(board)))
        player.wait_for_pegs(naive.start(board))
    player.press("more", "solution")
    player.button("leave-solution").wait_for()


def test_hints_keep_to_one_plan_through_a_reload(new_player, post):
    opening = ["a3-a1", "a5-a3"]
    plan = post("solution", board="triangle21", jumps=opening)["jumps"]
    player = new_player().visit(link_to_game("triangle21", naive.start("triangle21")))
    player.play(*opening)
    for n, jump in enumerate(plan):
        if n in (1, 8):
            player.reload()
        assert player.hint_at_once() == jump
        player.play_at_once([jump])
    assert player.status == "won"


def test_a_kept_plan_that_does_not_win_is_ignored(player):
    key = "peg-solitaire:plan:english:1fffeffff:"
    for stored in ["{", "[]", '["1fffeffff",["d2-d4"],[]]']:
        player.page.evaluate("([key, text]) => sessionStorage[key] = text", [key, stored])
        player.reload()
        assert player.hint() == known.METHOD_JUMPS[0]


def test_a_plan_is_learnt_from_its_end_back_to_a_game_from_memory(new_player, post):
    board, player = "triangle", new_player(SMALLEST)
    jumps = post("solution", board=board)["jumps"]
    open_solution(player, board)
    player.press("more")
    player.page.tap("#learn-plan")
    player.wait_for_message("easiest to learn from its end")
    firsts = []
    for _ in range(player.page.locator("#steps > *").count()):
        firsts.append(len(naive.start(board)) - len(player.pegs))
        assert player.pegs == naive.play(board, naive.start(board), jumps[: firsts[-1]])
        has_help = player.button("hint").count()
        player.play_at_once(jumps[firsts[-1] :])
        assert player.status == "won"
        player.press("next")
    assert (has_help, firsts[-3:], firsts) == (0, [0, 0, 0], sorted(firsts, reverse=True))
    assert 3 <= len(jumps) - firsts[0] <= 8
    expect(player.page.locator("#parts .board")).to_have_count(len(jumps))


def test_a_plans_lesson_keeps_its_place_and_its_progress(player):
    open_solution(player, "triangle")
    player.press("more")
    player.page.click("#learn-plan")
    player.wait_for_message("from its end")
    address = player.page.url.replace("#1/", "#/")
    player.play("b5-d5", "c3-c5")
    pegs = player.pegs
    player.switch_language("fr")
    player.wait_for_message("assistant")
    assert player.pegs == pegs
    player.play("d5-b5", "a5-c5")
    player.visit().page.goto(address)
    expect(player.page.locator("#steps [aria-current]")).to_have_text("2")


def test_a_lost_game_has_no_plan_to_learn(player):
    player.play(*known.SHORTEST_LOST)
    player.press("more", "solution")
    player.wait_for_message("A way to the best left")
    player.press("more")
    expect(player.page.locator("#learn-plan:visible, #plan-card:visible")).to_have_count(0)


@pytest.mark.parametrize("page", ["card#", "plan#/"])
def test_a_damaged_link_to_a_plan_says_so(new_player, page):
    player, link = new_player(), link_to(known.METHOD_JUMPS).removeprefix("/#")
    player.page.goto(f"{player.url}/learn/{page}{link[:-9]}")
    expect(player.page.locator("main")).to_contain_text("damaged or cut short", use_inner_text=True)


def test_a_solution_leads_to_its_plans_card(player, post):
    open_solution(player, "triangle")
    player.press("more")
    player.page.click("#plan-card")
    jumps = post("solution", board="triangle")["jumps"]
    expect(player.page.locator("#parts .board")).to_have_count(len(jumps))


def test_the_methods_card_draws_every_jump_on_its_own_position(new_player):
    player = new_player()
    player.page.goto(f"{player.url}/learn/card")
    expect(player.page.locator("h1")).to_have_text("3, 3, 6, 6, 6, L, home")
    drawn = player.page.locator("#parts .board").evaluate_all("""boards => boards.map((board) => {
        const holes = (selector) => [...board.querySelectorAll(selector)].map((h) => h.dataset.at);
        return [holes(".full"), [...holes(".hole:has(.arrow)"), ...holes("[data-hint=to]")]];
    })""")
    assert [(set(pegs), "-".join(ends)) for pegs, ends in drawn] == [
        (naive.play("english", naive.start(), known.METHOD_JUMPS[:n]), jump)
        for n, jump in enumerate(known.METHOD_JUMPS)
    ]


# The longest plan and the method, each in a language whose words are long.
@pytest.mark.parametrize(("board", "locale"), [("wiegleb", "de"), ("english", "fr")])
def test_a_card_prints_on_one_page(new_player, post, board, locale):
    player = new_player(locale=locale, color_scheme="dark")
    link = link_to_game(board, naive.start(board), post("solution", board=board)["jumps"])
    player.page.goto(f"{player.url}/learn/card{link.removeprefix('/')}")
    player.page.wait_for_selector("#parts .board")
    assert [player.printed_pages(paper) for paper in ("A4", "Letter")] == [1, 1]
