"""Hints name the package that they belong to, and the coach explains why a game is lost."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.example_games import after

LOST = after(known.SHORTEST_LOST)
# The same lost game, played on at random until no jump is left.
PLAYED_OUT = known.SHORTEST_LOST + naive.random_game("english", LOST, Random(3))


def test_a_hint_names_and_tints_its_package_until_that_is_finished(anyone):
    _, block, jumps = known.METHOD[2]
    anyone.play_at_once(known.METHOD_JUMPS[:6])
    assert anyone.marked("block") == set()
    anyone.hint()
    anyone.wait_for_message("Jump from a5 to c5, over b5.")
    anyone.hint()  # the first hint of a kind explains it instead
    for jump in jumps:
        assert (anyone.marked("block"), anyone.marked("helper")) == (block, {"c6", "c4"})
        anyone.wait_for_message("helper back" if jump == jumps[-1] else "clear the left arm")
        anyone.play(jump)
    assert anyone.marked("block") == set()


def test_each_package_of_the_method_has_its_words(new_player):
    settings = {"version": 1, "told": ["three", "six", "ell"]}
    player, said = new_player().arrive_with({"peg-solitaire:settings": json.dumps(settings)}), []
    for _, _, jumps in known.METHOD:
        player.hint_at_once()
        said.append(player.message.inner_text().split(". ")[-1].removesuffix("."))
        player.play_at_once(jumps)
    assert said == [
        "Three: clear c2, c3, and c4",
        "Three: clear c5, d5, and e5",
        "Six: clear the left arm",
        "Six: clear the bottom arm",
        "Six: clear the right arm",
        "L: clear from c1 round to e4",
        "Home: finish in the centre",
    ]


def test_a_solution_is_watched_package_by_package(player):
    player.press("more", "solution")
    packages = player.page.locator("#packages button")
    expect(packages).to_have_text(["Three", "Three", "Six", "Six", "Six", "L", "Home"])
    packages.nth(3).click()
    player.wait_for_message("Six: clear the bottom arm. Next, jump 13 of 31: e7 to e5.")
    assert player.pegs == after(known.METHOD_JUMPS[:12])
    assert player.marked("block") == known.METHOD[3][1]
    expect(packages.nth(3)).to_have_attribute("aria-current", "step")


def test_coordinates_show_while_a_message_names_a_hole_or_by_choice(player):
    names = player.page.locator("#board .hole > b:visible")
    expect(names).to_have_count(0)
    jump = player.hint()
    assert (
        "".join(sorted(names.evaluate_all("labels => labels.map((label) => label.dataset.name)")))
        == "1234567abcdefg"
    )
    assert set(jump.split("-")) <= player.marked("labelled")
    player.play("f4-d4")
    expect(names).to_have_count(0)
    player.press("settings")
    player.page.get_by_role("switch", name="coordinates").click()
    player.reload()
    expect(names).to_have_count(14)


@pytest.mark.parametrize("asking", [["hint"], ["more", "coach"], ["more", "review"]])
def test_why_is_offered_wherever_the_coach_says_that_the_win_is_gone(anyone, asking):
    anyone.play_at_once(PLAYED_OUT[:19])
    expect(anyone.button("why")).to_have_count(0)
    anyone.press(*asking, "why")
    anyone.wait_for_message("Whatever you do now, a peg")
    holes = anyone.marked("stranded")
    assert holes == set(re.findall(r"\b[a-g]\d\b", anyone.message.inner_text())) != set()
    assert all(holes & ending for ending in naive.endings("english", anyone.pegs))
    assert anyone.heard()[-1] == anyone.message.inner_text()
    anyone.press("undo")
    assert anyone.marked("stranded") == set()


def test_why_is_not_offered_while_the_game_can_be_won(player):
    player.play("d2-d4")
    player.hint()
    expect(player.button("why")).to_have_count(0)


def test_an_early_mistake_shows_the_best_endings_and_leads_on_to_a_short_reason(anyone):
    anyone.play_at_once(PLAYED_OUT)
    anyone.press("why")
    anyone.wait_for_message("just after jump 4, d3 to d5. No short reason")
    assert (anyone.pegs, len(anyone.marked("ending"))) == (LOST, 2)
    expect(anyone.page.locator("#endings figcaption")).to_contain_text(["Can end on"] * 3)
    later = int(re.search(r"\d+", anyone.button("why-later").inner_text())[0])
    anyone.press("why-later")
    anyone.wait_for_message("Whatever you do now")
    assert anyone.pegs == after(PLAYED_OUT[:later])
    assert anyone.stored()["game"]["jumps"] == PLAYED_OUT


def test_a_lost_start_shows_its_colours_in_the_editor_and_in_the_game(player):
    page = player.page
    player.choose_start()
    page.select_option("#editor-boards", "french")
    page.locator("#editor-board [data-at=d4]").click()
    page.get_by_role("button", name="Why?").click()
    expect(page.locator("#editor-status")).to_contain_text("yellow 12, blue 12, red 12")
    expect(page.locator("#editor-board [data-colour]")).to_have_count(37)
    player.play_from_editor()
    page.keyboard.press("w")
    player.wait_for_message("yellow 12, blue 12, red 12")
    shape = "holes => holes.map((hole) => getComputedStyle(hole, '::before').clipPath)"
    assert len(set(page.locator("#board [data-colour]").evaluate_all(shape))) == 3
    expect(player.hole("d4")).to_have_accessible_name("d4, empty, yellow")


def test_the_proof_by_colours_can_be_played_through_and_leads_to_its_lesson(player):
    player.choose_start()
    player.page.select_option("#editor-boards", "french")
    player.page.locator("#editor-board [data-at=d4]").click()
    player.play_from_editor()
    player.press("why")
    player.wait_for_message("Every jump touches all three colours")
    # The jump takes a peg from blue and from red, and lands on yellow.
    player.play("d2-d4")
    player.wait_for_message("Yellow 13, blue 11, red 11.")
    expect(player.page.locator("#board [data-colour]")).to_have_count(37)
    player.press("undo")
    player.wait_for_message("Yellow 12, blue 12, red 12.")
    player.message.get_by_role("link").click()
    player.wait_for_message("The French board has four more holes")


def test_review_lists_each_costly_jump_and_leads_to_a_better_one_and_the_reason(player, client):
    best = client.post("/api/review", json={"jumps": PLAYED_OUT}).json["best"]
    costly = [n for n in range(1, len(best)) if best[n] > best[n - 1]]
    player.play_at_once(PLAYED_OUT)
    player.press("more", "review")
    items = player.page.locator("#mistakes button")
    expect(items).to_have_text([re.compile(f"Jump {n}, .* {best[n]} pegs") for n in costly])

    n = costly[-2]
    items.nth(-2).click()
    player.wait_for_message(f"Jump {n}, ")
    assert player.pegs == after(PLAYED_OUT[: n - 1])
    assert naive.best("english", after([*PLAYED_OUT[: n - 1], player.hint_shown()])) == best[n - 1]
    assert "no proof" not in player.message.inner_text()
    player.press("why")
    player.wait_for_message("Whatever you do now")
    assert player.pegs == after(PLAYED_OUT[:n])
    expect(items).to_have_count(len(costly))


def test_a_later_mistake_says_what_it_cost_and_its_answer_is_in_view(new_player):
    player = new_player({"viewport": {"width": 568, "height": 320}}).visit()
    player.play_at_once(PLAYED_OUT)
    player.press("more", "review")
    player.page.locator("#mistakes button").nth(-2).click()
    player.wait_for_message("The win was gone by jump 4.")
    expect(player.message).to_be_in_viewport(ratio=0.95)
    expect(player.button("why")).to_be_focused()
    player.press("why")
    player.wait_for_message("The best left is now 5 pegs, not 4.")
    expect(player.message).to_be_in_viewport(ratio=0.95)


def test_a_goal_that_was_never_in_reach_is_not_said_to_be_lost(new_player):
    player = new_player().visit("/#2.english.1fffeffff.8000..6b07")
    player.play("d2-d4")
    player.hint()
    player.wait_for_message("The goal cannot be reached from this position.")
    expect(player.button("back-to-mistake")).to_have_count(0)


def test_with_the_coach_on_the_package_is_still_named(player):
    player.press("more", "coach")
    player.play(player.hint())
    player.wait_for_message("Three: jump the farthest peg in. You can still win.")


def test_the_first_hint_gives_its_jump_first_and_explains_the_package_once(player):
    player.hint()
    assert player.message.inner_text().startswith("Jump from b4 to d4, over c4.")
    lesson = player.message.get_by_role("link", name="See the lesson")
    assert player.page.request.get(lesson.get_attribute("href")).ok
    player.reload()
    player.hint()
    player.wait_for_message("Three: clear c2, c3, and c4.")
    expect(lesson).to_have_count(0)


def test_a_hint_in_a_lost_game_gives_the_news_before_the_jump(player):
    player.play_at_once(known.SHORTEST_LOST)
    player.hint()
    assert player.message.inner_text().startswith("The win is gone: the best left is 2 pegs. Jump")


def test_without_a_short_reason_the_best_line_is_played_out_to_its_stranded_pegs(player):
    player.play_at_once(known.SHORTEST_LOST)
    player.hint()
    player.press("why", "best-line")
    player.watch_to_the_end()
    player.wait_for_message("2 pegs are stranded")
    assert player.marked("stranded") == player.pegs


def test_the_better_jump_after_a_mistake_is_said_to_keep_the_win(player):
    player.play_at_once(PLAYED_OUT)
    player.press("back-to-mistake")
    player.play(player.hint_shown())
    player.wait_for_message("That jump keeps the win.")
