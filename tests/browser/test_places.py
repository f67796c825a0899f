"""The four places: their header, their views' addresses, and what survives the way between."""

import pytest
from playwright.sync_api import expect

from app.web.language import LANGUAGES
from tests.browser.player import BLOCK_STORAGE, FILL_STORAGE, PHONE, SMALLEST
from tests.example_games import CROSS_PEGS, after, link_to_game

PLACES = {
    "play": "[data-status]",
    "puzzles": "#today svg",
    "learn": "#onward",
    "solver": "[data-screen]",
}
BLOCK_ALL_STORAGE = f"{BLOCK_STORAGE}; {BLOCK_STORAGE.replace('local', 'session')}"
HEADER_FITS = """() => {
    const boxes = [...document.querySelectorAll(".masthead :is(a, button)")]
        .map((control) => control.getBoundingClientRect());
    return boxes.length === 5 && boxes.every((box, n) =>
        box.height >= 44 && box.top === boxes[0].top && box.right <= innerWidth
            && box.left >= (boxes[n - 1]?.right ?? 0) - 0.5);
}"""


def go(player, place):
    player.page.click(f"[data-place={place}]")
    wait_for_place(player, place)


def wait_for_place(player, place):
    player.page.wait_for_selector(
        f"html[data-side]:has([data-place={place}][aria-current]) {PLACES[place]}"
    )


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_header_fits_320_px_in_every_place_even_with_large_text(new_player, code):
    player = new_player(SMALLEST, locale=code).visit()
    devtools = player.page.context.new_cdp_session(player.page)
    # Every place has the same header, so only the language with the longest words visits them all.
    for place in ("puzzles", "learn", "solver", "play") if code == "de" else ["puzzles"]:
        go(player, place)
        for size in (16, 24):
            devtools.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
            player.wait_for_deferred_work()
            assert player.page.evaluate(HEADER_FITS), (place, size)
            assert player.page.evaluate("document.documentElement.scrollWidth") == 320


def test_the_settings_work_in_every_place(player):
    for place, theme in (("puzzles", "dark"), ("learn", "light"), ("solver", "dark")):
        go(player, place)
        player.press("settings")
        player.page.click(f"[data-action=theme][value={theme}]")
        expect(player.page.locator("html")).to_have_attribute("data-theme", theme)
        player.page.go_back()
        expect(player.page.locator("#settings")).to_be_hidden()
        wait_for_place(player, place)


def test_each_view_has_an_address_that_back_and_a_reload_keep(player):
    page = player.page
    heading = page.locator("[data-view]:visible h1")
    go(player, "puzzles")
    for view, title in {
        "days": "Daily puzzles",
        "ladder": "Ladder",
        "shapes": "Shapes",
        "boards": "Boards",
        "sets": "My sets",
        "games": "My games",
        "progress": "Progress and backup",
    }.items():
        page.click(f"[href='#{view}']:visible")
        expect(heading).to_have_text(title)
        expect(heading).to_be_focused()
        if view == "shapes":
            page.reload()
            expect(heading).to_have_text(title)
        assert page.title() == f"{title} · Puzzles · Peg Solitaire"
        page.go_back()
        expect(page.locator("#today")).to_be_visible()
    page.go_back()
    wait_for_place(player, "play")


def test_a_mistyped_address_or_anothers_set_still_shows_a_view(new_player):
    player = new_player()
    for address, view in [
        ("add/123", "set"),
        ("nothing", ""),
        ("share/123", "set"),
        ("constructor", ""),
        ("board/nowhere/z9", "board"),
        ("result/123", "set"),
        ("%22]", ""),
        ("board/french/d4/zz", "board"),
        ("days/2999-13", "days"),
        ("set/123", "set"),
    ]:
        player.page.goto(f"{player.url}/puzzles#{address}")
        expect(player.page.locator("[data-view]:visible")).to_have_attribute("data-view", view)
    expect(player.page.locator("#set-status")).to_contain_text("This browser has no such set")


def test_back_from_a_puzzle_finds_the_ladder_as_it_was_left(new_player):
    player = new_player(PHONE).visit()
    player.open_view("ladder")
    chapter = player.page.locator("#chapters details").nth(5)
    chapter.locator("summary").click()
    rung = chapter.locator(".card").nth(7)
    player.follow(rung)
    player.page.go_back()
    expect(rung).to_be_in_viewport()


def test_back_leads_through_the_puzzles_that_were_opened(player):
    player.play("d2-d4")
    player.pick("figure:cross")
    for _ in ("shapes", "puzzles", "play"):
        player.page.go_back()
    player.wait_for_pegs(after(["d2-d4"]))


def test_an_address_cannot_put_another_start_into_a_save(player):
    player.play("d2-d4")
    for id in ("classic", "daily:2027-01-04", "figure:plus", "x"):
        player.visit(f"{link_to_game('english', CROSS_PEGS)}&game={id}")
        player.wait_for_pegs(CROSS_PEGS)
        assert player.stored("peg-solitaire:settings")["puzzle"] == "figure:cross"
    assert player.stored()["game"]["jumps"] == ["d2-d4"]
    assert not [key for key in player.storage if "aside" in key]


@pytest.fixture(params=["blocked", "full"])
def unsaved(request, new_player):
    """A player at Puzzles, whose browser will store nothing."""
    player = new_player()
    if request.param == "blocked":
        player.page.add_init_script(BLOCK_ALL_STORAGE)
    player.page.goto(f"{player.url}/puzzles")
    if request.param == "full":
        player.page.evaluate(FILL_STORAGE)
    return player


def test_with_no_storage_no_game_is_lost_on_the_way_round_the_places(unsaved):
    player = unsaved
    go(player, "play")
    player.play("d2-d4")
    expect(player.page.locator("#saved")).to_contain_text("not being saved")
    player.pick("figure:cross")
    player.play("d3-f3")
    for place in ("learn", "solver", "puzzles"):
        go(player, place)
    player.page.reload()
    expect(player.page.locator("#rows")).to_contain_text("2 unfinished")
    expect(player.page.locator("#unsaved")).to_be_visible()
    player.pick("classic")
    assert player.pegs == after(["d2-d4"])
    assert len(player.page.context.pages) == 1


@pytest.mark.parametrize("unsaved", ["blocked"], indirect=True)
def test_with_no_storage_back_and_forward_lose_no_jump(unsaved):
    player, page = unsaved, unsaved.page
    go(player, "play")
    player.play("d2-d4")
    page.evaluate("history.back()")
    wait_for_place(player, "puzzles")
    page.evaluate("history.forward()")
    wait_for_place(player, "play")
    player.play("f3-d3")
    go(player, "solver")
    page.evaluate("history.back()")
    wait_for_place(player, "play")
    assert player.pegs == after(["d2-d4", "f3-d3"])


def test_a_game_in_the_history_never_replaces_one_that_was_stored_later(player):
    page = player.page
    page.evaluate(FILL_STORAGE)
    player.play("d2-d4")
    page.goto("about:blank")
    other = player.another_tab()
    other.page.evaluate("localStorage.clear()")
    other.play("f4-d4")
    page.go_back()
    player.wait_for_pegs(after(["f4-d4"]))
