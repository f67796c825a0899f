"""The further boards, the library's collections, and the record of a player's best in a puzzle."""

import re

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.browser import years_of_saves
from tests.browser.player import SMALLEST
from tests.example_games import link_to_game

# The holes that are too small to tap, or that reach over the edge of the wood.
MISFIT_HOLES = """() => [...document.querySelectorAll("[data-hole]")].filter((hole) => {
    const {x, y, width, height} = hole.getBoundingClientRect();
    const rim = [[0, 0.5], [1, 0.5], [0.5, 0], [0.5, 1]].map(([across, down]) =>
        document.elementsFromPoint(x + across * width, y + down * height));
    return width < 24 || !rim.every((under) => under.some((part) => part.matches(".wood")));
}).map((hole) => hole.dataset.hole)"""


@pytest.fixture(scope="module")
def ladder(app):
    return app.test_client().get("/api/library").json["collections"][0]["puzzles"]


def open_ladder(player):
    player.open_view("ladder")
    return player.page.locator("#chapters .card")


def open_start(player, board):
    player.visit(link_to_game(board, naive.start(board))).wait_for_pegs(naive.start(board))


def test_each_board_that_is_cut_to_its_shape_fits_its_wood_and_a_phone(new_player):
    player = new_player(SMALLEST)
    for board in (id for id in naive.BOARDS if id not in ("english", "french")):
        open_start(player, board)
        assert player.page.evaluate(MISFIT_HOLES) == [], board
        player.page.locator("[data-hole][tabindex='0']").focus()
        player.page.keyboard.press("Control+End")
        expect(player.hole(naive.holes(board)[-1])).to_be_focused()


def test_the_largest_board_is_played_by_hints_on_a_phone_and_shared(new_player):
    player = new_player(SMALLEST)
    page = player.page
    open_start(player, "wiegleb")
    for _ in range(5):
        player.play(player.hint())
    player.press("more", "share")
    page.wait_for_selector("#share[open]")
    link, text = page.input_value("#game-link"), page.input_value("#game-text")
    new_player().visit(link.removeprefix(player.url)).wait_for_pegs(player.pegs)
    assert (
        set(page.request.post(f"{player.url}/api/import", data={"text": text}).json()["pegs"])
        == player.pegs
    )


def test_a_finish_that_is_not_proved_is_called_so(player):
    player.choose_board("wiegleb")
    player.press("fill")
    player.tap_holes("e1")
    player.use("goal")
    player.wait_for_message("“?” means that the coach is not sure.")
    expect(player.page.locator("#board [data-badge]").first).to_have_attribute("data-badge", "?")


def test_the_ladder_is_climbed_by_next_and_keeps_its_place(player, ladder):
    player.follow(open_ladder(player).first)
    *solved, fourth = ladder[:4]
    for n, puzzle in enumerate(solved, 1):
        player.wait_for_pegs(puzzle["game"]["start"])
        name = player.page.locator("#puzzle-name")
        expect(name).to_have_text(re.compile(f"^Ladder {n} "))
        player.play_at_once(puzzle["solution"])
        assert player.stars == "★★★"
        expect(player.button("next")).to_be_in_viewport()
        player.press("next")
    player.wait_for_pegs(fourth["game"]["start"])
    player.reload()
    expect(name).to_contain_text("Ladder 4 ")
    player.open_view()
    expect(player.page.locator("#next-rung h2")).to_have_text("Go on: Ladder 4")
    expect(player.page.locator("#rung-about")).to_have_text("First jumps: 3 of 8")
    expect(player.page.locator("#rows [href='#games']")).to_contain_text("none unfinished")


def test_a_chapter_is_finished_by_its_last_win_and_the_next_one_opens(player, ladder):
    chapters = player.page.locator(".chapter")
    cards = open_ladder(player)
    expect(chapters.first).to_contain_text("1. First jumps 0 of 8")
    player.follow(cards.first)
    for n, puzzle in enumerate(ladder[:8], 1):
        player.wait_for_pegs(puzzle["game"]["start"])
        player.play_at_once(puzzle["solution"])
        assert ("finished the chapter" in player.message.inner_text()) == (n == 8)
        player.press_at_once("next")
    player.wait_for_pegs(ladder[8]["game"]["start"])
    expect(open_ladder(player).first).to_contain_text("Ladder 9")
    expect(chapters.first).to_contain_text("Finished")
    totals = chapters.locator("progress").evaluate_all("bars => bars.map((bar) => bar.max)")
    assert sum(totals) == len(ladder)


def test_the_ladder_is_filtered_by_board_and_next_keeps_to_it(player, ladder):
    rungs = [puzzle for puzzle in ladder if puzzle["game"]["board"] == "triangle"]
    cards = open_ladder(player)
    player.page.select_option("#board-filter", "triangle")
    bars = player.page.locator(".chapter progress")
    assert sum(bars.evaluate_all("bars => bars.map((bar) => bar.max)")) == len(rungs)
    player.follow(cards.first)
    player.wait_for_pegs(rungs[0]["game"]["start"])
    player.play_at_once(rungs[0]["solution"])
    player.press("next")
    player.wait_for_pegs(rungs[1]["game"]["start"])


def test_a_triangle_shows_its_slanted_lines_until_the_first_win_on_one(player):
    lines = player.page.locator("#board .guide-line")
    expect(lines).to_have_count(0)
    open_start(player, "triangle")
    player.wait_for_message("on a slant")
    neighbours = {frozenset(line[:2]) for line in naive.lines("triangle")}
    expect(lines).to_have_count(len(neighbours))
    player.play_at_once(known.TRIANGLE_WIN)
    open_start(player, "triangle21")
    expect(lines).to_have_count(0)


def test_a_lists_next_page_opens_at_its_start(new_player):
    player = new_player(SMALLEST).arrive_with(years_of_saves.storage_after(40))
    player.open_view("games")
    cards = player.page.locator("#earlier .card")
    first = cards.first.get_attribute("data-puzzle")
    cards.last.scroll_into_view_if_needed()
    player.click_button("Next page")
    expect(cards.first).not_to_have_attribute("data-puzzle", first)
    expect(cards.first).to_be_in_viewport(ratio=0.95)


def test_a_view_opens_at_its_start_wherever_another_was_left(new_player):
    player = new_player(SMALLEST).visit()
    page = player.page
    player.open_view("boards")
    page.locator("#other-boards .card").last.scroll_into_view_if_needed()
    assert page.evaluate("scrollY") > 0
    page.go_back()
    page.click("#tiles [href='#shapes']")
    expect(page.get_by_role("heading", name="Shapes", exact=True)).to_be_in_viewport(ratio=1)


def test_the_classic_game_leads_to_the_ladder(player, ladder):
    player.play_at_once(known.BERGHOLT)
    player.press("next")
    player.wait_for_pegs(ladder[0]["game"]["start"])
