"""The coach on the game's page: hints, comments on each jump, the review and solutions."""

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.example_games import after, link_to_game

FRENCH_LINK = link_to_game("french", naive.start("french"))


def test_the_coach_says_nothing_until_asked(player):
    asked = set()
    player.page.on("request", lambda request: asked.add(request.url.split("/")[-1].split("?")[0]))
    player.play(known.SHORTEST_LOST[0])
    before = player.message.inner_text()
    player.play(*known.SHORTEST_LOST[1:], "f3")
    player.wait_for_deferred_work()
    player.until(lambda: "move" in asked)
    assert asked - {"state", "icon.svg"} == {"move"}
    assert player.message.inner_text() == before
    assert player.page.locator("[data-hint], [data-verdict], .mistake").count() == 0
    expect(player.button("back-to-mistake")).to_have_count(0)


def test_following_the_hints_wins_in_the_centre(player):
    while player.status == "playing":
        before, hint = player.pegs, player.hint_at_once()
        player.wait_for_message("You can still win with this jump.")
        assert player.pegs == before
        player.play_at_once([hint])
    assert (player.status, player.pegs) == ("won", {"d4"})


def test_the_page_keeps_a_line_that_the_server_does_not_find_again(new_player):
    player = new_player().visit(FRENCH_LINK)
    player.play_at_once(known.jumps_of(known.FRENCH_MOVES)[:24])
    player.play(player.hint())
    worse = {"best": 3, "at_least": 1, "exact": False, "jump": "d3-d1", "line": [], "packages": []}
    player.page.route("**/api/solution*", lambda route: route.fulfill(json=worse))
    player.win_by_hints()


@pytest.mark.parametrize(
    ("played", "words"),
    [
        (35, "You can still win with this jump."),
        (3, "No win was found, but with this jump you can finish with 3."),
    ],
)
def test_a_hint_promises_only_what_its_own_line_reaches(new_player, played, words):
    player = new_player().visit(FRENCH_LINK)
    player.play_at_once(known.jumps_of(known.FRENCH_MOVES)[:played])
    review = {"best": [1] * (played + 1), "at_least": [1] * (played + 1)}
    worse = {"best": 3, "at_least": 1, "exact": False, "line": ["d3-d1"]}
    player.page.route("**/api/review*", lambda route: route.fulfill(json=review))
    player.page.route("**/api/solution*", lambda route: route.fulfill(json=worse))
    player.review()
    player.press("close-review")
    player.button("undo").evaluate("(undo, n) => { while (n--) undo.click() }", played - 1)
    assert player.hint() == "d3-d1"
    player.wait_for_message(words)


def test_a_hint_after_a_mistake_gives_the_best_left_and_the_way_back(player):
    game = [*known.SHORTEST_LOST, "f3-d3"]
    player.play_at_once(game)
    player.hint()
    player.wait_for_message("The win is gone, but with this jump you can finish with 2.")
    player.press("back-to-mistake")
    player.wait_for_message("Jump 4 lost the win. Follow the straight arrow")
    assert player.pegs == after(game[:3])
    expect(player.hole("d3").locator(".arrow.wrong")).to_have_count(1)
    better = player.hint_shown()
    player.press("redo", "redo")
    assert player.pegs == after(game)
    player.press("undo", "undo")
    player.play(better)
    player.hint()
    player.wait_for_message("You can still win")


def test_the_switch_comments_on_each_jump_marks_by_shape_and_is_remembered(player):
    player.press("more", "coach")
    player.reload()
    player.play_at_once(known.SHORTEST_LOST[:3])
    player.wait_for_message("You can still win")
    shapes = set()
    for peg, landing, words in [("d3", "d5", "worse"), ("b5", "d5", "keeps")]:
        player.play(peg)
        player.page.get_by_role("gridcell", name=words).wait_for()
        style = "hole => getComputedStyle(hole, '::after').content"
        shapes.add(player.hole(landing).evaluate(style))
    assert len(shapes) == 2
    player.play("d3-d5")
    player.wait_for_message("The win is gone")
    player.press("more", "coach")
    player.wait_for_message("Leave just one")


def test_a_solution_plays_pauses_steps_and_leaves_the_game_untouched(player):
    player.play_at_once(known.BERGHOLT[:27])
    player.press("undo")
    pegs, storage = player.pegs, player.storage
    player.page.clock.install()
    player.press("more", "solution", "step-on", "step-on", "step-back")
    assert len(player.pegs) == 5
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000 + 5"))
    player.press("play-pause", "play-pause")
    player.page.clock.run_for(5000)
    assert len(player.pegs) == 4
    player.play(player.hint_shown())
    player.wait_for_message("watching a solution")
    player.press("play-pause")
    player.page.clock.run_for(5000)
    assert (player.pegs, player.status) == ({"d4"}, "playing")
    player.press("leave-solution")
    # Watching a solution counts as help, so the save loses its "unaided" flag and nothing else.
    storage = {key: text.replace('"unaided":true,', "") for key, text in storage.items()}
    assert (player.pegs, player.storage) == (pegs, storage)
    assert player.heard()[-1] == "Your game is back."


# Holds back the coach's answers until the test calls deliverFirstAnswer. It ignores the signal that
# cancels a request, so a stale answer still arrives. The page needs only microtasks to handle an
# answer, so it has done that by the time deliverFirstAnswer returns.
ANSWER_ON_DEMAND = """() => {
    const [real, waiting] = [fetch, []];
    window.fetch = (address, request) => /api.(move|state)/.test(address)
        ? real(address, request)
        : new Promise((go) => waiting.push([go, real(address, {...request, signal: null})]));
    window.deliverFirstAnswer = async () => {
        const [resolve, response] = waiting[0];
        const reply = await (await response).json();
        resolve({ok: true, json: async () => reply});
        await new Promise((nextTask) => setTimeout(nextTask));
    };
}"""


@pytest.mark.parametrize(
    "asking", [["hint"], ["more", "coach"], ["more", "solution"], ["more", "review"]]
)
def test_an_answer_that_comes_after_the_position_changed_is_dropped(player, asking):
    player.play("d2-d4")
    player.page.evaluate(ANSWER_ON_DEMAND)
    player.press(*asking)
    player.wait_for_message("thinking")
    player.play("d5-d3")
    before = player.page.inner_html("#game .panel")
    player.page.evaluate("deliverFirstAnswer()")
    assert player.pegs == after(["d2-d4", "d5-d3"])
    assert player.page.locator("[data-hint], [data-action=play-pause]:visible").count() == 0
    assert player.page.inner_html("#game .panel") == before


def test_what_is_not_proved_is_only_the_best_found(player):
    unproved = {"best": 3, "at_least": 1, "exact": False}
    analysis = unproved | {"line": [], "jumps": [unproved | {"jump": "d2-d4", "best": 5}]}
    review = {"best": [3], "at_least": [1], "exact": False, "mistake": None}
    player.page.route("**/api/analysis*", lambda route: route.fulfill(json=analysis))
    player.page.route("**/api/review*", lambda route: route.fulfill(json=review))
    player.press("more", "coach")
    player.wait_for_message("The best found leaves 3 pegs, but a win is not ruled out.")
    player.play("d2")
    expect(player.hole("d4")).to_have_attribute("data-verdict", "unsure")
    player.press("more", "review")
    player.wait_for_message("cannot prove")


def test_a_jump_is_only_called_better_when_no_more_is_proved(new_player):
    player = new_player().visit(FRENCH_LINK)
    player.play("e1-c1", "d3-d1")
    lost = {"best": 4, "at_least": 4, "exact": True, "line": ["b3-d3"]}
    unproved = {"best": 2, "at_least": 1, "exact": False, "line": ["e3-e1"]}
    replies = iter([lost, unproved])
    review = {"best": [2, 2, 4], "at_least": [1, 1, 4]}
    player.page.route("**/api/solution*", lambda route: route.fulfill(json=next(replies)))
    player.page.route("**/api/review*", lambda route: route.fulfill(json=review))
    player.press("hint", "back-to-mistake")
    player.wait_for_message("Jump 2 made the result worse.")
    player.wait_for_message("you can finish with 2.")
    assert player.hint_shown() == "e3-e1"


def test_a_busy_coach_is_asked_again(player):
    player.expects_failed_requests = True
    busy = {"status": 503, "headers": {"Retry-After": "1"}, "json": {"error": {"code": "busy"}}}
    player.page.route("**/api/solution*", lambda route: route.fulfill(**busy), times=1)
    assert player.hint() in naive.moves("english", naive.start())


def test_an_unproved_position_is_not_drawn_like_a_proved_win(new_player):
    player = new_player().visit(FRENCH_LINK)
    player.play("e1-c1", "d3-d1", "b3-d3")
    review = {"best": [1, 1, 2, 2], "at_least": [1, 1, 1, 1]}
    hint = {"best": 2, "at_least": 1, "exact": False, "line": []}
    player.page.route("**/api/hint*", lambda route: route.fulfill(json=hint))
    player.page.route("**/api/review*", lambda route: route.fulfill(json=review))
    player.review()
    expect(player.heading).to_have_text("Jump 2 may have lost the win")
    fills = player.page.locator("#bars > i").evaluate_all(
        "bars => bars.map((bar) => getComputedStyle(bar).backgroundImage)"
    )
    assert [fill != "none" for fill in fills] == [False, False, True, True]


def test_a_shortest_solution_is_numbered_by_moves_and_says_where_it_ends(player):
    player.press("more", "solution", "fewest")
    player.wait_for_message("A shortest solution: 17 moves. It ends on d1.")
    expect(player.page.locator("#move-list small")).to_have_text([f"{n}." for n in range(1, 18)])
    player.watch_to_the_end()
    expect(player.heading).to_have_text("Move 17 of 17")
    player.wait_for_message("The last peg is on d1. Ending in the centre takes one move more.")


def test_a_solution_marks_each_package_and_a_press_in_its_list_goes_there(player):
    player.press("more", "solution")
    player.page.locator("#move-list").get_by_role("button", name="13. e7-e5").click()
    player.wait_for_message("Six: clear the bottom arm.")
    assert player.heard()[-1].endswith("Next, e7 to e5.")
    assert player.pegs == after(known.METHOD_JUMPS[:12])
    assert player.marked("block") == known.METHOD[3][1]


def test_the_best_line_of_a_lost_game_is_played_out_to_its_stranded_pegs(player):
    player.play_at_once(known.SHORTEST_LOST)
    player.press("more", "solution")
    player.watch_to_the_end()
    player.wait_for_message("2 pegs are stranded")
    assert player.marked("stranded") == player.pegs


# The distance from the cross that marks a mistake to each hint's arrow. A hole's width is 1.
CLEARANCE = """async ({board, mistake, hints}) => {
  const {picture} = await import("/sources/board/view.js");
  return hints.map((hint) => {
    const drawn = picture({board, has: () => false}, {hint, mistake});
    document.body.append(drawn);
    const box = (selector) => drawn.querySelector(selector).getBoundingClientRect();
    const middle = ({x, y, width, height}) => [x + width / 2, y + height / 2];
    const [x, y] = middle(box(".cross"));
    const ends = hint.split("-").map((hole) => middle(box(`[data-at=${hole}]`)));
    const along = [0, 0.25, 0.5, 0.75, 1].map((share) =>
        [0, 1].map((axis) => ends[0][axis] + share * (ends[1][axis] - ends[0][axis])));
    const nearest = Math.min(...along.map(([atX, atY]) => Math.hypot(atX - x, atY - y)));
    const clearance = nearest / box(".hole").width;
    drawn.remove();
    return clearance;
  });
}"""


def serve_source(route):
    """The page's linked script exports nothing, so a test imports a module from its own file."""
    route.fulfill(path=known.ROOT / "static/js" / route.request.url.partition("/sources/")[2])


def test_a_mistakes_cross_is_clear_of_the_better_jump(player, client):
    board = client.get("/api/boards").json["boards"][0]
    player.page.route("**/sources/**", serve_source)
    for mistake in ["d3-d5", "d5-d3", "c3-e3", "c1-c3"]:
        lines = {f"{line[0]}-{line[2]}": line for line in naive.lines("english")}
        *pegs, hole = lines.pop(mistake)
        # The jumps that can be legal in the same position as the mistake.
        hints = [j for j, line in lines.items() if line[2] not in pegs and hole not in line[:2]]
        scene = {"board": board, "mistake": mistake, "hints": hints}
        clearances = dict(zip(hints, player.page.evaluate(CLEARANCE, scene), strict=True))
        assert {jump: room for jump, room in clearances.items() if room < 0.3} == {}, mistake
