"""The fewest moves in the page: in a Solution, in the Solver, on a worksheet, and as a par."""

from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import stored_sample
from tests.browser.test_classroom import open_set
from tests.coach.test_shortest import moves_in
from tests.example_games import code_of, link_to_game, link_to_set

# A position that is in no collection, and whose easiest line is not its shortest.
PEGS = frozenset(["c2", "d2", "a3", "b3", "c3", "b4", "c5", "d5", "c7"])
PAR = naive.fewest_moves("english", PEGS, frozenset())
LINK = link_to_game("english", PEGS)


def test_a_solution_has_the_fewest_moves_from_where_the_game_stands(new_player):
    player = new_player().visit(link_to_game("triangle", naive.start("triangle")))
    player.play(*known.TRIANGLE_WIN[:3])
    pegs = player.pegs
    player.press("more", "solution", "fewest")
    fewest = naive.fewest_moves("triangle", frozenset(pegs), frozenset())
    player.wait_for_message(f"A shortest solution: {fewest} moves. That is counted from here.")
    assert player.pegs == pegs
    expect(player.page.locator("#move-list li")).to_have_count(fewest)


def test_the_solver_has_the_fewest_moves_from_the_copy_and_from_any_step(new_player):
    player = new_player().visit_solver()
    player.copy_position(PEGS)
    player.use("fewest")
    player.wait_for_message(f"A shortest solution: {PAR} moves.")
    assert moves_in(player.follow_to_the_end()) == PAR
    player.page.go_back()
    player.press("solve", "next")
    pegs = frozenset(player.pegs)
    player.use("fewest")
    player.wait_for_message("A shortest solution")
    jumps = player.follow_to_the_end()
    assert len(naive.play("english", pegs, jumps)) == 1
    assert moves_in(jumps) == naive.fewest_moves("english", pegs, frozenset())


def test_a_small_puzzle_that_was_set_up_gets_a_par_and_a_third_star(player, post):
    player.copy_position(PEGS)
    player.play_from_solver()
    sample = stored_sample("own-par-1.json")
    player.until(lambda: sample.items() <= player.storage.items())
    player.play_at_once(post("shortest", start=sorted(PEGS))["jumps"])
    expect(player.page.locator("[data-stars]")).to_have_attribute("data-stars", "3")


def test_a_stored_par_holds_without_the_server(new_player, post):
    player = new_player()
    held = player.hold_back("**/api/shortest*")
    player.arrive_with(stored_sample("own-par-1.json")).visit(LINK)
    player.wait_for_pegs(PEGS)
    player.play_at_once(post("shortest", start=sorted(PEGS))["jumps"])
    assert (player.stars, held) == ("★★★", [])


def test_a_worksheets_answers_are_at_par(new_player):
    puzzles = ["english", code_of("english", PEGS), code_of("english", naive.start())]
    player = new_player().visit(link_to_set("Monday", *puzzles))
    open_set(player)
    player.page.evaluate("window.print = () => {}; 0")
    player.page.click("#set-print")
    answers = player.page.locator(".answers ol")
    expect(answers).to_have_count(2)
    assert [each.locator("li").count() for each in answers.all()] == [PAR, 17]
