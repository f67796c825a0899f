"""Each state of the game shows little, and keeps the board and its main button in view."""

import re

import pytest
from playwright.sync_api import expect

from tests import known
from tests.browser.player import PHONE, SMALLEST
from tests.browser.tour import answer_to
from tests.example_games import CROSS_WIN, link_to_game, lost_game

CONTROLS = "main :is(a, button):not([data-hole]):visible"
SCREEN = """() => {
    const shown = (selector) => [...document.querySelectorAll(selector)]
        .filter((element) => element.checkVisibility());
    const isOutOfView = (element) => {
        const {left, top, right, bottom} = element.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    };
    return {
        main: shown(".button.accent").map((button) => button.dataset.action),
        outOfView: shown("[data-hole], .button.accent, #message").filter(isOutOfView)
            .map((element) => element.outerHTML),
        scrolled: scrollY,
    };
}"""


def with_large_text(player):
    """Set the browser's text to 150%."""
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    return player


def states(player):
    """Yields the main button of each state, and the most controls that it may have."""
    yield "hint", 6
    player.play_at_once(known.BERGHOLT[:2])
    yield "hint", 6
    player.hint_at_once()
    yield "hint", 7
    for pegs_left in (8, 9, 7):
        player.press_at_once("restart")
        player.play_at_once(lost_game(pegs_left))
        yield "second-chance", 5
    player.press_at_once("review")
    player.button("close-review").wait_for()
    yield "back-to-mistake", 5
    player.press_at_once("next-moment")
    yield "retry", 5
    player.press_at_once("best-line")
    player.button("play-pause").wait_for()
    yield "play-pause", 5
    for action in ("leave-solution", "close-review", "restart"):
        player.press_at_once(action)
    yield "hint", 6  # with the offer of the course
    player.play_at_once(known.BERGHOLT)
    yield "next", 5
    player.pick("figure:cross")
    player.play(*CROSS_WIN)
    yield "next", 5


def test_each_state_has_few_controls_and_at_most_two_sentences(new_player):
    player = new_player(PHONE).visit()
    for main, most in states(player):
        assert 4 <= player.page.locator(CONTROLS).count() <= most, main
        assert 1 <= len(re.findall(r"[.!]( |$)", player.message.inner_text())) <= 2, main


@pytest.mark.parametrize(
    ("is_large", "sizes"),
    [(False, [(320, 568), (375, 553), (667, 375)]), (True, [(375, 667)])],
    ids=["usual text", "large text"],
)
def test_every_state_has_one_main_button_in_view_with_the_board(new_player, is_large, sizes):
    player = new_player(PHONE, locale="de")
    for main, _ in states((with_large_text(player) if is_large else player).visit()):
        for width, height in sizes:
            player.page.set_viewport_size({"width": width, "height": height})
            shown = player.page.evaluate(SCREEN)
            assert shown == {"main": [main], "outOfView": [], "scrolled": 0}, (width, height)


def test_large_text_keeps_the_portrait_layout_and_the_board_at_full_width(new_player):
    player = with_large_text(new_player(PHONE)).visit()
    board, message = player.page.locator("#board").bounding_box(), player.message.bounding_box()
    assert board["width"] >= 365
    assert message["y"] > board["y"] + board["height"]
    assert player.message.evaluate("(box) => parseFloat(getComputedStyle(box).fontSize)") >= 20


def test_a_wider_window_never_has_a_smaller_board(new_player):
    player, sizes = new_player().visit(), []
    for width in (360, 500, 640, 641, 683, 779):
        player.page.set_viewport_size({"width": width, "height": 650})
        sizes.append(player.page.locator("#board").bounding_box()["width"])
    assert sizes == sorted(sizes)


@pytest.mark.parametrize(("width", "height"), [(360, 400), (667, 375), (844, 390)])
def test_on_a_low_screen_no_message_is_cut_and_nothing_lies_on_the_edge(new_player, width, height):
    player = new_player(PHONE, viewport={"width": width, "height": height}).visit()
    player.play_at_once(known.SHORTEST_LOST)
    answer_to(player, "hint")
    expect(player.message).to_be_in_viewport(ratio=1)
    assert player.message.evaluate("(box) => box.scrollHeight <= box.clientHeight")
    title = player.page.locator("h1")
    is_drawn = title.evaluate("(title) => getComputedStyle(title).clipPath === 'none'")
    assert not is_drawn or title.bounding_box()["y"] >= 8


def test_undo_stays_under_the_finger_when_the_game_ends(anyone):
    anyone.play_at_once(lost_game(7)[:-1])
    before = anyone.button("undo").bounding_box()
    anyone.play_at_once(lost_game(7)[-1:])
    assert [anyone.button("undo").bounding_box()[key] for key in "xy"] == [before["x"], before["y"]]


def test_more_holds_only_what_concerns_this_game(player):
    player.press("more")
    actions = player.page.locator("#more .menu > :visible").evaluate_all(
        "buttons => buttons.map((button) => button.dataset.action)"
    )
    assert actions == ["solution", "review", "coach", "share", "add-to-set", "type", "list"]


def test_a_newcomer_is_invited_to_four_pegs_until_they_have_finished_a_game(new_player):
    player = new_player(SMALLEST).visit()
    expect(player.button("easy-start")).to_be_in_viewport(ratio=0.95)
    player.press("easy-start")
    player.until(lambda: len(player.pegs) == 4)
    player.win_by_hints()
    expect(player.button("next")).to_contain_text("Next: Ladder 2")
    expect(player.page.locator("#so-far")).to_contain_text("1 of 8")
    player.pick("classic")
    expect(player.button("easy-start")).to_have_count(0)


def test_a_bookmark_opens_the_game_with_nothing_to_explain(player):
    player.play("d2-d4")
    bookmark, pegs, message = player.page.url, player.pegs, player.message.inner_text()
    player.page.goto("about:blank")
    player.visit(bookmark.removeprefix(player.url))
    assert ("#" in bookmark, player.pegs, player.message.inner_text()) == (True, pegs, message)


def test_if_the_script_fails_to_load_the_page_says_so_and_can_try_again(new_player):
    player = new_player(PHONE)
    player.expects_failed_requests = True
    player.page.route("**/game-page.js", lambda route: route.abort(), times=1)
    player.page.goto(player.url)
    expect(player.page.get_by_role("alert")).to_contain_text("could not be loaded")
    player.click_button("Try again")
    expect(player.page.locator("[data-peg]")).to_have_count(32)


def test_the_board_comes_back_into_view_for_a_new_game(new_player):
    player = new_player(SMALLEST).visit()
    player.play_at_once(lost_game(7))
    player.press("more", "show-list")
    player.page.evaluate("scrollTo(0, 999)")
    player.press("restart")
    assert player.page.evaluate(SCREEN)["outOfView"] == []
    player.page.evaluate("scrollTo(0, 999)")
    # A link that is opened in this tab changes the game without loading the page again.
    player.visit(link_to_game("english", {"c1", "d1"}))
    player.wait_for_pegs({"c1", "d1"})
    assert player.page.evaluate(SCREEN)["outOfView"] == []


def test_coordinates_are_legible_on_the_smallest_phone(new_player):
    player = new_player(SMALLEST).visit()
    player.hint()
    answer_to(player, "why-this")
    sizes = player.page.locator("#board .hole > b:visible").evaluate_all(
        "labels => labels.map((label) => parseFloat(getComputedStyle(label).fontSize))"
    )
    assert min(sizes) >= 12
