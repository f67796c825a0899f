"""A teacher makes a set of 24. Pupils play it in turn on one device, and hand in their results."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, RECORD, stored_sample
from tests.example_games import CROSS_PEGS, CROSS_WIN, code_of, link_to_set

PAIR = {"d2", "d3"}
LINK = link_to_set("Monday", "english", code_of("english", CROSS_PEGS), code_of("english", PAIR))


def open_set(player):
    player.open_view("sets")
    player.page.click("#set-list .card")


def result_of(player, name=""):
    open_set(player)
    player.page.click("#set-result")
    player.page.fill("#pupil", name)
    return player.page.input_value("#set-result-text").splitlines()


def records_of(player):
    return {key: text for key, text in player.storage.items() if key.startswith(RECORD)}


def start_afresh(player):
    open_set(player)
    player.page.click("#set-afresh")
    player.press("reset")
    expect(player.page.locator("#set-summary")).to_have_text("Solved: 0 of 2")


@pytest.fixture
def pupil(new_player):
    """A pupil who has solved the Cross alone, and the second puzzle with a hint."""
    player = new_player(PHONE).visit(LINK)
    player.play_at_once(CROSS_WIN)
    player.press("next")
    player.win_by_hints()
    return player


def test_a_set_of_24_takes_one_press_for_each_puzzle(player, new_player):
    page = player.page
    player.open_view("sets")
    page.fill("#make-title", "Year 5")
    page.keyboard.press("Enter")
    for chapter in (1, 2):
        page.locator("#puzzles-to-add summary").nth(chapter).click()
    cards = page.locator("#puzzles-to-add .card")
    expect(cards).to_have_count(36)
    cards.evaluate_all("cards => cards.slice(0, 25).forEach((card) => card.click())")
    cards.nth(1).click()
    expect(page.locator("#adding-status")).to_have_text("“Year 5” is a set of 24 puzzles.")
    expect(cards.nth(24)).to_have_attribute("data-number", "24")
    page.click("#adding-done")
    page.click("#set-share")
    pupil = new_player(PHONE).visit(page.input_value("#set-address").removeprefix(player.url))
    pupil.wait_for_message("“Year 5” is a set of 24 puzzles. Jump a peg")
    pupil.win_by_hints()
    expect(pupil.button("next")).to_have_text("Next: Ladder 3 Set: 2 of 24")


def test_a_pupil_hands_back_the_whole_set_as_text(pupil):
    pupil.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    pupil.until(lambda: any(key.startswith("peg-solitaire:par:") for key in pupil.storage))
    pupil.press("next")
    expect(pupil.page.locator("#set-status")).to_have_text("You have solved the whole set!")
    lines = result_of(pupil, "Ana")
    assert lines == [
        "Peg Solitaire: Monday",
        "Name: Ana",
        "Solved: 2 of 2",
        "Without help: 1",
        "1. ★★☆ Solved, without help.",
        "2. ★☆★ Solved, with help.",
    ]
    pupil.page.click("#set-result-copy")
    expect(pupil.page.locator("#set-result-status")).to_have_text("Copied.")
    assert pupil.page.evaluate("navigator.clipboard.readText()").splitlines() == lines
    assert "Ana" not in str(pupil.storage)


def test_the_next_pupil_starts_afresh_and_no_record_is_lost(pupil):
    records = records_of(pupil)
    pupil.visit("/learn/jump").visit(LINK).wait_for_message("has been played here: 2 of 2 solved")
    start_afresh(pupil)
    assert records_of(pupil) == records
    assert result_of(pupil)[1:] == [
        "Solved: 0 of 2",
        "Without help: 0",
        "1. Not solved.",
        "2. Not solved.",
    ]

    pupil.visit(LINK)
    assert pupil.pegs == CROSS_PEGS
    expect(pupil.button("undo")).to_be_disabled()
    pupil.wait_for_message("Jump a peg over another")
    assert pupil.score == "6 pegs"
    pupil.win_by_hints()
    pupil.press("next")
    assert pupil.pegs == PAIR
    assert result_of(pupil)[1:3] == ["Solved: 1 of 2", "Without help: 0"]
    assert pupil.stored(f"{RECORD}figure:cross")["unaided"]


def test_the_last_pupils_unfinished_game_is_kept_but_counts_for_nobody(new_player):
    player = new_player().visit(LINK)
    player.play_at_once(CROSS_WIN[:4])
    start_afresh(player)
    player.follow("#set-play")
    assert player.pegs == CROSS_PEGS
    expect(player.button("bring-back")).to_have_count(0)
    player.pick("restored:1:figure:cross")
    player.play(CROSS_WIN[4])
    assert player.status == "won"
    assert result_of(player)[1] == "Solved: 0 of 2"


def test_a_pupil_who_loses_can_skip_to_the_next_puzzle(new_player):
    player = new_player(PHONE).visit(LINK)
    player.play("d3-d1", "d5-d3", "d3-b3")
    expect(player.button("next")).to_have_text("Skip to number 2")
    player.press("next")
    assert player.pegs == PAIR
    assert result_of(player)[3] == "1. Not solved. 3 pegs left, without help."


def test_the_browsers_own_print_gives_the_worksheet_and_costs_no_star(new_player):
    player = new_player()
    player.page.add_init_script("window.print = () => window.hasPrinted = true")
    open_set(player.visit(LINK))
    assert player.printed_pages("A4") == 1
    expect(player.page.locator("#worksheet figure")).to_have_count(2)
    player.page.keyboard.press("Control+p")
    player.page.wait_for_function("() => window.hasPrinted")
    expect(player.page.locator("#worksheet .qr-code")).to_have_count(1)
    expect(player.page.locator("#worksheet .answers")).to_have_count(0)
    player.follow("#set-play")
    player.play_at_once(CROSS_WIN)
    assert player.stars == "★★☆"


def test_the_results_of_a_set_in_format_1_open(new_player):
    player = new_player().arrive_with(stored_sample("set-results-1.json"))
    assert result_of(player)[1:] == [
        "Solved: 1 of 2",
        "Without help: 0",
        "1. ★☆☆ Solved, with help.",
        "2. Not solved.",
    ]


def test_a_deleted_set_takes_its_results_along_and_undo_brings_both_back(new_player):
    pupil = new_player().arrive_with(stored_sample("set-results-1.json"))
    open_set(pupil)
    results = {entry for entry in pupil.storage.items() if ":set-results:" in entry[0]}
    assert results
    pupil.page.click("#set-edit")
    pupil.page.click("#set-delete")
    assert not [key for key in pupil.storage if key.startswith("peg-solitaire:set-results:")]
    pupil.page.click("#set-undo")
    assert pupil.storage.items() >= results


def test_the_worksheet_answers_each_surprise_with_the_line_that_made_it(player):
    # On a large drawn board the coach's own searches may find no win.
    page, asked = player.page, []
    page.add_init_script("window.print = () => window.hasPrinted = true")
    player.open_solver()
    for _ in range(2):
        player.use("surprise")
        player.use("add-to-set")
        page.click("#new-set button")
        player.wait_for_message("Added to")
    open_set(player)
    no_win = {"jumps": None, "moves": None, "proved": False}
    page.route("**/api/shortest*", lambda route: route.fulfill(json=no_win))
    page.on("request", lambda request: "/api/solution" in request.url and asked.append(request))
    page.click("#set-print")
    page.wait_for_function("() => window.hasPrinted")
    expect(page.locator("#worksheet .answers ol")).to_have_count(2)
    assert asked == []
