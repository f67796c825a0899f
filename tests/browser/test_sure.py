"""Off the English board: the way back to a mistake or to a known win, and par."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.example_games import link_to_game


def link_to_start(board):
    return link_to_game(board, naive.start(board))


def ask(player, route, **game):
    return player.page.request.post(f"{player.url}/api/{route}", data=game).json()


def test_back_to_my_mistake_finds_the_jump_that_lost_a_french_game(new_player):
    player = new_player().visit(link_to_start("french"))
    start = naive.start("french")
    _, jumps, keeps, mistake = next(
        g for g in known.french_games() if g[0] == "c1" and len(g[1]) < 9
    )
    lost = [*jumps, mistake]
    player.play_at_once(
        lost + naive.random_game("french", naive.play("french", start, lost), Random(0))
    )
    player.press("review", "back-to-mistake")
    player.wait_for_message(f"Jump {len(lost)} lost the win")
    assert player.pegs == naive.play("french", start, jumps)
    assert player.hint_shown() in keeps


def test_if_the_losing_jump_is_unknown_the_game_goes_back_to_the_last_known_win(new_player):
    board = "diamond"
    player = new_player().visit(link_to_start(board))
    start = naive.start(board)
    jumps = naive.random_game(board, start, Random(1))
    winnable = ask(player, "review", board=board, jumps=jumps)["winnable"]
    assert None in winnable
    player.play_at_once(jumps)
    player.review()
    player.wait_for_message("This is the last position that is known to be winnable.")
    played = len(start) - len(player.pegs)
    assert played >= winnable.count(True) - 1
    among = f"One of jumps {played + 1} to {winnable.index(False)} lost the win"
    expect(player.heading).to_have_text(among)
    player.press("back-to-mistake")
    player.wait_for_message("Follow the straight arrow")
    assert player.pegs == naive.play(board, start, jumps[:played])
    expect(player.button("back-to-mistake")).to_be_hidden()
    kept = [*jumps[:played], player.hint_shown()]
    rest = ask(player, "solution", board=board, jumps=kept)["jumps"]
    assert len(naive.play(board, start, kept + rest)) == 1


def test_a_hint_that_cannot_tell_offers_the_last_known_win(new_player):
    player = new_player().visit(link_to_start("wiegleb"))
    jumps = naive.random_game("wiegleb", naive.start("wiegleb"), Random(2), 10)
    player.play_at_once(jumps)
    expect(player.button("back-to-win")).to_be_hidden()
    player.hint()
    player.wait_for_message("No win was found")
    expect(player.button("back-to-mistake")).to_be_hidden()
    player.press("back-to-win")
    player.wait_for_message("This is the last position that is known to be winnable.")
    played = len(naive.start("wiegleb")) - len(player.pegs)
    assert ask(player, "hint", board="wiegleb", jumps=jumps[:played])["winnable"] is True
    expect(player.button("back-to-win")).to_be_hidden()


# The review alone leaves jump 5 undecided, and a hint finds that it keeps the win.
LOST_ON_WIEGLEB = (
    "g5-e5 d5-f5 i5-g5 d7-d5 e3-e5 c4-e4 f6-d6 e4-e6 d6-f6 g6-e6 d2-d4 f8-f6 c5-e5 f2-d2 f4-f2"
    " f6-d6 f5-d5 f1-f3 g4-g6 d1-d3 e8-e6 h6-f6 a4-c4 d9-d7 d4-d2 b6-b4 b4-d4 d6-d8 e6-g6 a6-a4"
    " d4-d6 c6-e6 i4-g4 f9-d9 d9-d7"
)


def test_the_review_asks_for_a_hint_before_it_says_among_which_jumps_the_win_was_lost(new_player):
    player = new_player().visit(link_to_start("wiegleb"))
    jumps = LOST_ON_WIEGLEB.split()
    winnable = ask(player, "review", board="wiegleb", jumps=jumps)["winnable"]
    assert winnable.index(None) == 5
    player.play_at_once(jumps)
    player.review()
    expect(player.heading).to_have_text(f"One of jumps 6 to {winnable.index(False)} lost the win")
    assert player.pegs == naive.play("wiegleb", naive.start("wiegleb"), jumps[:5])


def test_quick_jumps_ask_only_once_for_the_plan_of_their_start(new_player):
    player = new_player().visit(link_to_start("wiegleb"))
    player.press("more", "coach")
    player.hold_back("**/api/analysis*")
    waiting = []
    player.page.route("**/api/solution*", lambda route: waiting.append(route))
    player.play_at_once(LOST_ON_WIEGLEB.split()[:12])
    player.page.wait_for_timeout(300)
    assert len(waiting) == 1
    waiting[0].continue_()


@pytest.mark.parametrize("board", ["wiegleb", "diamond"])
def test_the_hardest_boards_have_a_par(new_player, board):
    player = new_player().visit(link_to_start(board))
    collections = player.page.request.get(f"{player.url}/api/library").json()["collections"]
    (puzzle,) = (p for p in collections[-1]["puzzles"] if p["game"]["board"] == board)
    player.play_at_once(puzzle["solution"])
    expect(player.page.locator("#stars .earned")).to_have_count(3)


def test_a_daily_puzzle_has_a_par_and_a_line_that_meets_it(player):
    player.page.clock.set_fixed_time("2027-01-06T12:00:00")
    player.reload()
    daily = player.page.request.get(f"{player.url}/api/daily?date=2027-01-06").json()
    player.press("today")
    player.wait_for_pegs(set(daily["game"]["start"]))
    player.play_at_once(daily["solution"])
    expect(player.page.locator("#stars .earned")).to_have_count(3)
    player.press("more", "solution")
    player.wait_for_message(f"A shortest solution: {daily['par']} moves.")
    player.watch_to_the_end()
    assert player.pegs == naive.play("english", daily["game"]["start"], daily["solution"])
    player.press("leave-solution")
    player.open_view("progress")
    expect(player.page.locator("#count-par")).to_have_text("1")
