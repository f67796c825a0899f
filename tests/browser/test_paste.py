"""A pasted text is shown as it was understood, and only then opened."""

from playwright.sync_api import expect

from tests import known, naive
from tests.browser.test_solver import link_with_goal
from tests.example_games import CROSS_PEGS, CROSS_PICTURE, link_to_game


def previews(player, count):
    """Wait for the dialog to show this many readings of the text, and return each one's pegs."""
    expect(player.page.locator(".reading")).to_have_count(count)
    pegs = """readings => readings.map((reading) =>
        [...reading.querySelectorAll(".full")].map((hole) => hole.dataset.at))"""
    return [set(holes) for holes in player.page.eval_on_selector_all(".reading", pegs)]


def test_a_picture_is_shown_before_it_opens_and_its_pegs_and_holes_can_be_swapped(player):
    page, swapped = player.page, set(naive.holes("english")) - CROSS_PEGS
    before = player.storage
    player.paste(CROSS_PICTURE)
    assert previews(player, 2) == [CROSS_PEGS, swapped]
    assert (player.pegs, player.storage) == (set(), before)
    page.get_by_role("radio", name="“.” is a peg").check()
    page.get_by_role("button", name="Open").click()
    assert player.pegs == swapped
    player.play_from_solver()
    player.wait_for_pegs(swapped)


def test_an_ambiguous_text_opens_only_once_a_reading_is_chosen(player):
    player.expects_failed_requests = True
    opener = player.page.get_by_role("button", name="Open")
    player.paste("7-9")
    expect(player.page.locator("#paste-status")).to_contain_text("2 ways")
    expect(opener).to_be_disabled()
    player.page.get_by_role("radio", name="b3-d3").check()
    opener.click()
    player.wait_for_pegs(naive.play("english", set(naive.holes("english")) - {"d3"}, ["b3-d3"]))


def test_a_reading_goes_as_soon_as_its_text_changes(player):
    player.paste("d2-d4")
    assert previews(player, 1) == [naive.start()]
    player.hold_back("**/api/import*")
    player.page.fill("#pasted", "f4-d4")
    assert previews(player, 0) == []
    expect(player.page.get_by_role("button", name="Open")).to_be_disabled()


def test_a_position_copied_out_as_a_picture_reads_back(new_player):
    pegs = naive.holes("triangle")[1::2]
    player = new_player().visit(link_with_goal("triangle", pegs, {pegs[1]}))
    player.expects_failed_requests = True
    picture = player.copy("the position’s picture")
    player.visit(link_to_game("english", CROSS_PEGS))
    player.paste(picture)
    assert previews(player, 1) == [set(pegs)]
    expect(player.page.locator(".reading")).to_contain_text(f"Goal: one peg, on {pegs[1]}.")


def test_one_peg_alone_is_nothing_to_play_and_no_win(player):
    player.paste("Pegs: d4")
    player.click_button("Open")
    player.use("play")
    expect(player.message).to_have_text("Put at least two pegs on the board.")
    player.visit(link_to_game("english", {"d4"}))
    player.wait_for_message("No peg can jump in this position.")
    assert (player.status, player.marked("winner"), player.solved) == ("blocked", set(), [])
    assert player.stars == ""


def test_a_pasted_solution_with_a_typo_names_the_jump_and_keeps_the_game(player):
    player.expects_failed_requests = True
    player.play("d2-d4")
    before = player.storage
    player.paste(known.BERGHOLT_MOVES.replace("e3-e5", "e3-e1"))
    expect(player.page.locator("#paste-status")).to_have_text(
        "English board. Jump 10 (e3-e1): e1 is not empty"
    )
    expect(player.page.locator("#pasted")).not_to_be_empty()
    assert player.storage == before


def test_a_pasted_solution_finds_its_own_board(player):
    player.expects_failed_requests = True
    player.paste_and_open(known.TRIANGLE_NUMBERS)
    player.watch_to_the_end()
    assert player.pegs == {"a1"}
    player.visit(link_to_game("french", naive.start("french")))
    player.paste_and_open(known.BERGHOLT_MOVES)
    player.watch_to_the_end()
    assert player.pegs == {"d4"}


def test_pasted_text_stays_text(player):
    player.expects_failed_requests = True
    player.paste("Board: <img src />")
    expect(player.page.locator("#paste-status")).to_contain_text("<img src />")


def test_offline_the_dialog_says_only_that_it_needs_the_server(new_player):
    player = new_player().visit_solver()
    player.expects_failed_requests = True
    player.page.route("**/api/import*", lambda route: route.abort())
    player.paste("d2-d4")
    expect(player.page.locator("#paste-status")).to_have_text(
        "This needs the server, which cannot be reached."
    )
