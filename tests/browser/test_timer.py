"""The timer on the page. tests/js/game-page.test.js has its rules."""

from playwright.sync_api import expect

from tests.example_games import CROSS_PEGS, CROSS_WIN, link_to_game

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_it_is_off_until_chosen_and_pauses_while_the_page_is_hidden(new_player):
    player = new_player()
    page = player.page
    page.clock.install()
    player.visit(link_to_game("english", CROSS_PEGS))
    clock = page.get_by_role("timer")
    expect(clock).to_have_count(0)
    player.press("settings")
    page.get_by_role("switch", name="Timer").click()
    page.keyboard.press("Escape")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    expect(clock).to_have_text("0:00")

    player.play_at_once(CROSS_WIN[:1])
    page.clock.run_for(12_500)
    expect(clock).to_have_text("0:12")
    page.evaluate(SET_HIDDEN, True)
    page.clock.fast_forward("10:00")
    page.evaluate(SET_HIDDEN, False)
    page.clock.run_for(3000)
    expect(clock).to_have_text("0:15")
    player.play_at_once(CROSS_WIN[1:])
    player.wait_for_message("That is your best time here.")
    expect(clock).to_have_text("0:15")
    assert player.stars == "★★☆"
    assert player.stored("peg-solitaire:best-times")["times"] == {"figure:cross": 15_500}
