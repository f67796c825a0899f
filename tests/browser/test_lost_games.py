"""A lost game has a score, a best to compare it with, and an ending to play again."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import CLASSIC_SAVE, PHONE, RECORD, SMALLEST, stored_sample
from tests.example_games import CROSS_PEGS, after, link_to, lost_game

RESULTS = "peg-solitaire:classic-results"
FRENCH_CENTRE = frozenset(naive.holes("french")) - {"d4"}


def best_on_show(player):
    return int(player.page.get_attribute("[data-best]", "data-best"))


def lose_again(player, pegs_left):
    player.press("again")
    player.play_at_once(lost_game(pegs_left))


def line_to_best(pegs):
    """The jumps by which the naive engine leaves the fewest pegs."""
    for jump, left in naive.moves("english", pegs).items():
        if naive.best("english", left) == naive.best("english", pegs):
            return [jump, *line_to_best(left)]
    return []


def latest_better_ending(jumps):
    """How many jumps to keep for a better result, and that result, by the naive engine."""
    left = len(after(jumps))
    kept = next(
        n for n in reversed(range(len(jumps))) if naive.best("english", after(jumps[:n])) < left
    )
    return kept, naive.best("english", after(jumps[:kept]))


def check_next_ending(player, jumps):
    """Go back to the next better ending, play it perfectly, and return the whole new game."""
    kept, target = latest_better_ending(jumps)
    player.press("retry")
    player.wait_for_message(f"From here you can finish with {target}")
    assert player.pegs == after(jumps[:kept])
    assert player.score == f"{32 - kept} pegs left Target {target}"
    ending = line_to_best(after(jumps[:kept]))
    player.play_at_once(ending)
    player.wait_for_message(f"Well done! You finished with {target}")
    return jumps[:kept] + ending


def test_the_score_stands_beside_the_best_and_a_new_best_is_said_once(anyone):
    anyone.play_at_once(lost_game(6))
    assert (anyone.score, best_on_show(anyone)) == ("6 pegs left Your best 6", 6)
    anyone.wait_for_message("That is your score to beat.")
    assert anyone.message.get_attribute("data-tone") == "plain"
    lose_again(anyone, 3)
    anyone.wait_for_message("That is a new best!")
    assert "That is a new best!" in anyone.heard()[-1]
    lose_again(anyone, 4)
    assert "new best" not in anyone.message.inner_text()
    anyone.reload()
    assert (anyone.score, best_on_show(anyone)) == ("4 pegs left Your best 3", 3)
    anyone.press("again")
    assert anyone.pegs == naive.start()
    expect(anyone.page.locator("[data-best]")).to_have_count(0)


def test_a_game_from_a_link_is_no_score_of_the_players(new_player):
    player = new_player().visit(link_to(lost_game(4)))
    player.wait_for_pegs(after(lost_game(4)))
    assert player.score == "4 pegs left"
    assert not any(key.startswith((RECORD, RESULTS)) for key in player.storage)


def test_each_ending_that_is_reached_leads_further_back(anyone):
    jumps = lost_game(7)
    anyone.play_at_once(jumps)
    expect(anyone.button("retry")).to_have_text("Play the ending again")
    jumps = check_next_ending(anyone, jumps)
    anyone.page.keyboard.press("h")
    anyone.wait_for_message("Well done!")
    expect(anyone.button("retry")).to_have_text("Go further back")
    jumps = check_next_ending(anyone, jumps)
    (game,) = anyone.stored(RESULTS)["games"]
    assert (game["pegs"], game["unaidedPegs"]) == (len(after(jumps)), 7)


def test_a_missed_target_gives_the_same_ending_again_even_after_a_reload(player):
    jumps = lost_game(7)
    kept, target = latest_better_ending(jumps)
    player.play_at_once(jumps)
    player.press("retry")
    player.wait_for_pegs(after(jumps[:kept]))
    player.reload()
    player.wait_for_message(f"From here you can finish with {target}")
    player.play_at_once(jumps[kept:])
    player.wait_for_message(f"The target was {target}.")
    player.press("retry")
    player.wait_for_pegs(after(jumps[:kept]))


def test_a_hint_in_an_ending_speaks_of_its_target(player):
    jumps = lost_game(7)
    kept, target = latest_better_ending(jumps)
    player.play_at_once(jumps)
    player.press("retry")
    player.wait_for_pegs(after(jumps[:kept]))
    player.hint()
    player.wait_for_message(f"You can still finish with {target}. Jump from")
    player.play(jumps[kept])
    player.hint()
    player.wait_for_message(f"The target of {target} is out of reach now.")
    player.press("undo", "more", "solution")
    player.wait_for_message(f"Next, jump {kept + 1} of {32 - target}")


def test_the_ending_is_played_again_offline(new_player, proxy):
    player = new_player(url=proxy.url, service_workers="allow").visit().wait_for_copy()
    player.expects_failed_requests = True
    proxy.stop()
    player.play_at_once(lost_game(8))
    check_next_ending(player, check_next_ending(player, lost_game(8)))


def test_a_game_that_is_blocked_early_goes_back_to_where_it_could_be_won(player):
    player.play_at_once(known.SHORTEST_BLOCKED)
    player.press("retry")
    player.wait_for_message("From here you can finish with")
    assert player.pegs == after(known.SHORTEST_BLOCKED[:-1])


def test_with_an_exact_goal_the_ending_begins_where_the_goal_was_last_in_reach(player):
    player.paste_and_open("Empty: d4\nGoal: d4")
    player.wait_for_message("the marked hole")
    player.play_at_once(known.EDGE_WIN)
    player.wait_for_message("One peg is left, but on d1, not d4.")
    assert player.score == "1 peg left"
    player.press("retry")
    player.wait_for_message("From here you can still reach the goal.")
    assert player.pegs == after(known.BERGHOLT[:-1])


def test_where_no_jump_is_to_blame_the_page_says_so_and_offers_the_next_puzzle(player):
    assert not naive.can_reach("english", CROSS_PEGS, frozenset(["c1"]))
    player.paste_and_open(f"Pegs: {' '.join(CROSS_PEGS)}\nGoal: c1")
    player.wait_for_pegs(CROSS_PEGS)
    player.play_at_once(lost_game(4, start=CROSS_PEGS))
    player.press("retry")
    player.wait_for_message("the goal was out of reach from the start")
    for action in ("retry", "back-to-mistake"):
        expect(player.button(action)).to_have_count(0)
    expect(player.button("next")).to_be_visible()


def test_two_pegs_are_perfect_from_the_centre_of_the_french_board(player, client):
    game = {"board": "french", "start": sorted(FRENCH_CENTRE)}
    jumps = client.post("/api/solution", json=game).json["jumps"]
    assert len(naive.play("french", FRENCH_CENTRE, jumps)) == 2
    player.paste_and_open(f"Board: french\nPegs: {' '.join(FRENCH_CENTRE)}")
    player.wait_for_message("Two pegs is perfect here.")
    assert player.score == "36 pegs left Target 2"
    player.play_at_once(jumps)
    player.wait_for_message("Well played! Two pegs is perfect here.")
    assert (player.status, player.message.get_attribute("data-tone")) == ("blocked", "won")
    for action in ("retry", "back-to-mistake"):
        expect(player.button(action)).to_have_count(0)
    assert player.solved == []
    player.press("more", "progress")
    expect(player.page.locator("#games .card")).to_contain_text(["perfect: 2 pegs"])


def test_a_position_that_was_set_up_has_its_proved_best_as_the_target(player):
    pegs = frozenset(["c1", "d1", "a3", "b3", "g5"])
    assert naive.best("english", pegs) == 3
    player.paste_and_open(f"Pegs: {' '.join(pegs)}")
    player.wait_for_message("3 pegs is perfect here.")
    player.play_at_once(line_to_best(pegs))
    player.wait_for_message("Well played!")


def test_the_browser_is_asked_to_keep_its_storage_only_when_a_backup_is_suggested(new_player):
    games = [{"endedAt": time, "pegs": 26} for time in range(1, 9)]
    player = new_player().arrive_with({RESULTS: json.dumps({"version": 2, "games": games})})
    player.page.evaluate("() => { navigator.storage.persist = async () => window.asked = true }")
    for offer, is_asked in [("course", False), ("Safari", True)]:
        player.play_at_once(known.SHORTEST_BLOCKED)
        player.wait_for_message(offer)
        assert player.page.evaluate("window.asked ?? false") == is_asked
        player.press_at_once("again")


def test_my_progress_charts_the_classic_games_and_counts_each_once(new_player):
    player = new_player(PHONE, timezone_id="UTC")
    player.page.clock.set_fixed_time("2027-01-05T12:00Z")
    player.visit().play_at_once(lost_game(9))
    player.press("undo", "redo", "undo")
    player.play(lost_game(9)[-1])
    for pegs_left in (8, 4, 5):
        lose_again(player, pegs_left)
    player.press("again")
    player.hint()
    player.play_at_once(lost_game(3))
    player.press("more", "progress")
    bars = player.page.locator("#classic-bars li")
    expect(bars).to_have_text(["9", "8", "4", "5", "3"])
    expect(bars.last).to_have_accessible_name(re.compile("Jan.*: 3 pegs, with help"))
    expect(player.page.locator("#classic-summary")).to_have_text(
        "5 games played. Your best without help: 4 pegs. With help: 3 pegs."
        " Without help, your first 2 averaged 8.5, and your latest 2 average 4.5."
    )


def test_classic_results_of_format_1_open_whole_with_their_ending_and_settings(new_player):
    stored = stored_sample("classic-results-1.json")
    player = new_player().arrive_with(stored)
    player.wait_for_message("From here you can finish with 5.")
    chosen = player.page.evaluate("({...document.documentElement.dataset})")
    assert (chosen["theme"], chosen["side"]) == ("dark", "left")
    player.press("more", "progress")
    expect(player.page.locator("#classic-bars li")).to_have_text(["6", "4", "7"])
    expect(player.page.locator("#classic-summary")).to_contain_text("help: 6 pegs. With help: 4")
    assert all(player.storage[key] == stored[key] for key in stored if key != CLASSIC_SAVE)
    assert player.stored() == json.loads(stored[CLASSIC_SAVE]) | {"version": 3}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_a_result_its_ending_or_the_chart(new_player, scheme):
    player = new_player(SMALLEST, color_scheme=scheme).visit()
    player.play_at_once(lost_game(7))
    player.check_accessibility()
    player.press("retry")
    player.wait_for_message("From here")
    player.check_accessibility()
    player.press("more", "progress")
    player.page.wait_for_selector("#classic-bars li")
    player.check_accessibility()
