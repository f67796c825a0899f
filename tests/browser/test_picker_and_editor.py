"""Choosing a puzzle from the list, and setting a position up in the editor."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests import known, naive
from tests.example_games import CROSS_WIN


def test_after_a_win_there_is_more_to_play_and_what_is_solved_is_remembered(anyone):
    anyone.pick("figure:cross")
    anyone.play(*CROSS_WIN)
    anyone.reload()
    anyone.press("puzzles")
    solved = anyone.page.get_by_role("button", name="Solved")
    expect(solved).to_have_accessible_name("Cross Solved, 2 stars of 3")
    expect(anyone.page.locator(".card")).to_have_count(18)
    assert anyone.page.locator("[data-hole]").count() == 33


def test_each_puzzle_keeps_its_own_game(player):
    games = {"classic": "d2-d4", "figure:cross": CROSS_WIN[0], "start:triangle": "a3-a1"}
    left = {}
    for puzzle, jump in games.items():
        player.pick(puzzle)
        player.play(jump)
        left[puzzle] = player.pegs
    player.reload()
    assert player.pegs == left["start:triangle"]
    for puzzle, pegs in left.items():
        player.pick(puzzle)
        assert player.pegs == pegs
        player.press("undo")
        assert len(player.pegs) == len(pegs) + 1


def test_the_triangle_is_won_with_the_published_solution(anyone):
    anyone.pick("start:triangle")
    anyone.play(*known.TRIANGLE_WIN)
    assert (anyone.status, anyone.pegs) == ("won", {"a1"})


def test_the_daily_puzzle_is_that_of_the_players_own_date(new_player, client):
    player = new_player(timezone_id="Pacific/Auckland")
    player.page.clock.set_fixed_time(datetime(2027, 1, 30, 20, tzinfo=UTC))
    player.visit().pick("daily")
    assert player.pegs == set(client.get("/api/daily?date=2027-01-31").json["game"]["start"])
    player.play(player.hint())
    unfinished = player.pegs
    player.page.clock.set_fixed_time(datetime(2027, 2, 5, tzinfo=UTC))
    player.pick("daily:2027-02-05")
    player.pick("daily:2027-01-31")
    assert player.pegs == unfinished


def test_the_french_centre_is_said_to_be_lost_and_winnable_starts_are_named(player):
    player.choose_start()
    player.page.select_option("#editor-boards", "french")
    player.click_in_editor("d4")
    expect(player.page.locator("#editor-status")).to_contain_text("cannot be won")
    player.play_from_editor()
    player.wait_for_message("just 2 pegs. To win, begin with c1, d2, or d3 empty")
    assert player.pegs == set(naive.holes("french")) - {"d4"}
    player.play(player.hint())
    player.hint()
    player.wait_for_message("With this jump you can still finish with 2.")
    expect(player.button("back-to-mistake")).to_have_count(0)


def test_choosing_a_start_that_was_begun_says_so(player):
    player.play("d2-d4")
    player.choose_start()
    player.play_from_editor()
    player.wait_for_message("here is your game")
    assert len(player.pegs) == 31


def test_a_start_with_no_jump_never_suggests_undo(player):
    player.press("puzzles", "edit")
    player.click_button("Fill the board")
    player.play_from_editor()
    player.heard()
    for key in "hl":
        player.page.keyboard.press(key)
        assert player.heard() == ["No peg can jump in this position."]


def test_the_editor_answers_whether_a_position_can_be_won_and_plays_it(player):
    status = player.page.locator("#editor-status")
    player.press("puzzles", "edit")
    player.click_in_editor("d4", "d1", "d2", "d3")
    player.click_button("Can it be won?")
    expect(status).to_contain_text("cannot be won: the best is 2 pegs")
    player.click_button("Empty the board")
    player.click_button("Play from here")
    expect(status).to_contain_text("at least two pegs")
    player.click_in_editor("c3", "d3")
    player.click_button("Can it be won?")
    expect(status).to_have_text("This position can be won.")
    player.play_from_editor()
    player.reload()
    player.play("c3-e3")
    assert player.status == "won"


def test_the_editor_never_loses_a_position(player):
    page = player.page
    player.press("puzzles", "edit")
    player.click_button("Empty the board")
    player.click_in_editor("c3", "d3")
    page.select_option("#editor-boards", "triangle")
    player.click_in_editor("a1")
    page.select_option("#editor-boards", "english")
    assert player.pegs_in_editor == {"c3", "d3"}

    page.get_by_label("One empty hole").check()
    player.click_in_editor("d1")
    page.get_by_label("Pegs anywhere").check()
    page.mouse.click(2, 2, button="right")
    player.click_in_editor("e4")
    expect(page.locator("#editor")).to_be_visible()
    page.mouse.click(2, 2)
    player.press("puzzles", "edit")
    page.wait_for_selector("#editor[open]")
    assert player.pegs_in_editor == {"c3", "d3", "e4"}
    player.click_button("From my game")
    assert player.pegs_in_editor == player.pegs


def test_on_a_desktop_puzzles_opens_at_its_final_size_with_its_first_cards_in_line(player):
    player.page.set_viewport_size({"width": 1280, "height": 1000})
    heights = player.page.evaluate("""() => new Promise((resolve) => {
        new MutationObserver(() => {
            const dialog = document.querySelector("#puzzles[open]");
            if (!dialog) return;
            const atFirst = dialog.offsetHeight;
            const later = () => resolve([atFirst, dialog.offsetHeight]);
            requestAnimationFrame(() => requestAnimationFrame(later));
        }).observe(document.body, { subtree: true, attributeFilter: ["open"] });
        document.querySelector("[data-action=puzzles]").click();
    })""")
    assert heights[0] == heights[1]
    today, library = (
        player.page.locator(f"#puzzles-{section} .cards").evaluate("cards => cards.offsetTop")
        for section in ("today", "collections")
    )
    assert today == library


def test_undo_in_the_editor_brings_back_a_position_that_was_copied_peg_by_peg(player):
    copied = {"c1", "d1", "d3"}
    player.press("puzzles", "edit")
    player.click_button("Empty the board")
    player.click_in_editor(*copied)
    for button in ("Empty the board", "Fill the board", "Surprise me", "From my game"):
        player.click_button(button)
        assert player.pegs_in_editor != copied
        player.page.click("#editor-undo")
        assert player.pegs_in_editor == copied
    player.click_button("Surprise me")
    player.reload()
    player.press("puzzles", "edit")
    assert player.pegs_in_editor != copied
    player.page.keyboard.press("Control+z")
    assert player.pegs_in_editor == copied
