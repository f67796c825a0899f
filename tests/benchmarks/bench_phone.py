"""Measures how quickly the page answers on a slow phone, beside an earlier release."""

import json
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests import known, naive
from tests.benchmarks.measuring import ms, p95
from tests.browser.player import PHONE, Player
from tests.chromium import launch
from tests.releases import earlier_release, served_from
from tests.serving import Server

SLOWDOWN = 4
FRAME_SECONDS = 1 / 60
ROUNDS = 15
# A player's pause between two presses. It lets the last jump's motion end.
PAUSE_MS = 350
PRESS_MS = 80
READING_MS = 1000
WITH_SOUND = {"peg-solitaire:settings": json.dumps({"version": 1, "sound": True})}
# For each press that moves a peg, this notes the seconds from the input until the page has drawn a
# frame in which the hooks have changed. They change together with the score and the message. Only
# an urgent task runs straight after the drawing, ahead of any timer that is due.
TIME_JUMPS = """() => {
    window.jumpSeconds = [];
    const pegs = () => document.querySelectorAll("[data-peg]").length;
    let input, pegsBefore;
    for (const type of ["pointerdown", "keydown"]) {
        addEventListener(type, () => pegsBefore = pegs(), true);
    }
    for (const type of ["pointerup", "keydown"]) {
        addEventListener(type, ({ timeStamp }) => input = timeStamp, true);
    }
    const note = () => jumpSeconds.push((performance.now() - input) / 1000);
    new MutationObserver(() => {
        if (Math.abs(pegs() - pegsBefore) !== 1) return;
        pegsBefore = NaN;
        requestAnimationFrame(() => scheduler.postTask(note, { priority: "user-blocking" }));
    }).observe(document.querySelector("#board"), { subtree: true, attributeFilter: ["data-peg"] });
}"""


@contextmanager
def two_phones(storage, earlier):
    """Two players who have the offline copy: one of today's sources, one of an earlier release."""
    with (
        TemporaryDirectory() as folder,
        Server() as today,
        served_from(earlier_release(earlier, Path(folder))) as released,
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
    touch_down_and_up(player, devtools, player.hole(hole))


def touch_down_and_up(player, devtools, locator):
    """Playwright's own tap lifts the finger in the same instant, which no player does."""
    box = locator.bounding_box()
    middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    touch = {"type": "touchStart", "touchPoints": [middle]}
    devtools.send("Input.dispatchTouchEvent", touch)
    player.page.wait_for_timeout(PRESS_MS)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def click(player, devtools, hole):
    player.page.mouse.click(**player.middle_of(hole), delay=PRESS_MS)


def key(player, devtools, hole):
    player.hole(hole).focus()
    player.page.wait_for_timeout(PRESS_MS)
    player.page.keyboard.press("Enter", delay=PRESS_MS)


def seconds_for(players, games, press):
    """For each player, how long each jump took. The players take turns, game by game."""
    for game in games:
        for player in players:
            with slowed(player) as devtools:
                for hole in "-".join(game).split("-"):
                    press(player, devtools, hole)
                    player.page.wait_for_timeout(PAUSE_MS)
            player.press_at_once("restart")
    return [player.page.evaluate("jumpSeconds.splice(0)") for player in players]


def jumps():
    random = Random(0)
    games = [
        known.BERGHOLT,
        *(naive.random_game("english", naive.start(), random) for _ in "12345"),
    ]
    for press in (tap, click, key):
        with two_phones(WITH_SOUND, "1.2.0") as players:
            for player in players:
                player.page.evaluate(TIME_JUMPS)
            now, before = seconds_for(players, games, press)
        assert len(now) == len(before) == sum(map(len, games))
        for name, of, target in (
            (f"From a {press.__name__} to its jump on the whole page, median", median, ""),
            ("The same, p95", p95, "≤ 0.5×"),
        ):
            times = [
                f"{ms(of(each))}, {of(each) / FRAME_SECONDS:.1f} frames" for each in (now, before)
            ]
            yield name, *times, f"{of(now) / of(before):.2f}×", target


def rewinds():
    """The press on Second chance, beside the jumps of the same games."""
    random = Random(1)
    with Server() as server, sync_playwright() as playwright:
        page = launch(playwright).new_context(**PHONE).new_page()
        player = Player(page, server.url, []).arrive_with(WITH_SOUND).wait_for_copy()
        page.evaluate(TIME_JUMPS)
        jumped, rewound = [], []
        for _ in range(ROUNDS):
            game = naive.random_game("english", naive.start(), random)
            player.play_at_once(game[:-4])
            page.wait_for_timeout(3 * PAUSE_MS)
            page.evaluate("jumpSeconds.splice(0)")
            with slowed(player) as devtools:
                for hole in "-".join(game[-4:]).split("-"):
                    tap(player, devtools, hole)
                    page.wait_for_timeout(PAUSE_MS)
                page.wait_for_timeout(READING_MS)
                touch_down_and_up(player, devtools, player.button("second-chance"))
                page.wait_for_timeout(PAUSE_MS)
            *own, backward = page.evaluate("jumpSeconds.splice(0)")
            assert len(own) == 4
            jumped += own
            rewound.append(backward)
            player.press_at_once("my-game")
            player.press_at_once("restart")
    for name, of in (("Second chance, to the first peg moving, median", median), ("Slowest", max)):
        yield name, ms(of(rewound)), ms(of(jumped)), f"{of(rewound) / of(jumped):.2f}×", "≤ 1×"
