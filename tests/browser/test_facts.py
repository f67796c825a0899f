"""The page states as a fact only what is proved, and sets only aims that can be met."""

import re
from random import Random

import pytest

from tests import known, naive
from tests.example_games import FRENCH_LOSS, link_to, link_to_game, lost_game

SMALL_HEXAGON = "triangular-5x5-1cf7de7"
HEXAGON_START = frozenset(naive.holes(SMALL_HEXAGON)) - {"c3"}
DRAWN = {"triangular-7x7-1e3e7efefcf8f": "c3"}

# Every way in which the page says that no line leaves fewer pegs than some number.
FACT = re.compile(r"(?:best left(?::| is)|the best is|no fewer than) (\d+)", re.IGNORECASE)
# In the Review: each text about a position, with the number of jumps that lead to that position.
REVIEWED = """() => {
    const [slider, message] = ["#seek", "#message"].map((id) => document.querySelector(id));
    return Array.from({length: Number(slider.max) + 1}, (_, n) => {
        slider.value = n;
        slider.dispatchEvent(new Event("input"));
        const isAboutNextJump = /after it/i.test(message.textContent);
        return [[n, slider.ariaValueText], [n + isAboutNextJump, message.textContent]];
    }).flat();
}"""


def fewest_left_by_any_route(post, board, start, jumps):
    """The best of the lines that the routes give from here, each replayed by the naive engine."""
    game = {"board": board, "start": sorted(start), "jumps": jumps}
    lines = [post("solution", **game)["jumps"], post("hint", **game)["line"]]
    if len(start) - len(jumps) <= 24:
        lines.append(post("analysis", **game)["line"])
    return min(len(naive.play(board, start, jumps + line)) for line in lines)


def facts_in_review(player, board, start, jumps):
    """Review a game, and return each number of pegs that is called the best, by position."""
    player.visit(link_to_game(board, start, jumps)).wait_for_pegs(naive.play(board, start, jumps))
    player.review()
    texts = player.page.evaluate(REVIEWED)
    return {(n, int(found[1])) for n, text in texts if (found := FACT.search(text))}


# The two boards that have tables, a small and a large one that are searched, and a drawn one.
@pytest.mark.parametrize("board", ["english", "french", "triangle", "wiegleb", *DRAWN])
def test_no_fact_along_a_seeded_game_is_beaten_by_a_line_that_any_route_finds(
    new_player, post, board
):
    holes = frozenset(naive.holes(board))
    start = holes - {DRAWN[board]} if board in DRAWN else naive.start(board)
    jumps = naive.random_game(board, start, Random(board))
    facts = facts_in_review(new_player(), board, start, jumps)
    assert len(facts) > 5
    # A line from a position is also one from each position before it, so a fact that repeats the
    # one before it is beaten only if that one is.
    for n, pegs in facts - {(n + 1, pegs) for n, pegs in facts}:
        assert pegs == 1 or fewest_left_by_any_route(post, board, start, jumps[:n]) >= pegs, n


def test_a_figure_that_is_not_proved_is_called_the_best_found_everywhere(new_player, post):
    player, game = new_player(), {"board": "french", "jumps": FRENCH_LOSS}
    # This is what a review that found no better line than 3 after the sixth jump would say.
    reply = post("review", **game)
    reply["best"][6:] = [max(3, best) for best in reply["best"][6:]]
    player.page.route("**/api/review?*", lambda route: route.fulfill(json=reply))
    player.visit(link_to_game("french", naive.start("french"), FRENCH_LOSS))
    player.review()
    texts = [text for n, text in player.page.evaluate(REVIEWED) if n == 6]
    assert any("best found: 3 pegs" in text for text in texts)
    assert {int(pegs) for text in texts for pegs in FACT.findall(text)} <= {2}


def test_each_ready_made_shape_opens_on_a_start_that_can_be_won_if_it_has_one(player, post):
    player.open_solver()
    player.press("boards")
    choices = player.page.locator("#board-choices button")
    boards = choices.evaluate_all("choices => choices.map(({value}) => value)")
    player.page.keyboard.press("Escape")
    shapes = [board for board in boards if board not in naive.BOARDS]
    assert len(shapes) == 8
    for shape in shapes:
        player.choose_board(shape)
        start = frozenset(player.pegs)
        line = post("solution", board=shape, start=sorted(start))["jumps"]
        assert len(start) == len(naive.holes(shape)) - 1
        assert len(naive.play(shape, start, line)) == (2 if shape == SMALL_HEXAGON else 1)
    player.use("shape")
    player.press("clear-shape", "done")
    assert naive.best("square-3x1-7", frozenset(player.pegs)) == 1
    assert len(player.pegs) == 2


def test_the_small_hexagon_has_no_start_that_can_be_won():
    holes = frozenset(naive.holes(SMALL_HEXAGON))
    # Every other hole is a mirror image of one of these.
    assert min(naive.best(SMALL_HEXAGON, holes - {hole}) for hole in ("a1", "b1", "b2", "c3")) == 2


def test_a_start_that_cannot_be_won_never_asks_for_one_peg_even_after_a_reload(new_player):
    player = new_player()
    held = player.hold_back("**/api/hint?*")
    player.visit(link_to_game(SMALL_HEXAGON, HEXAGON_START))
    assert "Leave" not in player.message.inner_text()
    player.until(lambda: held)
    held[0].continue_()
    player.page.unroute("**/api/hint?*")
    for _ in range(2):
        player.wait_for_message("This start cannot be won, so try to leave just 2 pegs.")
        assert player.score == "18 pegs Target: 2"
        player.reload()


def test_a_start_that_the_coach_cannot_decide_does_not_ask_for_one_peg(new_player):
    player = new_player()
    unsure = {"winnable": None, "best": 3, "at_least": 1, "line": [], "packages": []}
    player.page.route("**/api/hint?*", lambda route: route.fulfill(json=unsure))
    player.visit(
        link_to_game("french", naive.play("french", naive.start("french"), FRENCH_LOSS[:6]))
    )
    player.wait_for_message("Leave as few pegs as you can.")


def test_a_goal_that_cannot_be_reached_is_not_set_as_the_aim(player):
    player.paste_and_open("Pegs: d2 c3 d3 e3 d4 d5\nGoal: c1", is_position=True)
    player.wait_for_message("The goal cannot be reached")


def test_a_finished_game_from_a_link_is_said_to_be_someone_elses(new_player, post):
    perfect = post("solution", board=SMALL_HEXAGON, start=sorted(HEXAGON_START))["jumps"]
    links = [link_to(lost_game(4)), link_to(known.SHORTEST_BLOCKED)]
    for link in [*links, link_to_game(SMALL_HEXAGON, HEXAGON_START, perfect)]:
        player = new_player().visit(link)
        player.wait_for_message("This shared game ends here")
        assert not any(":record:" in key for key in player.storage)
    assert "Well played" not in player.message.inner_text()
