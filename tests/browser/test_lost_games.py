"""A lost game has a score, and a best to compare it with."""

import json
import re

from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import CLASSIC_SAVE, PHONE, RECORD, stored_sample
from tests.example_games import after, line_to_best, link_to, link_to_game, lost_game

RESULTS = "peg-solitaire:classic-results"
FRENCH_CENTRE = frozenset(naive.holes("french")) - {"d4"}


def best_on_show(player):
    return int(player.page.get_attribute("[data-best]", "data-best"))


def lose_again(player, pegs_left):
    player.press("restart")
    player.play_at_once(lost_game(pegs_left))


def test_the_score_stands_beside_the_best_and_a_new_best_is_said_once(player):
    player.play_at_once(lost_game(6))
    assert (player.score, best_on_show(player)) == ("6 pegs left Your best: 6", 6)
    expect(player.message).to_have_text("No jump is left.")
    assert player.message.get_attribute("data-tone") == "plain"
    lose_again(player, 3)
    player.wait_for_message("That is a new best!")
    assert "That is a new best!" in player.heard()[-1]
    lose_again(player, 4)
    assert "new best" not in player.message.inner_text()
    player.reload()
    assert (player.score, best_on_show(player)) == ("4 pegs left Your best: 3", 3)
    player.press("restart")
    assert (player.pegs, player.score) == (naive.start(), "32 pegs Your best: 3")
    expect(player.page.locator("[data-best]")).to_have_count(0)


def test_a_game_from_a_link_is_no_score_of_the_players(new_player):
    player = new_player().visit(link_to(lost_game(4)))
    player.wait_for_pegs(after(lost_game(4)))
    assert player.score == "4 pegs left"
    assert not any(key.startswith((RECORD, RESULTS)) for key in player.storage)


def test_two_pegs_are_perfect_from_the_centre_of_the_french_board(new_player, client):
    player = new_player().visit(link_to_game("french", FRENCH_CENTRE))
    game = {"board": "french", "start": sorted(FRENCH_CENTRE)}
    jumps = client.post("/api/solution", json=game).json["jumps"]
    assert len(naive.play("french", FRENCH_CENTRE, jumps)) == 2
    player.wait_for_message("so try to leave just 2 pegs.")
    assert player.score == "36 pegs Target: 2"
    player.play_at_once(jumps)
    player.wait_for_message("Well played! Two pegs is perfect here.")
    assert player.status == "blocked"
    expect(player.button("second-chance")).to_have_count(0)
    expect(player.button("next")).to_be_visible()
    assert player.solved == []
    player.open_view("games")
    expect(player.page.locator(".saved-games .card")).to_contain_text(["perfect: 2 pegs"])


def test_no_offer_covers_the_news_that_a_start_cannot_be_won(player):
    player.play_at_once(known.BERGHOLT)
    player.visit(link_to_game("french", FRENCH_CENTRE))
    player.wait_for_message("This start cannot be won")
    player.play_at_once(lost_game(9, "french", FRENCH_CENTRE))
    player.wait_for_message("The target was 2.")


def test_a_position_that_was_set_up_has_its_proved_best_as_the_target(new_player):
    pegs = frozenset(["c1", "d1", "a3", "b3", "g5"])
    assert naive.best("english", pegs) == 3
    player = new_player().visit(link_to_game("english", pegs))
    player.wait_for_message("so try to leave just 3 pegs.")
    player.play_at_once(line_to_best(pegs))
    player.wait_for_message("Well played!")


def test_the_browser_is_asked_to_keep_its_storage_only_when_a_backup_is_suggested(new_player):
    games = [{"endedAt": time, "pegs": 26} for time in range(1, 9)]
    player = new_player().arrive_with({RESULTS: json.dumps({"version": 2, "games": games})})
    player.page.evaluate("() => { navigator.storage.persist = async () => window.asked = true }")
    for offer, is_asked in [("course", False), ("Safari", True)]:
        player.play_at_once(known.SHORTEST_BLOCKED)
        player.press_at_once("restart")
        player.wait_for_message(offer)
        assert player.page.evaluate("window.asked ?? false") == is_asked


def test_my_progress_charts_the_classic_games_and_counts_each_once(new_player):
    player = new_player(PHONE, timezone_id="UTC")
    player.page.clock.set_fixed_time("2027-01-05T12:00Z")
    games = [
        {"endedAt": n, "pegs": pegs, "unaidedPegs": pegs} for n, pegs in enumerate([9, 8, 4], 1)
    ]
    player.arrive_with({RESULTS: json.dumps({"version": 2, "games": games})})
    player.play_at_once(lost_game(5))
    player.press("undo", "redo", "undo")
    player.play(lost_game(5)[-1])
    player.press("restart")
    player.hint()
    player.play_at_once(lost_game(3))
    player.open_view("progress")
    bars = player.page.locator("#classic-bars li")
    expect(bars).to_have_text(["9", "8", "4", "5", "3"])
    expect(bars.last).to_have_accessible_name(re.compile("Jan.*: 3 pegs, with help"))
    expect(player.page.locator("#classic-summary")).to_have_text(
        "5 games played. Your best without help: 4 pegs. With help: 3 pegs."
        " Without help, your first 2 averaged 8.5, and your latest 2 average 4.5."
    )
    player.check_accessibility()


def test_classic_results_of_format_1_open_whole_with_their_ending_and_settings(new_player):
    stored = stored_sample("classic-results-1.json")
    player = new_player().arrive_with(stored)
    player.wait_for_message("Try to leave just 5 pegs.")
    chosen = player.page.evaluate("({...document.documentElement.dataset})")
    assert (chosen["theme"], chosen["side"]) == ("dark", "left")
    player.open_view("progress")
    expect(player.page.locator("#classic-bars li")).to_have_text(["6", "4", "7"])
    expect(player.page.locator("#classic-summary")).to_contain_text("help: 6 pegs. With help: 4")
    for key in stored.keys() - {CLASSIC_SAVE}:
        assert player.stored(key).items() >= json.loads(stored[key]).items()
    assert player.stored() == json.loads(stored[CLASSIC_SAVE]) | {"version": 3}
