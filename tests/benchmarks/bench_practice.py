"""Measures how soon an exercise of Practice is on screen, and how soon its level settles."""

import json
from datetime import date, timedelta
from random import Random
from statistics import mean, median, stdev

from playwright.sync_api import sync_playwright

from app.content import lessons
from tests import naive
from tests.benchmarks.measuring import ms, p95
from tests.browser.years_of_saves import PREFIX, fill, storage_after
from tests.chromium import launch
from tests.deno import ask_practice
from tests.example_games import with_checksum
from tests.serving import Server

ROUNDS = 15
THINKING_MS = 1500  # nobody solves an exercise sooner
SIGHTS = [8, 30, 100, 400]
PLAYERS, ENDINGS, SETTLED_AFTER = 100, 100, 50

PAINTED = """() => new Promise((painted) =>
    requestAnimationFrame(() => setTimeout(() => painted(performance.now() / 1000))))"""
# Notes the seconds from the start of the navigation to the first frame that shows the board.
NOTE_OPENING = f"""window.opened = new Promise((resolve) => {{
    const watch = new MutationObserver(() => {{
        if (!document.querySelector("[data-status]")) return;
        watch.disconnect();
        resolve(({PAINTED})());
    }});
    watch.observe(document, {{ subtree: true, attributeFilter: ["data-status"] }});
}})"""
NEXT = f"""async () => {{
    const started = performance.now() / 1000;
    document.querySelector("[data-action=next]").click();
    return await ({PAINTED})() - started;
}}"""


def five_years():
    """The storage of a player who is at level 15, with as many mistakes as Practice keeps."""
    random, holes, found = Random(0), naive.holes("english"), {}
    while len(found) < 1000:
        jumps = naive.random_game("english", naive.start(), random, 23)
        pegs = naive.play("english", naive.start(), jumps[:-1])
        if len(pegs) == 10:
            code = f"{sum(1 << holes.index(hole) for hole in pegs):x}"
            found[code] = {"jump": jumps[-1], "target": naive.best("english", pegs)}
    due = {"time": 1, "wait": 7, "tries": 3}
    links = [with_checksum(f"1.english.{code}.").removeprefix("/#") for code in found]
    practice = {
        "version": 1,
        "level": 15,
        "misses": 900,
        "mistakes": [{"id": id, **m, **due} for id, m in zip(links, found.values(), strict=True)],
        "refreshers": [],
        "days": [{"day": str(date.today() - timedelta(100 - n)), "level": 15} for n in range(100)],
        "games": [],
        "spares": [],
    }
    course = {"version": 1, "done": [s.puzzle.id for lesson in lessons() for s in lesson.steps]}
    entries = {f"{PREFIX}practice": json.dumps(practice), f"{PREFIX}course": json.dumps(course)}
    return entries, storage_after(2300)


def opening():
    with Server() as server, sync_playwright() as playwright:
        page = launch(playwright).new_context().new_page()
        page.add_init_script(NOTE_OPENING)
        page.goto(server.url)
        page.wait_for_selector("[data-offline=ready]", state="attached")
        entries, saves = five_years()

        def opened(path):
            page.goto(f"{server.url}/guide")
            page.evaluate("sessionStorage.clear()")
            page.goto(server.url + path)
            return page.evaluate("opened")

        def measure(storage):
            """Each run begins with the same storage. Giving up lowers the level, as a miss does."""
            lesson, first, later = [], [], []
            for _ in range(ROUNDS):
                page.goto(f"{server.url}/guide")
                page.evaluate(
                    "(keys) => keys.forEach((key) => delete localStorage[key])", [*entries]
                )
                assert fill(page, storage)
                lesson.append(opened("/learn/memory"))
                first.append(opened("/practice"))
                for _ in range(4):
                    page.wait_for_timeout(THINKING_MS)
                    page.locator("[data-action=skip]").dispatch_event("click")
                    page.wait_for_selector("[data-action=next]")
                    later.append(page.evaluate(NEXT))
            return median(lesson), median(first), median(later), p95(later)

        results = {"a newcomer": measure({})}
        assert fill(page, saves)
        results["five years"] = measure(entries)
    names = ("Opening Practice, {}", "The next exercise, {}, median", "The same, p95")
    for who, (lesson, *times) in results.items():
        for name, time in zip(names, times, strict=True):
            yield name.format(who), ms(time), ms(lesson), f"{time / lesson:.2f}×", "≤ 1×"


def levels():
    """Yield each player's level, and the endings after which their mean level stays near it."""
    all_careers = ask_practice("careers", SIGHTS, PLAYERS, ENDINGS, 40)
    for sight, careers in zip(SIGHTS, all_careers, strict=True):
        later = [ending for career in careers for ending in career[SETTLED_AFTER:]]
        level, solved = (mean(ending[field] for ending in later) for field in ("level", "isSolved"))
        spread = stdev(ending["level"] for ending in later)
        means = [mean(career[n]["level"] for career in careers) for n in range(ENDINGS)]
        settled = 1 + max(n for n, at in enumerate(means, 1) if abs(at - level) > 1)
        yield (
            f"A player who tries out {sight} jumps",
            f"level {level:.1f} ± {spread:.1f}, {solved:.0%} solved, settled by ending {settled}",
        )
