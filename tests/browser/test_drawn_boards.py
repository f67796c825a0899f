"""Drawing a board in the Solver, and playing on it as on any other."""

import pytest
from playwright.sync_api import expect

from tests import naive
from tests.browser.player import PRACTICE, SMALLEST
from tests.browser.test_solver import link_with_goal
from tests.deno import ask_game
from tests.example_games import link_to, link_to_game

FIVE = "diagonal-5x5-1ffffff"
# Two pieces, with an empty row between them.
APART = "square-4x3-f0f"


def open_shape_tool(player, board):
    player.choose_board(board)
    player.use("shape")


def chosen_board(player):
    """Leave the shape tool, and read which board is marked in the Board dialog."""
    player.press("done", "boards")
    id = player.page.get_attribute("#board-choices [aria-pressed=true]", "value")
    player.page.keyboard.press("Escape")
    return id


def ready_made_boards(player):
    """The id of each drawn board that the Board dialog offers, by its name."""
    player.press("boards")
    choices = player.page.locator("#board-choices > [value*='-']").evaluate_all(
        "buttons => buttons.map(({ lastChild, value }) => [lastChild.textContent, value])"
    )
    player.page.keyboard.press("Escape")
    return dict(choices)


def press_place(player, row, place):
    player.page.get_by_role("gridcell", name=f"Row {row}, place {place}:").click()


def board_of(player):
    return player.page.url.partition("#")[2].split(".")[1]


def open_board(new_player, id):
    return new_player().visit(link_to_game(id, naive.holes(id)[1:]))


def test_a_board_is_drawn_played_with_diagonal_jumps_and_found_again(player):
    page = player.page
    open_shape_tool(player, "square-5x5-1ffffff")
    press_place(player, 3, 3)
    press_place(player, 5, 8)
    page.select_option("#lattice", "diagonal")
    expect(page.locator("#standing")).to_have_text("25 holes")
    player.reload()
    player.play_from_solver()

    expect(page.locator("#puzzle-name")).to_contain_text("25-hole diagonal board")
    board = board_of(player)
    assert set(naive.holes(board)) == set(naive.holes(FIVE)) - {"a1"} | {"f3"}
    assert page.locator("#board .guide-line").count() > 0
    player.wait_for_message("also jump diagonally")
    player.play("e4-c2")
    pegs = player.pegs
    assert pegs == set(naive.holes(board)) - {"e4", "d3"}
    player.visit(link_to([])).open_view("games")
    player.follow(f'[data-puzzle^="start:{board}"]')
    player.reload()
    assert player.pegs == pegs
    assert player.hint() in naive.moves(board, frozenset(pegs))


def test_the_shape_of_a_named_board_is_that_board_with_its_own_rules(player):
    open_shape_tool(player, "english")
    for row, place in [(3, 3), (3, 7), (7, 3), (7, 7)]:
        press_place(player, row, place)
    assert chosen_board(player) == "french"
    player.use("shape")
    player.page.select_option("#lattice", "diagonal")
    assert chosen_board(player) == "diagonal-7x7-71f7ffffdf1c"


def test_pegs_and_a_goal_stay_in_place_when_a_column_is_added_on_their_left(new_player):
    link = link_with_goal("square-3x1-7", {"a1", "b1"}, {"c1"})
    player = new_player().visit_solver(link.removeprefix("/"))
    player.use("shape")
    press_place(player, 5, 3)
    player.press("done")
    player.play_from_solver()
    player.wait_for_pegs({"a1", "b1", "c1"})
    assert player.marked("target") == {"d1"}


def test_the_solver_says_why_a_shape_is_no_board_or_cannot_be_played(player):
    page, status = player.page, player.message
    open_shape_tool(player, "english")
    player.press("clear-shape")
    press_place(player, 5, 4)
    expect(status).to_contain_text("No three holes are in a row")
    player.press("done")
    for action in ("play", "surprise", "verdict", "solve"):
        player.heard()
        player.use(action)
        player.until(lambda: "No three holes are in a row" in "".join(player.heard()))
        expect(status).to_contain_text("No three holes are in a row")
    player.use("shape")
    press_place(player, 5, 4)
    press_place(player, 5, 5)
    expect(status).to_have_text("A board needs at least one hole.")

    player.press("done")
    open_shape_tool(player, ready_made_boards(player)["Star"])
    press_place(player, 1, 1)
    expect(status).to_contain_text("at most 9 columns")
    player.press("done")
    open_shape_tool(player, "square-7x7-1ffffffffffff")
    for row, place in [*((1, n) for n in range(1, 10)), *((9, n) for n in range(1, 8))]:
        press_place(player, row, place)
    expect(status).to_contain_text("at most 64 holes")
    expect(page.locator("#board .hole:not(.absent)")).to_have_count(64)


def test_every_usual_shape_opens_and_has_a_jump(player):
    player.open_solver()
    ids = ready_made_boards(player).values()
    assert ids
    for id in ids:
        player.choose_board(id)
        expect(player.page.locator("#board .hole")).to_have_count(len(naive.holes(id)))
        assert naive.lines(id)


def test_a_surprise_has_the_chosen_size_is_new_each_time_and_is_won_by_hints(player):
    board = "diagonal-7x7-70e7ffffce1c"
    player.choose_board(board)
    player.use("surprise")
    player.page.select_option("#surprise-size", "8")
    first = player.pegs
    player.press("surprise")
    second = player.pegs
    assert (len(first), len(second), first == second) == (8, 8, False)
    assert naive.best(board, frozenset(second)) == 1
    player.play_from_solver()
    player.wait_for_pegs(second)
    player.win_by_hints()


def test_a_pasted_picture_of_an_unknown_shape_is_offered_as_a_drawn_board(player):
    player.paste("  o o o\n o o o o\no o . o o\n o o o o\n  o o o")
    expect(player.page.locator("#readings")).to_contain_text("19-hole triangular board")
    player.click_button("Open")
    expect(player.page.locator("#board .hole")).to_have_count(19)
    player.play_from_solver()
    expect(player.page.locator("[data-hole]")).to_have_count(19)


def test_a_game_comes_back_from_its_link_its_text_and_its_picture(new_player):
    player = open_board(new_player, APART)
    player.play(player.hint())
    link = player.copy("Copy the game’s link")
    friend = new_player().visit(link.removeprefix(player.url))
    friend.wait_for_pegs(player.pegs)
    for name in ("Copy the game’s text", "Copy the position’s picture"):
        friend.visit(link_to([]))
        friend.paste_and_open(player.copy(name), is_position="picture" in name)
        friend.wait_for_pegs(player.pegs)
        assert board_of(friend) == APART


@pytest.mark.parametrize("board", [FIVE, "triangular-5x5-1cf7de7", "square-1x5-1f"])
def test_the_text_and_the_picture_of_any_shape_name_its_board_and_its_pegs(post, board):
    start = naive.holes(board)[1:]
    jump, pegs = min(naive.moves(board, frozenset(start)).items())
    [copies] = ask_game("copies", "", [], [{"board": board, "start": start, "jumps": [jump]}])
    for text in copies:
        read = post("import", text=text)
        assert (read["game"]["board"], set(read["pegs"])) == (board, pegs)


def test_the_arrow_keys_cross_a_gap_and_a_jump_over_it_is_refused_with_the_reason(new_player):
    player = open_board(new_player, APART)
    player.hole("b1").focus()
    player.page.keyboard.press("ArrowDown")
    expect(player.hole("b3")).to_be_focused()
    step = player.middle_of("b1")["x"] - player.middle_of("a1")["x"]
    assert player.middle_of("b3")["y"] - player.middle_of("b1")["y"] == pytest.approx(
        2 * step, 0.01
    )
    player.check_accessibility()
    player.press("more", "type")
    player.page.keyboard.type("b3 b1\n")
    player.wait_for_message("there is no hole between them")


def test_a_board_with_no_line_of_three_opens_and_says_so(new_player):
    player = new_player().visit(link_to_game("square-2x2-f", {"b1", "a2", "b2"}))
    player.wait_for_message("No peg can jump")
    assert player.status == "blocked"


def test_a_diagonal_hint_points_at_its_landing_hole(new_player):
    player = new_player().visit(link_to_game("diagonal-3x3-1ff", {"a1", "b2"}))
    assert player.hint() == "a1-c3"
    arrow, landing = (
        player.page.locator("#board .arrow .edge").bounding_box(),
        player.hole("c3").bounding_box(),
    )
    assert landing["x"] < arrow["x"] + arrow["width"]
    assert landing["y"] < arrow["y"] + arrow["height"]


def test_a_plan_on_a_drawn_board_has_its_card_and_its_lesson(new_player):
    player = new_player().visit(link_to_game(FIVE, set(naive.holes(FIVE)) - {"c2"}))
    player.press("more", "solution")
    player.button("play-pause").wait_for()
    player.press("more")
    lesson = player.page.locator("#learn-plan:visible").get_attribute("href")
    player.page.click("#plan-card")
    expect(player.page.locator("#board-name")).to_have_text("25-hole diagonal board")
    expect(player.page.locator("#parts .board")).to_have_count(23)
    player.visit(lesson.removeprefix(player.url))
    expect(player.page.locator("[data-hole]")).to_have_count(25)


def test_a_lost_game_is_explained_played_again_and_comes_back_in_practice(new_player):
    start = frozenset(["a1", "b2", "b3"])
    assert (naive.best(FIVE, start), naive.best(FIVE, naive.play(FIVE, start, ["b2-b4"]))) == (1, 2)
    player = new_player().visit(link_to_game(FIVE, start))
    player.play("b2-b4")
    player.review()
    expect(player.heading).to_have_text("Jump 1 lost the win")
    player.until(lambda: PRACTICE in player.storage)
    player.press("back-to-mistake")
    player.wait_for_pegs(start)
    player.visit("/practice").wait_for_pegs(start)
    assert player.page.locator("#board .guide-line").count() > 0
    player.play("a1-c3", "b3-d3")
    player.wait_for_message("Well done")


def test_a_board_is_drawn_and_gets_a_hint_with_no_server(new_player, proxy):
    player = new_player(url=proxy.url, service_workers="allow").visit().store_copy()
    player.expects_failed_requests = True
    proxy.stop()
    player.reload()
    open_shape_tool(player, "square-5x5-1ffffff")
    player.page.select_option("#lattice", "diagonal")
    player.press("done")
    player.play_from_solver()
    player.wait_for_pegs(set(naive.holes(FIVE)) - {"c2"})
    player.reload()
    assert player.hint() in naive.moves(FIVE, frozenset(player.pegs))


def test_a_script_lays_out_a_board_as_the_guide_does(player):
    skeleton = """(board) => [...board.querySelectorAll(".holes *:not(.arrow, .arrow *)")]
        .map(({ dataset, classList }) => [dataset.at, dataset.name, classList[0]])"""
    scripted = player.page.locator("#board .board").evaluate(skeleton)
    player.page.goto(f"{player.url}/guide")
    assert player.page.locator(".board").first.evaluate(skeleton) == scripted


@pytest.mark.parametrize("tool", ["pegs", "shape"])
def test_a_nine_wide_board_is_in_view_with_holes_for_a_finger_at_320_px(new_player, tool):
    player = new_player(SMALLEST, locale="fr").visit_solver()
    player.choose_board("wiegleb")
    if tool == "shape":
        player.use("shape")
    player.wait_for_screen(tool)
    boxes = player.page.eval_on_selector_all(
        "#board .hole", "holes => holes.map((hole) => hole.getBoundingClientRect().toJSON())"
    )
    panel = player.page.locator(".panel").bounding_box()
    assert min(box["width"] for box in boxes) >= 32
    assert all(0 <= box["x"] <= 320 - box["width"] for box in boxes)
    assert max(box["y"] + box["height"] for box in boxes) <= panel["y"] < 568
