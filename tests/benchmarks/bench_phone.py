"""Measures how quickly the page answers on a slow phone, beside the real release 1.1.0."""

import json
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests import known, naive
from tests.benchmarks.bench_years import OPEN
from tests.benchmarks.measuring import ms, p95
from tests.browser.player import PHONE, Player
from tests.browser.years_of_saves import storage_after
from tests.chromium import launch
from tests.releases import earlier_release, served_from
from tests.serving import Server

SLOWDOWN = 4
FRAME_SECONDS = 1 / 60
ROUNDS = 15
# A player's pause between two presses. It lets the last jump's motion end.
PAUSE_MS = 350
TOUCH_MS = 80
WITH_SOUND = {"peg-solitaire:settings": json.dumps({"version": 1, "sound": True})}
# After a jump, each of these selectors matches one element fewer. The first changes when the pegs
# move. The second is a test hook, which changes with the score, the message and the rest.
PEGS, WHOLE_PAGE = "#board .full", "[data-peg]"
# For each tap that plays a jump, this notes the seconds from the finger leaving the screen until
# the page has drawn a frame with that change. Only an urgent task runs straight after the drawing,
# ahead of any timer that is due.
TIME_JUMPS = """selector => {
    const seconds = (window.jumpSeconds ??= {})[selector] = [];
    const pegs = () => document.querySelectorAll(selector).length;
    let released, pegsBefore;
    addEventListener("pointerdown", () => pegsBefore = pegs(), true);
    addEventListener("pointerup", ({ timeStamp }) => released = timeStamp, true);
    const note = () => seconds.push((performance.now() - released) / 1000);
    new MutationObserver(() => {
        if (pegs() !== pegsBefore - 1) return;
        pegsBefore = 0;
        requestAnimationFrame(() => scheduler.postTask(note, { priority: "user-blocking" }));
    }).observe(document.querySelector("#board"), { subtree: true, attributes: true });
}"""


@contextmanager
def two_phones(storage):
    """Two players who have the offline copy: one has today's sources, and one has 1.1.0."""
    with (
        TemporaryDirectory() as folder,
        Server() as today,
        served_from(earlier_release("1.1.0", Path(folder))) as released,
        sync_playwright() as playwright,
    ):
        browser, errors, players = launch(playwright), [], []
        for server in (today, released):
            page = browser.new_context(**PHONE).new_page()
            players.append(Player(page, server.url, errors).arrive_with(storage).wait_for_copy())
        yield players
        assert errors == []


@contextmanager
def slowed(player):
    """Chromium slows a page by keeping a processor busy, so only one page is slowed at a time."""
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    yield devtools
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    devtools.detach()


def tap(player, devtools, hole):
    """Playwright's own tap lifts the finger in the same instant, which no player does."""
    for kind, points, wait_ms in (
        ("touchStart", [player.middle_of(hole)], TOUCH_MS),
        ("touchEnd", [], PAUSE_MS),
    ):
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        player.page.wait_for_timeout(wait_ms)


def jumps():
    random = Random(0)
    games = [
        known.BERGHOLT,
        *(naive.random_game("english", naive.start(), random) for _ in "12345"),
    ]
    with two_phones(WITH_SOUND) as players:
        for player in players:
            for selector in (PEGS, WHOLE_PAGE):
                player.page.evaluate(TIME_JUMPS, selector)
        for game in games:
            for player in players:
                with slowed(player) as devtools:
                    for hole in "-".join(game).split("-"):
                        tap(player, devtools, hole)
                player.press_at_once("restart")
        seconds = [player.page.evaluate("jumpSeconds") for player in players]
    for name, selector, of, target in (
        ("From a tap to its jump, with sound, median", PEGS, median, ""),
        ("The same, p95", PEGS, p95, "≤ 3 frames"),
        ("Until the rest of the page has followed, median", WHOLE_PAGE, median, ""),
        ("The same, p95", WHOLE_PAGE, p95, ""),
    ):
        now, before = (each[selector] for each in seconds)
        assert len(now) == len(before) == sum(map(len, games))
        yield (
            name,
            *(
                f"{ms(of(times))}, {of(times) / FRAME_SECONDS:.1f} frames"
                for times in (now, before)
            ),
            f"{of(now) / of(before):.2f}×",
            target,
        )


def puzzles():
    def opened(player):
        player.reload()
        times = []
        with slowed(player):
            for _ in ("first time", "again"):
                player.page.wait_for_timeout(3 * PAUSE_MS)
                times.append(player.page.evaluate(OPEN)[0])
                player.page.keyboard.press("Escape")
        return times

    with two_phones(storage_after(40)) as players:
        rounds = [[opened(player) for player in players] for _ in range(ROUNDS)]
    for n, name in enumerate(("first time", "again")):
        now, before = (median(times[side][n] for times in rounds) for side in (0, 1))
        yield f"Opening Puzzles, {name}", ms(now), ms(before), f"{now / before:.2f}×", "≤ 0.33×"
