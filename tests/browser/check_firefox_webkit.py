"""The main paths in Firefox and WebKit: `xvfb-run -a pytest tests/browser/check_firefox_webkit.py`.

It needs `.ci/browsers`, so it runs only when named. CI names it.
"""

from contextlib import suppress
from functools import partial

import pytest
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains

from tests import naive, naive_packages
from tests.browser.player import CLASSIC_SAVE, FILL_STORAGE
from tests.browser.proxy import CACHEABLE, Proxy
from tests.browser.selenium_browsers import Visitor, firefox, webkit
from tests.browser.tour import BLOCKS, MISCOPIED, PLACES
from tests.example_games import CROSS_PEGS, after, link_to_set
from tests.known import FIXTURES, SHORTEST_BLOCKED, SHORTEST_LOST
from tests.serving import Server

# Selenium's WebKit driver uses a part of Selenium that is deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

ENGINES = {"firefox": firefox, "oldest firefox": partial(firefox, "oldest"), "webkit": webkit}
OVERFLOWING = """return [...document.querySelectorAll(".card")].filter((card) => {
    if (!card.checkVisibility()) return false;
    const [outer, inner] = [card, card.firstChild].map((box) => box.getBoundingClientRect());
    return inner.width < 40 || inner.right > outer.right || inner.bottom > outer.bottom;
}).map((card) => card.textContent)"""


@pytest.fixture(params=ENGINES)
def visitor(request, server):
    with ENGINES[request.param]() as driver:
        driver.set_window_size(1000, 900)
        visitor = Visitor(driver, server.url)
        visitor.visit()
        yield visitor
        assert visitor.errors == []


def test_a_short_game_by_click_drag_and_hint_outlives_a_reload(visitor):
    assert not visitor.all("#too-old")[0].is_displayed()
    visitor.play("d2-d4")
    visitor.drag("f3-d3")
    jumps = ["d2-d4", "f3-d3", visitor.hint()]
    visitor.play(jumps[-1])
    assert visitor.errors == []
    visitor.visit()
    visitor.wait_for_pegs(naive.play("english", naive.start(), jumps))

    visitor.go_to("puzzles")
    assert visitor.run(OVERFLOWING) == []
    visitor.open_view("shapes")
    assert visitor.run(OVERFLOWING) == []
    visitor.follow("[data-puzzle='figure:cross']")
    visitor.press("more")
    visitor.press("coach")
    visitor.hole("d3").click()
    mark = "return getComputedStyle(arguments[0], '::after').content"
    assert "✓" in visitor.run(mark, visitor.find("[data-verdict=keeps]"))
    visitor.hole("d3").click()
    for _ in range(5):
        visitor.drag(visitor.hint())
    visitor.wait_for_pegs({"d4"})
    assert visitor.find("#score").text == "Solved!"

    visitor.press("more")
    visitor.find("#more")
    visitor.run("history.back()")
    visitor.until(lambda: not visitor.all("dialog[open]"))


def test_a_set_with_a_drawn_board_is_played_through_and_has_a_qr_code(visitor):
    visitor.visit(link_to_set("Été", "diagonal-3x3-1ff", "11", "3"))
    visitor.wait_for_pegs({"a1", "b2"})
    visitor.play(visitor.hint())
    visitor.press("next")
    visitor.wait_for_pegs({"a1", "b1"})
    assert visitor.errors == []
    visitor.visit()
    visitor.press("show-set")
    visitor.find("#set-share")
    visitor.watch_errors()
    visitor.find("#set-share").click()
    assert visitor.find("#set-qr svg").size["width"] > 200


def test_with_sound_and_dark_chosen_a_lost_game_is_reviewed_and_given_its_chance(visitor):
    visitor.press("settings")
    visitor.find("[role=switch][value=sound]").click()
    visitor.find("[data-action=theme][value=dark]").click()
    visitor.find("[role=switch][value=sound][aria-checked=true]")
    visitor.visit("/")
    assert visitor.run("return getComputedStyle(document.documentElement).colorScheme") == "dark"
    for jump in SHORTEST_BLOCKED:
        visitor.play(jump)
    visitor.find("[data-best='26']")
    visitor.press("review")
    visitor.until(lambda: visitor.find("#score").text == "Jump 6 lost the win")
    visitor.press("close-review")
    visitor.press("second-chance")
    visitor.until(lambda: "From here you can win" in visitor.find("#message").text)


def test_a_finishing_hole_is_chosen_and_reached(visitor):
    visitor.go_to("solver")
    visitor.press("boards")
    visitor.find("#board-choices [value=triangle]").click()
    visitor.press("fill")
    visitor.hole("a1").click()
    visitor.press("more")
    visitor.press("goal")
    visitor.find("[data-hole=c5][data-badge='✓']").click()
    visitor.press("done")
    visitor.press("more")
    visitor.follow("[data-action=play]")
    visitor.find(".target[data-hole=c5]")
    for _ in range(13):
        visitor.play(visitor.hint())
    visitor.wait_for_pegs({"c5"})


def test_a_board_is_copied_and_followed_to_a_win_across_a_reload(visitor):
    visitor.go_to("solver")
    for hole in sorted(CROSS_PEGS):
        visitor.hole(hole).click()
    visitor.wait_for_pegs(CROSS_PEGS)
    visitor.press("solve")
    pegs = CROSS_PEGS
    for number in range(1, 6):
        if number == 3:
            visitor.driver.refresh()
            visitor.arrive("solver")
        visitor.until(lambda n=number: visitor.find("#score").text == f"Jump {n} of 5")
        ends = (visitor.find(f"[data-hint={end}]") for end in ("from", "to"))
        pegs = naive.play(
            "english", pegs, ["-".join(end.get_attribute("data-hole") for end in ends)]
        )
        visitor.press("next")
        visitor.wait_for_pegs(pegs)
    assert visitor.find("#score").text == "You won!"


def test_a_miscopied_board_is_marked_and_a_lost_one_gets_a_peg_back(visitor):
    visitor.go_to("solver")
    for hole in sorted(MISCOPIED):
        visitor.hole(hole).click()
    visitor.press("solve")
    visitor.find("[data-suspect][data-hole=a3]")
    visitor.press("copy-is-right")
    visitor.press("second-chance")
    visitor.until(lambda: visitor.find("#score").text == "Put back: 1 of 1")
    visitor.press("next")
    visitor.until(lambda: len(visitor.all("[data-peg]")) == len(MISCOPIED) + 1)


def test_the_header_leads_to_each_place_and_back_goes_through_the_views(visitor):
    visitor.play("d2-d4")
    for place in PLACES:
        visitor.go_to(place)
        current = visitor.find(f"[data-place={place}]")
        assert current.value_of_css_property("text-decoration-line") == "underline"
    visitor.wait_for_pegs(after(["d2-d4"]))

    visitor.go_to("puzzles")
    visitor.open_view("boards")
    visitor.open_view("board/triangle")
    visitor.find("#start-board [data-at=a1]").click()
    visitor.follow("#start-play")
    for view, address in [("board", "#board/triangle/a1"), ("boards", "#boards"), ("", "")]:
        visitor.run("history.back()")
        visitor.find(f"[data-view='{view}']")
        assert visitor.run("return location.hash") == address
    visitor.run("history.forward()")
    visitor.find("[data-view=boards]")


def test_with_storage_full_a_game_outlives_a_visit_to_puzzles(visitor):
    visitor.run(f"localStorage.clear(); {FILL_STORAGE}")
    jumps = []
    for jump, way_back in [("d2-d4", "header"), ("f3-d3", "back"), ("e1-e3", "header")]:
        visitor.play(jump)
        jumps.append(jump)
        visitor.go_to("puzzles")
        visitor.until(lambda: visitor.find("[href='#games'] small").text == "1 unfinished")
        if way_back == "header":
            visitor.go_to("play")
        else:
            visitor.run("history.back()")
            visitor.arrive("play")
        visitor.wait_for_pegs(after(jumps))
    assert visitor.run("return localStorage.getItem(arguments[0])", CLASSIC_SAVE) is None


def test_with_storage_full_the_other_language_gets_the_whole_game(visitor):
    visitor.run("Storage.prototype.setItem = () => { throw new Error('full') }")
    visitor.play("d2-d4")
    visitor.press("undo")
    visitor.choose_language("fr")
    visitor.find("html[lang=fr] [data-status]")
    visitor.watch_errors()
    visitor.press("redo")
    visitor.wait_for_pegs(naive.play("english", naive.start(), ["d2-d4"]))


def test_the_last_choice_of_language_holds_after_going_back(visitor):
    def where():
        script = "return [location.pathname + location.search, document.documentElement.lang]"
        with suppress(WebDriverException):  # the page may be replaced while the script runs
            return visitor.run(script)

    def arrives_at(path, language):
        visitor.until(lambda: where() == [path, language])

    visitor.choose_language("fr")
    arrives_at("/", "fr")
    visitor.go_to("learn")
    arrives_at("/learn", "fr")
    visitor.choose_language("en")
    arrives_at("/learn", "en")
    visitor.run("history.back()")
    arrives_at("/", "en")
    visitor.visit("/")
    arrives_at("/", "en")


def test_a_foreign_page_opens_the_copy_but_a_login_redirect_is_followed(visitor, server):
    with Proxy(server.port) as proxy:
        visitor.url = proxy.url
        visitor.visit("/")
        visitor.until(lambda: visitor.all("[data-offline=ready]"))
        proxy.intercept(headers=CACHEABLE)
        visitor.visit("/learn/stranded#3")
        assert "/learn/stranded" in proxy.intercepted
        # The foreign page is now in the HTTP cache, so the worker has to get past that too.
        proxy.intercept("^/learn/stranded", status=302, headers={"Location": "/learn/six"})
        visitor.visit("/learn/stranded")
        assert visitor.run("return location.pathname") == "/learn/six"


def test_an_older_browser_is_told_so(server):
    with firefox("too-old") as driver:
        driver.get(f"{server.url}/?lang=en")
        assert "too old" in Visitor(driver, server.url).find("#too-old").text


def test_a_lesson_explains_a_dead_end_helps_and_is_remembered(visitor):
    visitor.visit("/learn/stranded#3")
    visitor.play("c3-c5")
    visitor.find(".stranded[data-hole=a3]")
    visitor.press("undo")
    for jump in ("d3-b3", "a3-c3", "c3-c5", "c5-e5"):
        visitor.drag(jump)
    visitor.press("next")
    visitor.find(".block[data-hole=c2]")
    visitor.driver.get(f"{visitor.url}/learn")
    visitor.until(lambda: "1 of 3" in visitor.find("[data-lesson=stranded]").text)
    visitor.visit()


def test_two_blocks_are_drawn_and_checked_and_a_hint_marks_a_third(visitor):
    first, second = BLOCKS[:2]
    visitor.visit("/learn/planning")
    for hole in first:
        visitor.hole(hole).click()
    visitor.press("add-block")
    stroke = ActionChains(visitor.driver).click_and_hold(visitor.hole(second[0]))
    for hole in second[1:]:
        stroke.move_to_element(visitor.hole(hole))
    stroke.release().perform()
    visitor.press("add-block")
    visitor.until(lambda: len(visitor.all("#stretches button")) == 2)
    visitor.press("check")
    visitor.find(".panel[data-plan=fits]")
    visitor.press("hint")
    visitor.until(lambda: "Think about" in visitor.find("#message").text)
    visitor.press("hint")
    visitor.until(lambda: "This fits your plan" in visitor.find("#message").text)
    marked = {hole.get_attribute("data-hole") for hole in visitor.all("#board .held")}
    pegs = naive.start() - {*first, *second}
    blocks = [package.block for package in naive_packages.playable("english", pegs)]
    jumps = [
        {*jump.split("-")} | pegs - left for jump, left in naive.moves("english", pegs).items()
    ]
    assert marked in blocks + jumps


def test_a_round_of_practice_is_solved_with_help_and_its_worker_makes_endings(visitor):
    visitor.visit("/practice")
    spares = "return JSON.parse(localStorage['peg-solitaire:practice']).spares"
    visitor.until(lambda: visitor.run(spares))
    while visitor.all("[data-status=playing]"):
        visitor.press("hint")
        visitor.until(lambda: "Move the peg" in visitor.find("#message").text)
        visitor.play(visitor.hint())
    visitor.press("next")
    for _ in range(4):
        visitor.press("skip")
        visitor.press("next")
    assert visitor.find("#level").text == "Level 1"


def test_a_ladder_puzzle_is_won_and_recorded_and_a_backup_is_restored(visitor):
    visitor.go_to("puzzles")
    visitor.open_view("ladder")
    visitor.follow("#chapters .card")
    for _ in range(3):
        visitor.play(visitor.hint())
    visitor.find("#stars .earned")
    visitor.go_to("puzzles")
    visitor.open_view("progress")
    visitor.find("#restore-text")
    paste = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))"
    visitor.run(
        paste, visitor.find("#restore-text"), (FIXTURES / "backup-1.json").read_text("utf-8")
    )
    visitor.press("restore")
    visitor.until(lambda: visitor.find("#count-solved").text == "2")


def test_with_the_server_killed_every_page_opens_and_the_coach_answers(visitor):
    with Server() as server:
        visitor.url = server.url
        for code in ("fr", "en"):  # the copy has only the languages that were used
            visitor.visit(f"/?lang={code}")
            visitor.until(lambda: visitor.all("[data-offline=ready]"))
    visitor.visit("/")
    for jump in [*SHORTEST_LOST, "f4-d4"]:
        visitor.play(jump)
    visitor.press("hint")
    visitor.press("back-to-mistake")
    visitor.until(lambda: "Jump 4 lost" in visitor.find("#message").text)

    visitor.choose_language("fr")
    visitor.find("html[lang=fr] [data-status]")
    visitor.visit("/learn/stranded#3")
    visitor.play("c3-c5")
    visitor.until(lambda: "impasse" in visitor.find("#message").text)
    visitor.visit("/")
    for place in ("learn", "solver", "puzzles"):
        visitor.go_to(place)
    visitor.follow("[data-action=today]")
    while visitor.all("[data-status=playing]"):
        visitor.play(visitor.hint())
    visitor.find("[data-status=won]")


def test_a_pasted_position_opens_and_its_solution_is_a_list(visitor):
    visitor.go_to("solver")
    visitor.press("more")
    visitor.press("paste")
    visitor.find("#pasted").send_keys("Pegs: d1 d2 d4")
    visitor.find(".reading")
    visitor.find("#paste-open").click()
    visitor.follow("[data-action=play]")
    visitor.wait_for_pegs({"d1", "d2", "d4"})
    visitor.press("more")
    visitor.press("solution")
    visitor.until(lambda: visitor.all("#move-list [aria-current]"))
    visitor.press("step-on")
    visitor.wait_for_pegs({"d3", "d4"})
