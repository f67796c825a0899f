"""Measures the offline solver on the classic positions that cost it most."""

import json
import re
from heapq import nlargest
from itertools import accumulate
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from app.coach import Coach, Tables
from app.coach.tables import opening
from app.rules import ENGLISH, Game, Position
from tests.benchmarks.bench_search import hard_games
from tests.benchmarks.measuring import MB, body_of, classic_games, ms, timed
from tests.chromium import launch
from tests.deno import ask_offline_solver
from tests.serving import Server

BROADEST, HARDEST = 30, 5
# Returns the seconds that a question took, and the longest time for which the page's own thread was
# too busy to run a timer meanwhile.
ASK = """async ([route, body]) => {
    const script = document.querySelector("script[type=module]").src;
    const release = script.split("/static/")[1].split("/")[0];
    const exchange = (message) => new Promise((resolve) => {
        solver.onmessage = resolve;
        solver.postMessage(message);
    });
    let [last, pause] = [performance.now(), 0];
    const [started, tick] = [last, setInterval(() => {
        pause = Math.max(pause, performance.now() - last);
        last = performance.now();
    })];
    if (!window.solver) {
        window.solver = new Worker(new URL("solver-worker.js", script), { type: "module" });
        await exchange({ book: await (await fetch(`/data/${release}/book`)).text() });
    }
    await exchange({ route, sent: body });
    clearInterval(tick);
    return [(performance.now() - started) / 1000, pause / 1000];
}"""


def breadth(game):
    bits = game.position.bits
    return sum(len(ENGLISH.legal_jumps(bits ^ jump.flips)) for jump in game.legal_jumps)


def costly_games(table):
    """Yield the positions that are likely to be slowest, and then 200 ordinary ones.

    The slowest lie where the opening table ends. This takes the winnable and the just-lost
    positions there that have the most ways to play two more jumps.
    """
    for gaps in opening.gaps()[-2:]:
        won = nlargest(1000, (Game.at(Position(ENGLISH, b)) for b in accumulate(gaps)), breadth)
        after = (game.play(str(jump)) for game in won for jump in game.legal_jumps)
        yield from won[:BROADEST]
        yield from nlargest(
            BROADEST, (g for g in after if table.best(g.position.bits) > 1), breadth
        )
    yield from classic_games()[:200]


def renderers_peak():
    children = psutil.Process().children(recursive=True)
    pages = (child for child in children if "--type=renderer" in " ".join(child.cmdline()))
    statuses = (Path(f"/proc/{page.pid}/status").read_text("utf-8") for page in pages)
    return 1024 * sum(int(re.search(r"VmHWM:\s*(\d+)", status)[1]) for status in statuses)


def offline_solver():
    coach = Coach(Tables(), searches=1)
    coach.tables.unpack_all()
    questions = (coach.hint, coach.analysis, coach.review)
    base = max(timed(question, game) for game in hard_games() for question in questions)
    bodies = [json.loads(body_of(game)) for game in costly_games(coach.tables.classic)]

    for route in ("hint", "analysis"):
        # Deno picks out the slowest; Chromium times them.
        seconds = [
            reply["seconds"] for reply in ask_offline_solver((route, body) for body in bodies)
        ]
        hardest = nlargest(HARDEST, bodies, lambda body, at=seconds: at[bodies.index(body)])
        with sync_playwright() as playwright:
            with Server() as server:
                page = launch(playwright).new_page()
                page.goto(server.url)
                page.wait_for_selector("[data-offline=ready]")
            before = renderers_peak()
            times, pauses = zip(
                *(page.evaluate(ASK, [route, body]) for body in hardest), strict=True
            )
            memory = renderers_peak() - before
        yield (
            f"Offline: slowest classic {route} of {len(bodies)}",
            f"{ms(max(times))}, +{memory / MB:.0f} MB",
            ms(base),
            f"{max(times) / base:.2f}×",
            "≤ 2×, ≤ 150 MB" * (route == "hint"),
        )
        yield "The page's longest pause meanwhile", ms(max(pauses))
