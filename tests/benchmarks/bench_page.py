"""Measures the page in Chromium: visits, jumps on a slow phone, and the longest waits."""

from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from app.content import library
from tests import known, naive
from tests.benchmarks.games import SEED
from tests.benchmarks.measuring import FRAME, UNPACKING_SECONDS, p95, row
from tests.browser.player import PHONE
from tests.browser.proxy import Proxy
from tests.browser.years_of_saves import fill, storage_after
from tests.chromium import launch
from tests.example_games import link_to, link_to_game, with_checksum
from tests.serving import Server

STOPWATCH = Path(__file__).with_name("stopwatch.js")
PLACES = ("puzzles", "learn", "solver", "play")
SLOWDOWN = 4
PRESS_MS, PAUSE_MS, READING_MS = 80, 350, 1000
# Notes the seconds from each lifted finger that moves a peg to the frame which shows that.
TIME_JUMPS = """() => {
    window.jumpSeconds = [];
    const pegs = () => document.querySelectorAll("[data-peg]").length;
    let lifted, pegsBefore;
    addEventListener("pointerdown", () => pegsBefore = pegs(), true);
    addEventListener("pointerup", ({ timeStamp }) => lifted = timeStamp, true);
    new MutationObserver(async () => {
        if (pegs() !== pegsBefore - 1) return;
        pegsBefore = NaN;
        jumpSeconds.push((await nextFrame() - lifted) / 1000);
    }).observe(document.querySelector("#board"), { subtree: true, attributeFilter: ["data-peg"] });
}"""


def new_page(browser, **options):
    context = browser.new_context(**PHONE, **options)
    context.add_init_script(path=STOPWATCH)
    return context.new_page()


@contextmanager
def timed_page():
    """Yield a phone's page that has the offline copy, and its proxy in front of the server."""
    with Server() as server, Proxy(server.port) as proxy, sync_playwright() as playwright:
        page = new_page(launch(playwright), permissions=["clipboard-write"])
        page.goto(proxy.url)
        page.wait_for_selector("[data-offline=ready]", state="attached")
        page.wait_for_timeout(1000 * UNPACKING_SECONDS)
        yield page, proxy


def lost_link(board, random):
    start = naive.start(board)
    return link_to_game(board, start, naive.random_game(board, start, random))


def set_link():
    """A link to a set of 24 puzzles."""
    rungs = [graded.puzzle.game.start for graded in library()["ladder"][:24]]
    fields = "".join(
        f"{board.id}." + "".join(f"{start.bits:x}." for start in starts)
        for board, starts in groupby(rungs, lambda start: start.board)
    )
    return with_checksum(f"set1.{b'Monday'.hex()}.{fields}")


def press(page, action):
    """The seconds until the page has answered a press."""
    return page.locator(f"[data-action={action}]:visible").first.evaluate("timePress")[1]


def visits():
    with timed_page() as (page, proxy):
        proxy.is_slow = True

        def first_visit(path):
            fresh = new_page(page.context.browser, service_workers="block")
            with fresh.context:
                fresh.goto(proxy.url + path, wait_until="commit")
                return fresh.evaluate("opened")

        def move(place):
            page.wait_for_timeout(PAUSE_MS)
            with page.expect_navigation(wait_until="commit"):
                page.click(f"[data-place={place}]")
            return page.evaluate("opened")

        ours, empty = (median(first_visit(path) for _ in range(3)) for path in ("/", "/healthz"))
        yield row("A first visit, on a slow network", ours, empty, "3 s")
        assert fill(page, storage_after(2300))
        times = {True: [], False: []}
        for proxy.is_slow in [True, False] * 10:
            times[proxy.is_slow] += map(move, PLACES)
        slow, quick = map(median, times.values())
        yield row("Going to another place there, with five years of saves", slow, quick, "1.2×")


def jumps():
    random = Random(SEED)
    games = [known.BERGHOLT, *(naive.random_game("english", naive.start(), random) for _ in "123")]
    with timed_page() as (page, _):
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.evaluate(TIME_JUMPS)
        for game in games:
            for hole in "-".join(game).split("-"):
                # Playwright's own tap lifts the finger in the same instant, which no player does.
                box = page.locator(f"[data-hole={hole}]").bounding_box()
                middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
                for kind, points, wait in (("Start", [middle], PRESS_MS), ("End", [], PAUSE_MS)):
                    touch = {"type": f"touch{kind}", "touchPoints": points}
                    devtools.send("Input.dispatchTouchEvent", touch)
                    page.wait_for_timeout(wait)
            page.locator("[data-action=restart]").first.dispatch_event("click")
        seconds = page.evaluate("jumpSeconds")
    assert len(seconds) == sum(map(len, games))
    yield row("From a tap to its jump on a slow phone, median", median(seconds), FRAME, "3×")


def mistakes():
    random, times = Random(SEED), []
    with timed_page() as (page, proxy):
        for board in ["wiegleb", "diamond"] * 10:
            page.evaluate("localStorage.clear()")
            page.goto("about:blank")
            page.goto(proxy.url + lost_link(board, random))
            page.wait_for_timeout(READING_MS)
            times.append(press(page, "review") + press(page, "back-to-mistake"))
    measure = "Review and back to the mistake, on Wiegleb's board and the diamond, p95"
    yield row(measure, p95(times), FRAME, "1 s")


def silence():
    """A Review needs two answers: one that the offline solver has, and a reason, which it lacks."""
    *jumps, last = naive.random_game("english", naive.start(), Random(SEED))
    with timed_page() as (page, proxy):
        page.goto("about:blank")
        page.goto(proxy.url + link_to(jumps))
        page.evaluate("answered()")
        proxy.hangs = True
        for hole in last.split("-"):
            page.click(f"[data-hole={hole}]")
        yield row("A Review just after the server hangs", press(page, "review"), FRAME, "5 s")
