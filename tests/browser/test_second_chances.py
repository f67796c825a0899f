"""A lost game's second chance can be won, and changes nothing of that game."""

import json
import re
from itertools import pairwise

from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import stored_sample
from tests.browser.test_backup import RELEASED_BACKUP, choose_file
from tests.browser.test_playing_goals import link_to_puzzle
from tests.example_games import CROSS_PEGS, after, link_to_game, lost_game

LOST = lost_game(7)
OWN_KEYS = re.compile("peg-solitaire:(second-|settings|answers|practice)")
# Collects each position that the board shows.
RECORD_POSITIONS = """() => {
    const pegs = () => [...document.querySelectorAll("[data-peg]")].map((h) => h.dataset.hole);
    window.shown = [pegs()];
    new MutationObserver(() => shown.push(pegs()))
        .observe(document.querySelector("#board"), {subtree: true, attributeFilter: ["data-peg"]});
}"""


def lose(player, jumps=LOST):
    """Play a lost game, and return how many pegs its second chance says that it puts back."""
    player.play_at_once(jumps)
    expect(player.button("second-chance")).to_contain_text("Put back")
    return int(re.search(r"\d+", player.button("second-chance").inner_text())[0])


def take_at_once(player):
    """Press Second chance, and then the board, which skips the backward jumps."""
    player.press("second-chance")
    expect(player.page.locator("#puzzle-name")).to_have_text("Second chance")
    player.page.evaluate("document.querySelector('[data-status=blocked] [data-hole]')?.click()")


def lose_from_here(player):
    """Play jumps that lose, which the naive engine finds."""
    while moves := naive.moves("english", frozenset(player.pegs)):
        player.play_at_once([max(moves, key=lambda jump: naive.best("english", moves[jump]))])
    assert player.status == "blocked"


def all_else(player):
    return {key: text for key, text in player.storage.items() if not OWN_KEYS.match(key)}


def test_the_pegs_jump_backwards_one_at_a_time_to_a_position_that_can_be_won(player):
    put_back = lose(player)
    player.page.evaluate(RECORD_POSITIONS)
    player.take_second_chance()
    shown = list(map(frozenset, player.page.evaluate("shown")))
    assert (shown[0], len(shown)) == (after(LOST), put_back + 1)
    for later, earlier in pairwise(shown):
        assert later in naive.moves("english", earlier).values()
    assert naive.best("english", shown[-1]) == 1
    player.wait_for_message(f"The coach put back {put_back} pegs, by jumping backwards.")
    assert set(re.findall(r"[a-g]\d", player.heard()[-1])) == shown[-1]


def test_a_win_is_counted_by_itself_and_leaves_the_lost_game_as_it_was(player):
    lose(player)
    before = all_else(player)
    take_at_once(player)
    player.win_by_hints()
    assert (player.score, player.stars) == ("You won!", "")
    player.press("undo", "redo", "my-game")
    assert (player.pegs, player.score) == (after(LOST), "7 pegs left Your best: 7")
    assert all_else(player) == before
    take_at_once(player)
    player.win_by_hints()
    player.open_view("progress")
    expect(player.page.locator("#count-chances")).to_have_text("1")
    expect(player.page.locator("#count-solved")).to_have_text("0")
    player.open_view("games")
    expect(player.page.locator(".saved-games .card")).to_have_count(1)


def test_it_is_found_while_the_result_is_read_so_the_press_asks_nothing(player):
    lose(player)
    held = player.hold_back("**/api/**")
    player.press_at_once("second-chance")
    assert len(player.pegs) == 8
    assert not any("second-chance" in route.request.url for route in held)


def test_a_press_that_comes_before_the_answer_waits_for_it(player):
    held = player.hold_back("**/api/second-chance*")
    player.hold_back(re.compile("worker"))  # or the offline solver would answer
    player.play_at_once(LOST)
    expect(player.button("second-chance")).to_contain_text("thinking")
    player.press("second-chance", "second-chance")
    held[0].continue_()
    player.wait_for_message("to a position that can be won.")
    assert len(held) == 1


def test_a_search_that_failed_says_why_and_is_tried_again(player):
    player.expects_failed_requests = True
    player.page.context.set_offline(True)
    player.play_at_once(LOST)
    expect(player.button("second-chance")).to_contain_text("Try again")
    player.press("second-chance")
    player.wait_for_message("cannot be reached")
    player.page.context.set_offline(False)
    take_at_once(player)


def test_it_survives_a_reload_at_any_moment_and_back_returns_to_the_lost_game(player):
    put_back = lose(player)
    player.press("second-chance")
    player.reload()
    start = frozenset(player.pegs)
    assert (player.status, len(start)) == ("playing", 7 + put_back)
    assert player.heard()[0].startswith("Second chance. You can win from the pegs on")
    jump = player.hint()
    player.play(jump)
    player.reload()
    assert player.pegs == naive.play("english", start, [jump])
    player.press("undo")
    assert player.pegs == start
    player.page.evaluate("history.back()")
    player.wait_for_pegs(after(LOST))
    player.reload()
    assert player.pegs == after(LOST)


def test_an_unfinished_one_goes_on_and_only_the_latest_is_kept(player):
    lose(player)
    take_at_once(player)
    player.play(player.hint())
    pegs = player.pegs
    player.press("my-game", "second-chance")
    assert player.pegs == pegs
    player.press("my-game", "restart")
    lose(player, lost_game(5))
    take_at_once(player)
    assert sum("second-game:" in key for key in player.storage) == 1


def test_one_that_is_lost_is_restarted_and_sets_no_best(player):
    lose(player)
    take_at_once(player)
    start, before = player.pegs, all_else(player)
    lose_from_here(player)
    player.reload()
    assert "You can win" not in " ".join(player.heard())
    expect(player.button("restart")).to_contain_class("accent")
    player.press("restart")
    assert (player.pegs, all_else(player)) == (start, before)


def test_after_its_win_next_begins_the_whole_puzzle_again(player):
    lose(player)
    take_at_once(player)
    player.win_by_hints()
    expect(player.button("next")).to_contain_text("Next: Classic")
    player.heard()
    player.press("next")
    assert player.pegs == naive.start()
    assert player.heard()[0].startswith("Restarted.")


def test_next_does_not_restart_a_game_that_another_tab_has_begun(player):
    lose(player)
    other = player.another_tab()
    take_at_once(player)
    player.win_by_hints()
    other.press("restart")
    other.play(*known.BERGHOLT[:2])
    player.until(lambda: player.stored()["played"] == 2)
    player.press("next")
    assert player.pegs == after(known.BERGHOLT[:2])


def test_restoring_a_backup_leaves_it_open(player):
    lose(player)
    take_at_once(player)
    pegs = player.pegs
    player.open_view("progress")
    choose_file(player, RELEASED_BACKUP.encode())
    player.press("restore")
    player.go_to_play()
    assert player.pegs == pegs


def test_it_works_by_keyboard_with_less_motion_and_a_press_skips_the_rewind(new_player):
    player = new_player(reduced_motion="reduce").visit()
    put_back = lose(player)
    player.page.clock.install()
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000 + 5"))
    player.button("second-chance").focus()
    player.page.keyboard.press("Enter")
    assert (len(player.pegs), len(player.marked("returned"))) == (8, 2)
    assert player.page.evaluate("document.getAnimations().length") == 0
    expect(player.page.locator("[data-hole]:focus")).to_have_count(1)
    player.page.keyboard.press("Enter")
    assert (player.status, len(player.pegs)) == ("playing", 7 + put_back)


def test_hints_win_it_on_a_board_where_their_own_search_may_miss_the_win(new_player):
    player = new_player().visit(link_to_game("wiegleb", naive.start("wiegleb")))
    lose(player, lost_game(9, "wiegleb"))
    take_at_once(player)
    player.win_by_hints()


def test_it_keeps_an_exact_goal(new_player):
    player = new_player().visit(link_to_puzzle(naive.start(), ["d4"]))
    player.wait_for_message("the marked hole")
    lose(player, known.EDGE_WIN)
    take_at_once(player)
    player.win_by_hints()
    assert player.pegs == {"d4"}


def test_it_is_found_offline(player):
    player.expects_failed_requests = True
    player.page.route("**/api/**", lambda route: route.abort())
    lose(player, lost_game(8))
    take_at_once(player)
    assert naive.best("english", frozenset(player.pegs)) == 1


def test_where_there_is_none_the_main_button_is_the_nearest_true_thing(new_player):
    centre = frozenset(naive.holes("french")) - {"d4"}
    player = new_player().visit(link_to_game("french", centre))
    main = player.page.locator(".button.accent:visible")
    player.play_at_once(lost_game(9, "french", centre))
    expect(main).to_have_attribute("data-action", "review")

    assert not naive.can_reach("english", CROSS_PEGS, frozenset(["c1"]))
    player.visit(link_to_puzzle(CROSS_PEGS, ["c1"]))
    player.wait_for_pegs(CROSS_PEGS)
    player.play_at_once(lost_game(4, start=CROSS_PEGS))
    expect(main).to_contain_text("Next: ")


def test_second_chances_and_best_times_of_format_1_open_whole(new_player):
    stored = stored_sample("second-chances-1.json")
    (save,) = (json.loads(text) for key, text in stored.items() if "second-game:" in key)
    player = new_player().arrive_with(stored)
    game = save["game"]
    player.wait_for_pegs(naive.play("english", frozenset(game["start"]), game["jumps"]))
    expect(player.page.locator("#puzzle-name")).to_have_text("Second chance")
    settings = "peg-solitaire:settings"
    assert player.stored(settings) == json.loads(stored.pop(settings)) | {
        "board": "",
        "aloud": False,
    }
    assert all(player.storage[key] == stored[key] for key in stored if "game:" not in key)
    assert player.stored()["elapsed"] == json.loads(stored["peg-solitaire:game:classic"])["elapsed"]
    player.open_view("progress")
    expect(player.page.locator("#count-chances")).to_have_text("1")
