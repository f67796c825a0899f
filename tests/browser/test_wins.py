"""A win has stars and a celebration, and any result can be shared."""

import re
from random import Random

from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import PHONE
from tests.example_games import CROSS_PEGS, CROSS_WIN, after, link_to, link_to_game, lost_game

CROSS_LINK = link_to_game("english", CROSS_PEGS)
CLASSIC_IN_EMOJI = """\
⬜⬜🟢🟢🟢⬜⬜
⬜⬜🟢🟢🟢⬜⬜
🟢🟢🟢🟢🟢🟢🟢
🟢🟢🟢🟤🟢🟢🟢
🟢🟢🟢🟢🟢🟢🟢
⬜⬜🟢🟢🟢⬜⬜
⬜⬜🟢🟢🟢⬜⬜"""
# The solution that release 1.1.0 had for the rung english-3ff7dfe8.
THIRTEEN_MOVES = known.jumps_of("""
    c5-c7 c3-c5 e4-c4 c4-c6 e6-e4 g5-e5 a3-c3 c2-c4 c7-c5 c5-c3 a5-c5 f4-d4 e2-e4 e4-e6
    e6-c6 c6-c4 c4-e4 d3-b3 b3-b5 g3-e3 e3-e5 e5-c5 c5-a5
""")
COUNT_CONFETTI = """window.confetti = 0;
new MutationObserver((changes) => {
  confetti += changes.filter(({ addedNodes }) => addedNodes[0]?.className === "confetti").length;
}).observe(document, { childList: true, subtree: true });"""


def shared_result(player):
    """The shared text's title, score, picture and link."""
    player.press(*(["more"] if player.status == "blocked" else []), "share-result")
    expect(player.page.locator("#result-text")).to_be_visible()
    title, score, *picture, link = player.page.input_value("#result-text").split("\n")
    player.page.keyboard.press("Escape")
    return title, score, "\n".join(picture), link


def confetti_after(player, jumps):
    """Play a game, and return how many times confetti has been thrown on this page."""
    with player.page.expect_request("**/api/move?*"):
        player.play_at_once(jumps)
    player.wait_for_deferred_work()
    return player.page.evaluate("confetti")


def test_each_win_shows_its_stars_and_what_would_earn_the_next(new_player):
    player = new_player().visit(CROSS_LINK)
    player.press("more", "coach")
    player.wait_for_message("You can still win")
    player.play_at_once(CROSS_WIN)
    assert player.stars == "★☆☆"
    player.wait_for_message("For the next star, win without help.")
    expect(player.button("restart")).to_have_text("Try alone")

    player.press("restart")
    assert (player.is_coached, player.score) == (False, "6 pegs With help: 1")
    player.play_at_once(CROSS_WIN)
    assert player.stars == "★★☆"
    player.wait_for_message("For the last star, win in 4 moves.")
    assert "For the last star" in player.heard()[-1]
    expect(player.button("restart")).to_have_text("Try 4 moves")

    player.press("more", "solution")
    player.wait_for_message("A shortest solution: 4 moves.")
    line = []
    for _ in CROSS_WIN:
        line.append(player.hint_shown())
        player.press("step-on")
    player.press("leave-solution", "restart")
    assert player.score == "6 pegs 0 moves, par 4"
    player.wait_for_message("One peg’s jumps in a row are one move.")
    player.play_at_once(line)
    player.reload()
    assert player.stars == "★★★"
    player.wait_for_message("That earns every star.")
    player.open_view("shapes")
    card = player.page.locator("#puzzles [data-puzzle='figure:cross']")
    expect(card).to_have_accessible_name(re.compile("Solved, 3 stars of 3"))


def test_only_a_first_win_on_a_full_board_has_the_big_celebration(new_player):
    player = new_player(reduced_motion="no-preference")
    player.page.add_init_script(COUNT_CONFETTI)
    player.visit(CROSS_LINK)
    assert confetti_after(player, CROSS_WIN) == 0
    assert "Safari" not in player.message.inner_text()
    player.visit(link_to([])).wait_for_pegs(naive.start())
    assert confetti_after(player, known.BERGHOLT) == 1
    player.wait_for_message("That is your first win here!")
    player.press_at_once("restart")
    assert not player.page.locator(".confetti").is_visible()
    assert confetti_after(player, known.BERGHOLT) == 1


def test_there_is_no_confetti_for_a_player_who_prefers_less_motion(new_player):
    player = new_player(reduced_motion="reduce")
    player.page.add_init_script(COUNT_CONFETTI)
    assert confetti_after(player.visit(), known.BERGHOLT) == 0
    player.wait_for_message("your first win")


def test_a_score_is_shared_with_a_picture_and_a_link_of_the_start(player, new_player):
    player.play_at_once(lost_game(4))
    title, score, picture, link = shared_result(player)
    assert (title, score) == ("Peg Solitaire: Classic", "4 pegs left, without help.")
    assert picture == CLASSIC_IN_EMOJI
    friend = new_player(PHONE).visit(link.removeprefix(player.url))
    assert friend.pegs == naive.start()
    expect(friend.button("redo")).to_have_attribute("aria-disabled", "true")


def test_a_shared_result_admits_a_hint_even_if_an_earlier_win_had_none(new_player):
    player = new_player().visit(CROSS_LINK)
    player.play_at_once(CROSS_WIN)
    assert shared_result(player)[1] == "⭐⭐☆ Solved in 5 moves, without help."
    player.press("restart")
    player.hint()
    player.play_at_once(CROSS_WIN)
    _, score, picture, _ = shared_result(player)
    assert score == "⭐☆☆ Solved in 5 moves, with help."
    assert picture.count("🟢") == len(CROSS_PEGS)


def test_help_after_the_end_changes_the_shared_result_only_if_the_player_uses_it(player):
    jumps = known.SHORTEST_BLOCKED
    player.play_at_once(jumps)
    player.press("review", "back-to-mistake")
    better = player.hint_shown()
    player.press("redo")
    player.reload()
    assert shared_result(player)[1] == "26 pegs left, without help."
    player.press("undo")
    jumps = [*jumps[:-1], better]
    player.play_at_once([better, *naive.random_game("english", after(jumps), Random(0))])
    assert shared_result(player)[1].endswith("with help.")


def test_a_triangle_keeps_its_shape_in_emoji(new_player):
    player = new_player().visit(link_to_game("triangle", naive.start("triangle")))
    player.play_at_once(known.TRIANGLE_WIN)
    rows = shared_result(player)[2].split("\n")
    assert (rows[0], rows[-1]) == ("⬜⬜⬜⬜🟤⬜⬜⬜⬜", "🟢⬜🟢⬜🟢⬜🟢⬜🟢")


def test_a_win_in_an_earlier_releases_par_keeps_its_star_beside_the_record(new_player):
    start = frozenset(h for n, h in enumerate(naive.holes("english")) if 0x3FF7DFE8 >> n & 1)
    player = new_player().visit(link_to_game("english", start))
    player.play_at_once(THIRTEEN_MOVES)
    assert player.page.get_attribute("[data-stars]", "data-stars") == "3"
    player.wait_for_message("The record is 12 moves.")
    player.press("more", "solution")
    player.wait_for_message("solution known: 12 moves")
