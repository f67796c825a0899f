"""Measures the planning board's Check and Hint, against the game's Hint in the same position."""

from collections import defaultdict
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from tests import naive, naive_packages, naive_plans
from tests.benchmarks.measuring import ms, p95
from tests.chromium import launch
from tests.example_games import with_checksum
from tests.known import FRENCH_WINNABLE
from tests.serving import Server

PLANS = {"english": 60, "french": 20}
PAUSE_MS = 500  # from one button to the next

# Presses some holes and buttons, pauses, and then times one more button until it is answered.
TIME_A_PRESS = """async ([before, pause, action]) => {
    for (const selector of before) document.querySelector(selector).click();
    if (pause) await new Promise((done) => setTimeout(done, pause));
    const [message, started] = [document.querySelector("#message"), performance.now()];
    await new Promise((answered) => {
        new MutationObserver(() => message.dataset.tone === "waiting" || answered())
            .observe(message, { childList: true });
        document.querySelector(`[data-action=${action}]`).click();
    });
    return (performance.now() - started) / 1000;
}"""


def seeded_plans(board):
    """Plans of one to five random steps from one empty hole, each with its jumps."""
    random = Random(2027)
    holes = FRENCH_WINNABLE if board == "french" else naive.holes(board)
    for _ in range(PLANS[board]):
        start = pegs = frozenset(naive.holes(board)) - {random.choice(holes)}
        plan, jumps = naive_plans.random_steps(board, start, random, random.randint(1, 5)), []
        for step in plan:
            ways = (p.jumps for p in naive_packages.playable(board, pegs) if p.block == step)
            jumps += next(ways, [step])
            pegs = naive.play(board, start, jumps)
        yield start, plan, jumps


def presses(board, start, plan, jumps):
    """For each measure: the page to open, and what to do there."""
    code = sum(1 << n for n, hole in enumerate(naive.holes(board)) if hole in start)
    game = with_checksum(f"1.{board}.{code:x}.{''.join(jumps).replace('-', '')}")
    planning = naive_plans.path_of(board, start, plan[:-1])
    holes = [f"[data-hole={hole}]" for hole in naive_plans.holes_of(board, plan[-1])]
    add = [*holes, "[data-action=add-block]"]
    return [
        ("baseline", game, [[], PAUSE_MS, "hint"]),
        ("Check, half a second after the last block", planning, [add, PAUSE_MS, "check"]),
        ("Check, with no pause", planning, [add, 0, "check"]),
        ("The plan's Hint, after half a second", planning, [add, PAUSE_MS, "hint"]),
    ]


def planning():
    with Server() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for board in PLANS:
            seconds = defaultdict(list)
            for case in seeded_plans(board):
                for name, path, press in presses(board, *case):
                    with browser.new_context(service_workers="block") as context:
                        page = context.new_page()
                        page.goto(server.url + path)
                        page.wait_for_selector("[data-status]")
                        page.wait_for_timeout(PAUSE_MS)
                        seconds[name].append(page.evaluate(TIME_A_PRESS, press))
            baseline = seconds.pop("baseline")
            for name, own in seconds.items():
                for label, of in (("median", median), ("p95", p95)):
                    ratio = f"{of(own) / of(baseline):.2f}×"
                    target = "≤ 1×" if name.startswith("Check") else ""
                    yield (
                        f"{name}: {board.title()}, {label}",
                        ms(of(own)),
                        ms(of(baseline)),
                        ratio,
                        target,
                    )
