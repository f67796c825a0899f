"""Playing while the server is down, hanging or busy."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import PHONE
from tests.browser.tour import PLACES, go_by_header
from tests.example_games import after, link_to_set

# Keeps every reply of the offline solver's worker, so that a test can wait for one.
RECORD_SOLVER_REPLIES = """
window.solverReplies = [];
window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    this.addEventListener("message", ({ data }) => solverReplies.push(data));
  }
};
"""


@pytest.fixture
def traveller(new_player, proxy):
    """A player who has visited once, and has now lost the connection."""
    player = new_player(url=proxy.url, service_workers="allow").visit().store_copy()
    player.expects_failed_requests = True
    proxy.stop()
    return player


def set_up_start(player, board, empty):
    """In the Solver, put a peg in every hole of a board but one."""
    player.choose_board(board)
    player.copy_position(set(naive.holes(board)) - {empty})


def test_the_game_can_be_played_during_the_download_and_says_when_it_is_done(new_player):
    player, held = new_player(PHONE, service_workers="allow"), []
    player.page.context.route("**/data/*/book", lambda route: held.append(route))
    player.visit()
    player.until(lambda: held)
    assert player.hint() == known.METHOD[0][2][0]
    assert player.page.get_attribute("html", "data-offline") is None
    player.press("settings")
    expect(player.page.locator("#offline")).to_be_hidden()
    held[0].continue_()
    player.wait_for_copy()
    expect(player.page.get_by_text("Ready to play offline.")).to_be_visible()
    # The copy's addresses name a language, but fetching them chose none.
    assert player.page.context.cookies() == []


def test_a_copy_that_is_cut_short_goes_on_by_itself(new_player):
    player = new_player(service_workers="allow")
    player.page.context.route("**/data/*/book", lambda route: route.abort(), times=1)
    assert player.visit().wait_for_copy().page.evaluate("caches.keys()")


def test_the_classic_game_is_won_by_the_method(traveller):
    traveller.reload()
    traveller.wait_for_copy()
    for _, block, jumps in known.METHOD:
        traveller.hint_at_once()
        traveller.press_at_once("why-this")
        expect(traveller.button("why-this")).to_have_count(0)
        assert traveller.marked("block") == (block if len(jumps) > 1 else set())
        for jump in jumps:
            assert traveller.hint_at_once() == jump
            traveller.play_at_once([jump])
    assert traveller.pegs == {"d4"}


def test_the_coach_marks_jumps_and_finds_the_mistake(traveller):
    traveller.play_at_once(known.SHORTEST_LOST[:3])
    traveller.press("more", "coach")
    traveller.wait_for_message("You can still win")
    traveller.hole("d3").click()
    expect(traveller.hole("d5")).to_have_attribute("data-verdict", "worsens")
    traveller.hole("d5").click()
    traveller.wait_for_message("The win is gone")
    traveller.play("f4-d4")
    traveller.press("back-to-mistake")
    traveller.wait_for_message("Jump 4 lost the win")
    traveller.press("why")
    traveller.wait_for_message("After it, you could finish with no fewer than 2.")
    traveller.press("close-review", "more", "coach")
    traveller.win_by_hints()


def test_a_stored_plan_is_hinted_learnt_and_its_slips_named(traveller, post):
    traveller.pick("start:french")
    jumps = post("solution", board="french")["jumps"]
    traveller.wait_for_pegs(naive.start("french"))
    for jump in jumps[:5]:
        assert traveller.hint_at_once() == jump
        traveller.play_at_once([jump])
    traveller.press("more", "solution")
    traveller.button("play-pause").wait_for()
    traveller.press("more")
    traveller.page.click("#learn-plan")
    traveller.wait_for_message("easiest to learn from its end")
    traveller.visit("/learn/round#2").play("c7-c5")
    traveller.wait_for_message("Wrong corner.")
    expect(traveller.page).to_have_title("10. Round the board · Peg Solitaire")


def test_a_lesson_sees_a_dead_end_and_helps_after_the_player_leaves_its_solution(traveller):
    traveller.visit("/learn/stranded#3").play("c3-c5")
    traveller.wait_for_message("dead end")
    traveller.press("undo", "hint")
    assert traveller.hint() == "d3-b3"
    # A Six in another order is still the Six.
    traveller.visit("/learn/fading#1.b4d4c2c4d4b4c6c4e5c5c4c6").play("a5-c5", "b3-b5")
    for _ in range(4):
        traveller.press("hint")
    assert traveller.hint_shown() == "a3-a5"
    expect(traveller.page.locator("[data-action=back-to-method]")).to_be_hidden()


def test_the_library_any_daily_links_and_the_solver_work(traveller, client):
    page = traveller.page
    page.clock.set_fixed_time("2031-03-03T12:00:00")
    traveller.reload()
    traveller.pick("daily")
    traveller.wait_for_pegs(client.get("/api/daily?date=2031-03-03").json["game"]["start"])
    traveller.press("more", "share")
    page.wait_for_selector("#share[open]")
    link = page.input_value("#puzzle-link")
    page.keyboard.press("Escape")

    traveller.open_view("board/triangle/a1/a1")
    traveller.follow("#start-play")
    traveller.win_by_hints()

    set_up_start(traveller, "triangle", "a1")
    traveller.use("goal")
    expect(traveller.hole("c5")).to_have_attribute("data-badge", "✓")
    traveller.tap_holes("c5")
    traveller.press("done")
    assert traveller.marked("target") == {"c5"}
    traveller.use("verdict")
    expect(traveller.message).to_have_text("This position can be won.")

    page.goto("about:blank")
    page.goto(link)
    expect(page.locator("#puzzle-name")).to_contain_text("Daily puzzle")
    traveller.win_by_hints()


def test_every_place_and_every_view_of_puzzles_opens(traveller):
    page = traveller.page
    traveller.play("d2-d4")
    for place in PLACES:
        go_by_header(traveller, place)
    traveller.visit(link_to_set("Monday", "english", "3")).open_view("sets")
    set_id = page.get_attribute("#set-list .card", "href").removeprefix("#set/")
    contents = {
        "": "#today .miniature",
        "days": "#calendar [aria-current]",
        "ladder": ".card",
        "shapes": "[data-puzzle='figure:cross']",
        "boards": "[data-board=triangle]",
        "board/french/c1": "#start-board .movable",
        "sets": "#set-list .card",
        f"set/{set_id}": "#set-puzzles .card",
        f"add/{set_id}": "#puzzles-to-add .card",
        f"share/{set_id}": "#set-link-status:has-text('The link works without one')",
        f"result/{set_id}": "#set-result-text",
        "games": "#unfinished [data-puzzle=classic]",
        "progress": "#classic-summary:not(:empty)",
    }
    views = page.eval_on_selector_all("[data-view]", "all => all.map((one) => one.dataset.view)")
    assert {address.partition("/")[0] for address in contents} == set(views)
    for address, content in contents.items():
        page.goto("about:blank")
        page.goto(f"{traveller.url}/puzzles#{address}")
        view = page.locator(f"[data-view='{address.partition('/')[0]}']")
        expect(view.locator(content).first).to_be_visible()


def test_where_the_offline_solver_is_unsure_the_page_asks_for_the_connection(traveller):
    set_up_start(traveller, "diamond", "e1")
    traveller.play_from_solver()
    traveller.press("hint")
    traveller.wait_for_message("To know more, the coach needs the connection.")
    traveller.play(traveller.hint_shown())
    traveller.review()
    traveller.wait_for_message("was a mistake. To know more, the coach needs the connection.")


def test_a_silent_server_is_not_waited_for(new_player, proxy):
    player = new_player(url=proxy.url, service_workers="allow").visit().store_copy()
    player.play("d2-d4")
    proxy.hangs = True
    player.expects_failed_requests = True
    player.reload()
    with player.page.expect_worker():
        player.press("hint")
        player.wait_for_message("thinking")
    assert player.hint_shown() in naive.moves("english", player.pegs)


def test_with_a_copy_the_header_opens_each_place_without_asking_the_server(new_player, proxy):
    player = new_player(url=proxy.url, service_workers="allow").visit().store_copy()
    player.expects_failed_requests = True
    player.play("d2-d4")
    asked = []
    # The worker's own requests are not the page's, so they are seen only in the context.
    player.page.context.on("request", lambda sent: sent.service_worker and asked.append(sent.url))
    proxy.hangs = True
    for place in PLACES:
        go_by_header(player, place)
    assert player.pegs == after(["d2-d4"])
    pages = {"/", "/puzzles", "/learn", "/solver"}
    assert not pages & {urlsplit(url).path for url in asked}
    # A reload does ask, which shows that such a request would have been noticed.
    player.reload()
    assert "/" in {urlsplit(url).path for url in asked}


def test_a_slow_server_is_waited_for_where_the_offline_solver_is_unsure(player):
    player.page.add_init_script(RECORD_SOLVER_REPLIES)
    set_up_start(player, "diamond", "e1")
    player.play_from_solver()
    held = player.hold_back("**/api/solution*")
    player.press("hint")
    # The page handles a reply in the same task in which it is recorded.
    player.until(lambda: player.page.evaluate("solverReplies.some((reply) => reply?.unsure)"))
    player.wait_for_message("thinking")
    held[0].fulfill(json={"best": 2, "at_least": 2, "line": ["e3-e1"], "packages": []})
    player.wait_for_message("you can still finish with 2")


def test_the_server_is_asked_first_and_the_offline_solver_answers_while_it_is_busy(player):
    player.hint()
    assert player.page.workers == []
    player.expects_failed_requests = True
    busy = {"status": 503, "json": {"error": {"code": "busy"}}, "headers": {"Retry-After": "60"}}
    player.page.route("**/api/solution*", lambda route: route.fulfill(**busy))
    player.play("d2-d4")
    assert player.hint() in naive.moves("english", player.pegs)


def test_over_plain_http_there_is_no_copy_and_no_error(new_player, server):
    """Except on localhost, a browser gives such a page no service worker."""
    player = new_player(url="http://peg.test", service_workers="allow")
    player.page.route(
        "**/*",
        lambda route: route.fulfill(
            response=route.fetch(url=route.request.url.replace(player.url, server.url))
        ),
    )
    player.visit().play(player.hint())
    assert player.page.evaluate("'serviceWorker' in navigator") is False
    player.press("settings")
    expect(player.page.locator("#offline")).to_be_hidden()
    player.page.unroute_all(behavior="ignoreErrors")
    # Chromium logs that it ignores this header over plain HTTP.
    player.errors[:] = [text for text in player.errors if "Cross-Origin-Opener-Policy" not in text]


def test_chromium_finds_the_game_fit_to_install(player):
    page = player.page
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in page.request.get(manifest["url"]).json()["icons"][1:]:
        size = """async (src) => {
            const image = Object.assign(new Image(), {src});
            await image.decode();
            return `${image.naturalWidth}x${image.naturalHeight}`;
        }"""
        assert page.evaluate(size, icon["src"]) == icon["sizes"]
