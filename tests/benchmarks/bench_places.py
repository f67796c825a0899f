"""Measures a first visit to each kind of address, and the way from one place to another."""

from itertools import groupby
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from app.content import daily, library
from app.content.daily import FIRST_MONDAY
from tests.benchmarks.measuring import ms
from tests.browser.player import PHONE
from tests.browser.proxy import Proxy
from tests.browser.years_of_saves import fill, storage_after
from tests.chromium import launch
from tests.example_games import with_checksum
from tests.releases import earlier_release, served_from
from tests.serving import Server

VISITS, ROUNDS = 3, 21
PAUSE_MS = 500
# `ready` resolves to the seconds from the start of the navigation to the first frame in which the
# page can be used. On Puzzles, `counted` does the same for the counts that come after that frame.
NOTE_READY = """
const paintedWith = (selector) => new Promise((resolve) => {
    const watch = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        watch.disconnect();
        const note = () => resolve(performance.now() / 1000);
        requestAnimationFrame(() => scheduler.postTask(note, { priority: "user-blocking" }));
    });
    watch.observe(document, { subtree: true, attributes: true, childList: true });
});
window.ready = paintedWith(
    "[data-status], [data-view]:not([hidden]), [data-screen], [data-side] #onward",
);
window.counted = paintedWith("#rows small:not(:empty)");
"""


def addresses():
    rungs = [graded.puzzle.game.start for graded in library()["ladder"][:24]]
    fields = "".join(
        f"{board.id}." + "".join(f"{start.bits:x}." for start in starts)
        for board, starts in groupby(rungs, lambda start: start.board)
    )
    a_daily = daily(FIRST_MONDAY).game.start
    return {
        "Play": "/",
        "a daily puzzle’s link": with_checksum(f"1.english.{a_daily.bits:x}."),
        "a link to a position that was set up": with_checksum("1.french.1c71c70e."),
        "a link to a set of 24": with_checksum(f"set1.{b'Monday'.hex()}.{fields}"),
        "Puzzles": "/puzzles",
        "the Solver": "/solver",
        "Learn": "/learn",
        "a lesson": "/learn/six",
        "Practice": "/practice",
    }


def first_visits():
    with (
        TemporaryDirectory() as folder,
        Server() as today,
        served_from(earlier_release("1.2.0", Path(folder))) as released,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)

        def seconds(server, address, locale):
            with (
                Proxy(server.port) as proxy,
                browser.new_context(**PHONE, locale=locale, service_workers="block") as context,
            ):
                proxy.is_slow = True
                page = context.new_page()
                page.add_init_script(NOTE_READY)
                page.goto(proxy.url + address, wait_until="commit")
                taken = page.evaluate("ready")
                assert "damaged" not in page.inner_text("main")
                return taken

        def visit(server, address, locale):
            return median(seconds(server, address, locale) for _ in range(VISITS))

        for locale, names in (("en", addresses()), ("fr", ["a link to a set of 24"])):
            before = visit(released, "/", locale)
            for name in names:
                now = visit(today, addresses()[name], locale)
                measure = f"A first visit to {name}, {locale}"
                yield measure, ms(now), ms(before), f"{now / before:.2f}×", "≤ 1.4×"


def installed(browser, url):
    """A page that has the offline copy."""
    page = browser.new_context(**PHONE).new_page()
    page.add_init_script(NOTE_READY)
    page.goto(url)
    page.wait_for_selector("[data-offline=ready]", state="attached")
    return page


def move(page, place):
    page.wait_for_timeout(PAUSE_MS)
    with page.expect_navigation(wait_until="commit"):
        page.click(f"[data-place={place}]")
    return page.evaluate("ready")


def moves():
    places = ("puzzles", "learn", "solver", "play")
    with Server() as server, Proxy(server.port) as proxy, sync_playwright() as playwright:
        page = installed(launch(playwright), proxy.url)
        times = {(place, is_slow): [] for place in places for is_slow in (True, False)}
        for proxy.is_slow in [True, False] * ROUNDS:
            for place in places:
                times[place, proxy.is_slow].append(move(page, place))
    for place in places:
        slow, quick = (median(times[place, is_slow]) for is_slow in (True, False))
        yield f"Going to {place.title()}", ms(slow), ms(quick), f"{slow / quick:.2f}×", "≤ 1.2×"


def years():
    with Server() as server, Proxy(server.port) as proxy, sync_playwright() as playwright:
        browser = launch(playwright)
        pages = {saves: installed(browser, proxy.url) for saves in (40, 2300)}
        for saves, page in pages.items():
            assert fill(page, storage_after(saves))
        proxy.is_slow = True

        def opened(page):
            """The first time is in a new tab, which has yet to read the storage."""
            with page.context.new_page() as tab:
                tab.add_init_script(NOTE_READY)
                tab.goto(proxy.url)
                first = move(tab, "puzzles")
                move(tab, "play")
                return first, move(tab, "puzzles"), tab.evaluate("counted")

        rounds = [[opened(page) for page in pages.values()] for _ in range(ROUNDS)]
    names = ("first time", "again", "until its counts are there too")
    for n, (name, target) in enumerate(zip(names, ("≤ 1.2×", "≤ 1.2×", ""), strict=True)):
        month, five = (median(times[side][n] for times in rounds) for side in (0, 1))
        measure = f"Opening Puzzles with 2,300 saves, {name}"
        yield measure, ms(five), ms(month), f"{five / month:.2f}×", target
