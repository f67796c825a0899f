"""Choosing a start and a finish under Boards."""

from playwright.sync_api import expect

from tests import naive
from tests.example_games import link_to


def tap(player, *holes):
    for hole in holes:
        player.page.click(f"#start-board [data-at={hole}]")


def marked(player, selector):
    holes = player.page.locator(f"#start-board {selector}")
    return set(holes.evaluate_all("holes => holes.map((hole) => hole.dataset.at)"))


def test_a_start_is_one_tap_and_its_unfinished_game_is_in_my_games(player):
    player.open_view("boards")
    player.page.click("[data-board=triangle]")
    tap(player, "b3")
    player.follow("#start-play")
    assert player.pegs == set(naive.holes("triangle")) - {"b3"}
    player.play("b5-b3")
    player.visit(link_to([])).open_view("games")
    expect(player.page.locator("#unfinished .card b")).to_have_text(["Triangle, b3 empty"])


def test_holes_that_cannot_work_show_it_and_say_why(player):
    status = player.page.locator("#start-status")
    player.open_view("board/french")
    winnable = set(naive.holes("french")) - marked(player, ".ruled-out")
    assert len(winnable) == 16
    assert {"c1", "d2", "d3"} < winnable
    tap(player, "d4")
    expect(status).to_contain_text("This start cannot be won.")

    player.open_view("board/english")
    tap(player, "d4")
    possible = set(naive.holes("english")) - marked(player, ".ruled-out")
    assert possible == {"d1", "a4", "d4", "g4", "d7"}
    tap(player, "c3")
    expect(status).to_contain_text("From d4, the last peg cannot end on c3.")
    assert player.page.url.endswith("#board/english/d4")


def test_on_a_board_with_no_classic_problems_the_coach_gives_the_finishes(player, post):
    player.open_view("board/square")
    tap(player, "c3")
    expect(player.page.locator("#start-status")).to_contain_text("Grey holes cannot work")
    finishes = post("finishes", board="square")["finishes"]
    expected = {each["hole"] for each in finishes if each["winnable"] is not False}
    assert set(naive.holes("square")) - marked(player, ".ruled-out") == expected


def test_mirror_images_share_their_par_their_shortest_line_and_their_tick(player):
    corner = "e5"  # the library lists this problem at a1
    player.open_view("board/triangle")
    tap(player, corner, corner)
    # From a corner to the same corner takes ten moves, as the independent solver's figures show.
    expect(player.page.locator("#start-play")).to_contain_text("par: 10 moves")
    player.page.reload()
    player.follow("#start-play")
    player.win_by_hints()
    assert (player.pegs, len(player.stars)) == ({corner}, 3)
    player.press("more", "solution")
    player.wait_for_message("A shortest solution: 10 moves.")
    player.watch_to_the_end()
    assert player.pegs == {corner}

    player.open_view("board/triangle")
    expect(player.page.locator("#problems-solved")).to_have_text(
        "Solved with a chosen finish: 1 of 12"
    )
    assert marked(player, "[data-badge^='1/']") == {"a1", "a5", "e5"}
    tap(player, "a5")
    assert marked(player, "[data-badge='✓']") == {"a5"}


def test_a_ready_made_board_keeps_its_name(player):
    for name in ("Large hexagon", "Star"):
        player.open_view("boards")
        player.follow(player.page.locator("#other-boards .card", has_text=name))
        expect(player.page.locator("#puzzle-name")).to_contain_text(name)
