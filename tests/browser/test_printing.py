"""Every page prints in black and white, even in dark mode and with backgrounds off."""

import pytest
from playwright.sync_api import expect

from tests.example_games import link_to

BLACK = "rgb(0, 0, 0)"
# How many controls are visible, and which styles the visible texts, pegs and holes have.
ON_PAPER = """() => {
    const shown = (selector) =>
        [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    const styles = (selector, name, pseudo) =>
        [...new Set(shown(selector).map((element) => getComputedStyle(element, pseudo)[name]))];
    return {
        controls: shown("nav, button, .button").length,
        text: styles("h1, p, small", "color"),
        backgrounds: styles(".board", "printColorAdjust"),
        pegs: styles(".full > .peg", "backgroundColor"),
        holes: styles(".hole:not(.full, [data-colour])", "borderTopStyle", "::before"),
    };
}"""


@pytest.mark.parametrize(
    "path", [link_to(["d2-d4"]), "/learn/six", "/learn/planning", "/learn", "/guide", "/learn/card"]
)
def test_a_page_prints_black_pegs_and_its_empty_holes_and_no_controls(new_player, path):
    player = new_player(color_scheme="dark")
    player.page.goto(player.url + path)
    player.page.wait_for_selector(".board")
    player.page.emulate_media(media="print")
    assert player.page.evaluate(ON_PAPER) == {
        "controls": 0,
        "text": [BLACK],
        "backgrounds": ["exact"],
        "pegs": [BLACK],
        "holes": ["solid"],
    }


def test_only_a_printed_board_with_colours_says_which_shape_is_which_colour(player):
    key = player.page.get_by_text("Circles are yellow")
    player.visit("/learn/colours")
    expect(key).to_be_hidden()
    player.page.emulate_media(media="print")
    expect(key).to_be_visible()
    player.visit("/learn/six")
    expect(key).to_be_hidden()


def test_the_guide_prints_its_answers_in_a_browser_that_cannot_style_folded_ones(player):
    player.page.goto(f"{player.url}/guide")
    player.page.locator("main summary").first.click()
    count_open = "document.querySelectorAll('main details[open]').length"
    player.page.evaluate(f"addEventListener('beforeprint', () => window.printed = {count_open})")
    player.page.pdf()
    assert player.page.evaluate("printed") == player.page.locator("main details").count() > 5
    assert player.page.evaluate(count_open) == 1


def test_the_card_prints_on_one_page_in_a_browser_without_subgrid(new_player):
    def without_subgrid(route):
        route.fulfill(response=(sheet := route.fetch()), body=sheet.text().replace("subgrid", "?"))

    player = new_player()
    player.page.route("**/*.css", without_subgrid)
    player.page.goto(f"{player.url}/learn/card")
    player.page.wait_for_selector("#parts .board")
    assert player.printed_pages("A4") == 1
