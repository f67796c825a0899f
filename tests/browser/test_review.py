"""The Review steps through the moments that mattered, and each can be tried again."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import PHONE
from tests.example_games import after, line_to_best, link_to_game, lost_game

# The shortest lost game, played on at random until no jump is left.
PLAYED_OUT = known.SHORTEST_LOST + naive.random_game(
    "english", after(known.SHORTEST_LOST), Random(3)
)
RESULTS = "peg-solitaire:classic-results"


def last_mistake(jumps):
    """How many jumps came before it, and the best result from there, by the naive engine."""
    left = len(after(jumps))
    kept = next(
        n for n in reversed(range(len(jumps))) if naive.best("english", after(jumps[:n])) < left
    )
    return kept, naive.best("english", after(jumps[:kept]))


def retry_last_mistake(player, jumps):
    kept, target = last_mistake(jumps)
    player.review()
    player.go_to_last_moment()
    expect(player.heading).to_contain_text(f"Jump {kept + 1} cost")
    player.press("retry")
    player.wait_for_message(f"From here you can finish with {target}")
    assert player.pegs == after(jumps[:kept])
    assert player.score == f"{32 - kept} pegs Target: {target}"
    return kept, target


def test_it_begins_at_the_jump_that_lost_with_a_reason_that_can_be_seen(player):
    player.play_at_once(PLAYED_OUT)
    player.review()
    expect(player.heading).to_have_text("Jump 4 lost the win")
    later = int(re.search(r"see why after jump (\d+)", player.message.inner_text())[1])
    assert player.pegs == after(PLAYED_OUT[:later])
    holes = player.marked("stranded")
    assert all(holes & ending for ending in naive.endings("english", frozenset(player.pegs)))
    spoken = player.heard()[-1]
    assert "It was d3 to d5." in spoken
    assert holes
    assert holes == set(re.findall(r"[a-g]\d", spoken.partition("That is")[2]))
    player.page.get_by_role("slider").fill("3")
    expect(player.hole("d3").locator(".arrow.wrong")).to_have_count(1)
    player.press("close-review")
    assert (player.pegs, player.stored()["played"]) == (after(PLAYED_OUT), len(PLAYED_OUT))
    expect(player.button("review")).to_be_focused()


def test_its_later_moments_are_the_last_jumps_that_cost_a_peg(player, post):
    best = post("review", jumps=PLAYED_OUT)["best"]
    costly = [n for n in range(1, len(best)) if best[n] > best[n - 1]]
    player.play_at_once(PLAYED_OUT)
    player.review()
    for n in costly[1:][-3:]:
        player.press("next-moment")
        expect(player.heading).to_contain_text(f"Jump {n} cost {best[n] - best[n - 1]} peg")
        player.wait_for_message(f"finish with {best[n - 1]}, and after it with no fewer than")
        assert player.pegs == after(PLAYED_OUT[: n - 1])
        expect(player.hole(PLAYED_OUT[n - 1][:2]).locator(".arrow.wrong")).to_have_count(1)
    expect(player.button("next-moment")).to_be_disabled()
    assert player.heard()[-1].endswith("4 of 4.")
    # A screen reader says the slider's new value by itself.
    player.page.get_by_role("slider").fill("3")
    assert player.heard() == []


def test_the_first_mistake_is_tried_again_with_a_hint_and_the_better_jump_is_praised(player):
    player.play_at_once(PLAYED_OUT)
    player.review()
    player.press("back-to-mistake")
    player.wait_for_pegs(after(PLAYED_OUT[:3]))
    player.play(player.hint_shown())
    player.wait_for_message("That jump keeps the win.")


def test_a_later_moment_is_tried_again_toward_its_true_target(player):
    jumps = lost_game(7)
    player.play_at_once(jumps)
    kept, target = retry_last_mistake(player, jumps)
    player.play_at_once(line_to_best(after(jumps[:kept])))
    player.wait_for_message("You reached the target!")
    (game,) = player.stored(RESULTS)["games"]
    assert (game["pegs"], game["unaidedPegs"]) == (target, 7)


def test_a_target_survives_a_reload_and_hints_speak_of_it(player):
    jumps = lost_game(7)
    player.play_at_once(jumps)
    kept, target = retry_last_mistake(player, jumps)
    player.reload()
    player.wait_for_message(f"Try to leave just {target} pegs.")
    player.hint()
    player.wait_for_message(f"With this jump you can still finish with {target}.")
    player.play_at_once(jumps[kept:])
    player.wait_for_message(f"The target was {target}.")


def test_it_works_offline(player):
    player.expects_failed_requests = True
    player.page.route("**/api/**", lambda route: route.abort())
    player.play_at_once(lost_game(8))
    retry_last_mistake(player, lost_game(8))


@pytest.mark.parametrize("asking", [["hint"], ["more", "coach"]])
def test_during_a_game_why_is_offered_once_the_coach_has_said_that_the_win_is_gone(player, asking):
    player.play_at_once(PLAYED_OUT[:19])
    expect(player.button("why")).to_have_count(0)
    player.press(*asking, "why")
    player.wait_for_message("a peg will stay on")
    player.page.keyboard.press("Escape")
    assert (player.pegs, player.marked("stranded")) == (after(PLAYED_OUT[:19]), set())


@pytest.mark.parametrize("way_back", ["button", "browser"])
def test_the_explanation_is_still_there_after_the_best_line_is_watched(player, way_back):
    player.play_at_once(PLAYED_OUT)
    player.review()
    explanation, marked = player.message.inner_text(), player.marked("stranded")
    player.press("best-line")
    player.watch_to_the_end()
    player.wait_for_message("The last peg is on")
    if way_back == "button":
        player.press("leave-solution")
    else:
        player.page.evaluate("history.back()")
    expect(player.message).to_have_text(explanation)
    assert player.marked("stranded") == marked
    player.page.evaluate("history.back()")
    player.wait_for_pegs(after(PLAYED_OUT))


def test_a_lost_start_shows_its_colours_in_the_solver_and_in_the_review(player):
    page = player.page
    player.choose_board("french")
    player.press("fill")
    player.tap_holes("d4")
    player.press("solve", "why")
    player.wait_for_message("yellow 12, blue 12, red 12")
    expect(page.locator("#board [data-colour]")).to_have_count(37)
    player.press("done")
    player.play_from_solver()
    page.keyboard.press("w")
    player.wait_for_message("Yellow 12, blue 12, red 12")
    expect(player.heading).to_have_text("This start cannot be won")
    shape = "holes => holes.map((hole) => getComputedStyle(hole, '::before').clipPath)"
    assert len(set(page.locator("#board [data-colour]").evaluate_all(shape))) == 3
    expect(player.hole("d4")).to_have_accessible_name("d4, empty, yellow")
    player.message.get_by_role("link").click()
    player.wait_for_message("The French board has four more holes")


def test_from_a_start_that_cannot_be_won_it_leads_back_to_where_the_best_was_in_reach(new_player):
    start = frozenset(naive.holes("french")) - {"d4"}
    jumps = known.jumps_of("""
        d2-d4 f3-d3 f5-f3 c3-e3 d4-f4 b2-d2 e2-c2 e6-e4 d6-d4 e3-e5 b6-d6 b4-b2 d7-d5 b2-d2 d5-d3
        d2-d4 b5-d5 g3-e3 d5-f5 g5-g3 c4-e4 f5-f3 e3-e5 g3-e3
    """)
    player = new_player().visit(link_to_game("french", start))
    player.play_at_once(jumps)
    player.review()
    player.press("next-moment", "back-to-mistake")
    player.wait_for_message("Follow the straight arrow, and you can finish with 2.")
    while player.status == "playing":
        player.play_at_once([player.hint_at_once()])
    assert len(player.pegs) == 2


def test_the_timeline_marks_the_mistake_and_steps_through_the_game(player):
    player.play_at_once(known.SHORTEST_LOST)
    player.review()
    expect(player.page.locator("#bars > .mistake:nth-child(5)")).to_have_count(1)
    player.page.locator("#bars > :nth-child(3)").click(force=True)
    assert player.pegs == after(known.SHORTEST_LOST[:2])
    player.page.keyboard.press("ArrowRight")
    assert player.pegs == after(known.SHORTEST_LOST[:3])
    player.page.keyboard.press("End")
    slider = player.page.get_by_role("slider")
    expect(slider).to_have_attribute("aria-valuetext", "After jump 4, d3 to d5, best left: 2 pegs")


def test_a_wide_screen_lists_the_jumps_and_a_press_on_one_goes_there(player):
    player.play_at_once(PLAYED_OUT)
    items = player.page.locator("#move-list button")
    expect(items).to_have_text([f"{n}. {jump}" for n, jump in enumerate(PLAYED_OUT, 1)])
    items.nth(9).click()
    assert (player.pegs, player.status) == (after(PLAYED_OUT[:10]), "playing")
    items.last.click()
    player.review()
    items.nth(1).click()
    assert (player.pegs, player.stored()["played"]) == (after(PLAYED_OUT[:2]), len(PLAYED_OUT))


def test_a_phone_lists_the_jumps_only_when_asked(new_player):
    player = new_player(PHONE).visit()
    player.play_at_once(PLAYED_OUT)
    expect(player.page.locator("#move-list")).to_be_hidden()
    player.press("more", "show-list")
    expect(player.page.locator("#move-list")).to_be_in_viewport()
