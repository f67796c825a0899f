"""Playing toward a goal, which is a finishing hole or a pattern of pegs."""

from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import PHONE, stored_sample
from tests.example_games import after, code_of, link_to_game, with_checksum

LINK_2 = (known.FIXTURES / "link-2.txt").read_text("utf-8").strip()


def link_to_puzzle(start, goal):
    """The path of a link to a puzzle on the English board. An empty goal is one peg anywhere."""
    if not goal:
        return link_to_game("english", start)
    return with_checksum(f"2.english.{code_of('english', start)}.{code_of('english', goal)}.")


TO_D1 = link_to_puzzle(naive.start(), ["d1"])


def aim_at(player, hole):
    """Begin the classic game with the goal of finishing on this hole."""
    player.copy_position(naive.start())
    player.use("goal")
    player.tap_holes(hole)
    player.press("done")
    player.play_from_solver()


def finishes_marked(player):
    """Open the goal tool, and return the mark on each hole that has one."""
    player.use("goal")
    player.wait_for_message("The last peg can end on any ✓.")
    return player.page.locator("#board [data-badge]").evaluate_all(
        "holes => Object.fromEntries(holes.map(({dataset}) => [dataset.hole, dataset.badge]))"
    )


def test_only_possible_finishes_are_marked(player):
    player.copy_position(naive.start())
    assert finishes_marked(player) == dict.fromkeys(["d1", "a4", "d4", "g4", "d7"], "✓")
    player.tap_holes("d7")
    player.press("done")
    player.choose_board("triangle")
    player.press("fill")
    player.tap_holes("b3")
    assert (finishes_marked(player), player.marked("target")) == ({"c5": "✓"}, set())


def test_a_finishing_hole_is_drawn_said_kept_and_reached_by_hints(player):
    player.play("d2-d4")
    aim_at(player, "d1")
    assert "Goal: one peg, on d1." in player.heard()[-1]
    player.reload()
    player.wait_for_message("Leave just one peg, on d1: the marked hole.")
    assert (player.marked("target"), player.pegs) == ({"d1"}, naive.start())
    expect(player.hole("d1")).to_have_accessible_name("d1, peg, goal")
    player.check_accessibility()
    player.win_by_hints()
    assert (player.score, player.pegs) == ("Solved!", {"d1"})
    player.pick("classic")
    assert (player.marked("target"), player.pegs) == (set(), after(["d2-d4"]))


def test_one_peg_on_the_wrong_hole_is_a_near_miss_with_a_way_back(new_player):
    player = new_player().visit(TO_D1)
    player.play_at_once(known.BERGHOLT)
    player.wait_for_message("So close! One peg is left, but on d4, not d1.")
    assert player.status == "blocked"
    assert player.solved == []
    player.press("review", "back-to-mistake")
    player.wait_for_message("Jump 31 lost the win.")
    assert player.heard()[-1].endswith("Try d3 to d1 in place of d2 to d4.")
    player.press("more", "coach")
    player.play("d2")
    expect(player.hole("d4")).to_have_attribute("data-verdict", "worsens")


def test_what_the_coach_said_of_one_goal_is_not_taken_for_another(player):
    for goal, words in [([], "You can still win"), (["c1"], "cannot be reached")]:
        # A link loads no new page, so the coach's first answer is still in memory.
        player.visit(link_to_puzzle(["d2", "d3"], goal)).wait_for_pegs({"d2", "d3"})
        expect(player.page.locator("#board .target")).to_have_count(len(goal))
        player.hint()
        player.wait_for_message(words)


def test_the_solver_sets_a_pattern_and_meeting_it_ends_the_game(new_player):
    player = new_player(PHONE).visit()
    player.open_solver()
    player.tap_holes("c2", "c3", "c4", "b4", "e6", "e7")
    player.use("goal")
    player.tap_holes("b4", "e6", "d7")
    player.press("done")
    player.use("verdict")
    player.wait_for_message("cannot be reached")
    player.press("done", "goal")
    player.tap_holes("d7", "e7")
    player.press("done")
    player.use("verdict")
    expect(player.message).to_have_text("This position can be won.")
    player.play_from_solver()
    player.wait_for_message("each of the 3 marked holes")
    player.press("more", "solution")
    player.watch_to_the_end()
    assert player.pegs == {"b4", "e6", "e7"}
    player.press("leave-solution")
    player.play("b4-d4", "c2-c4", "d4-b4")
    assert player.score == "Solved!"
    player.play("e7-e5")
    assert (player.status, player.pegs) == ("won", {"b4", "e6", "e7"})


def test_links_and_text_carry_the_goal_and_text_has_its_chains(new_player):
    sender = new_player().visit(TO_D1)
    sender.play_at_once(known.BERGHOLT[:20])
    link, text = sender.copy("the game’s link"), sender.copy("the game’s text")
    assert "\nGoal: d1\n" in text
    assert " e7-c7-c5 " in text
    for arrive in (
        lambda friend: friend.visit(link.removeprefix(friend.url)),
        lambda friend: friend.paste_and_open(text),
    ):
        friend = new_player().visit()
        arrive(friend)
        friend.wait_for_pegs(sender.pegs)
        assert friend.marked("target") == {"d1"}


def test_pasted_jumps_are_held_to_the_goal_that_is_open(new_player):
    player = new_player().visit(TO_D1)
    player.paste_and_open(known.BERGHOLT_MOVES)
    player.wait_for_message("on d4, not d1")


def test_a_game_played_past_its_goal_is_counted_and_told_sensibly(new_player):
    player = new_player().visit(link_to_puzzle(["d2", "d3"], ["d2", "d3", "d4"]))
    player.wait_for_message("The start needs more pegs than the goal.")
    assert player.score == "2 pegs"
    player.visit(link_to_puzzle(["d2", "d3", "d5", "e6"], ["c1", "d1", "e1"]))
    player.wait_for_message("The goal cannot be reached")
    player.play("d2-d4", "d4-d6")
    player.wait_for_message("can no longer fill the marked holes")
    assert player.score == "2 pegs left"
    expect(player.button("hint")).to_have_count(0)
    player.review()
    expect(player.heading).to_have_text("This start cannot be won")


def test_a_save_and_a_link_of_format_2_open_whole(new_player):
    player = new_player().arrive_with(stored_sample("storage-2.json"))
    assert (player.marked("target"), player.pegs) == ({"d1"}, after(known.BERGHOLT[:3]))
    player.press("redo")
    friend = new_player().visit(f"/#{LINK_2}")
    assert (friend.marked("target"), friend.pegs) == ({"d1"}, player.pegs)
    assert not any("aside" in key for key in player.storage)


def test_stepping_back_through_a_game_asks_the_coach_only_about_where_it_stops(new_player):
    player = new_player().visit(link_to_game("french", naive.start("french")))
    page = player.page
    player.play_at_once(known.jumps_of(known.FRENCH_MOVES))
    player.press("more", "coach")
    asked = player.hold_back("**/api/analysis*")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    for _ in range(8):
        page.keyboard.press("u")
        page.clock.run_for(100)
    with page.expect_request("**/api/analysis*") as request:
        page.clock.run_for(1000)
    assert len(request.value.post_data_json["jumps"]) == 35 - 8
    player.until(lambda: asked)
    assert len(asked) == 1
