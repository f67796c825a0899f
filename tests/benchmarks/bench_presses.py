"""Times every press that a player can make, beside one frame.

From each of several addresses, it keeps pressing whichever control on show it has pressed least.
"""

from collections import defaultdict
from random import Random
from statistics import median

from playwright.sync_api import Error

from tests import known, naive, naive_plans
from tests.benchmarks.bench_page import lost_link, set_link, timed_page
from tests.benchmarks.games import SEED
from tests.benchmarks.measuring import FRAME, detail, ms, p95, row
from tests.browser.tour import MISCOPIED
from tests.browser.years_of_saves import fill, storage_after
from tests.example_games import CROSS_PEGS, CROSS_WIN, link_to, link_to_game, lost_game

ROUNDS, PRESSES = 2, 16
# Names each control that can be pressed now, or under More.
# Links to other pages are left for a round's last press.
CONTROLS = """(isLast) => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const hasMore = scope.querySelector("[data-action=more]")?.checkVisibility();
    const isOnShow = (each) => each.checkVisibility() ||
        hasMore && each.closest("#more") && !each.closest("[hidden]") && each.dataset.action;
    const pressable = "button, summary, a[href], [data-at], label input";
    window.controls = [...scope.querySelectorAll(pressable)]
        .filter((each) => isOnShow(each) && !each.disabled && each.ariaDisabled !== "true")
        .filter((each) => !each.matches("[hreflang], [target], [type=file]"))
        .filter((each) => isLast || !each.href || each.getAttribute("href").startsWith("#"));
    return controls.map(nameOf);
}"""
ACTIONS = "[...document.querySelectorAll('[data-action]')].map((each) => each.dataset.action)"


def beginnings(boards, random):
    """Where the rounds begin: an address, and the holes and buttons to press there first."""

    def under_way(jumps):
        board = random.choice(boards)
        start = naive.start(board)
        return board, start, naive.random_game(board, start, random, jumps)

    def in_solver(board, start, jumps):
        return link_to_game(board, naive.play(board, start, jumps)).replace("/#", "/solver#")

    def planned(board):
        steps = naive_plans.random_steps(board, naive.start(board), random, random.randint(1, 4))
        return naive_plans.path_of(board, naive.start(board), steps)

    def holes(jumps):
        return [f"[data-hole={hole}]" for hole in "-".join(jumps).split("-")]

    def buttons(*actions):
        return [f"[data-action={action}]" for action in actions]

    addresses = [
        "/",
        link_to_game(*under_way(2)),
        link_to_game(*under_way(9)),
        lost_link(random.choice(boards), random),
        link_to(known.BERGHOLT),
        "/puzzles",
        f"/puzzles#board/{random.choice(boards)}",
        f"/puzzles#{random.choice(['ladder', 'shapes', 'days', 'games', 'sets', 'progress'])}",
        set_link(),
        "/solver",
        in_solver(*under_way(4)),
        in_solver(*under_way(20)),
        "/learn",
        f"/learn/{random.choice(['three', 'corner', 'memory', 'your-start#2'])}",
        "/learn/order#3",
        planned("french" if "french" in boards else "english"),
        "/practice",
    ]
    method = [block for _, block, _ in known.METHOD[:-1]]
    walkthrough = link_to_game("english", CROSS_PEGS, CROSS_WIN).replace("/#", "/solver#")
    slip = holes([*known.METHOD_JUMPS[:6], "e3-e5", "e1-e3"])
    wiegleb = naive.start("wiegleb")
    undecided = naive.random_game("wiegleb", wiegleb, Random(2), 10)
    return [
        *((address, []) for address in addresses),
        (link_to_game("english", CROSS_PEGS), holes(CROSS_WIN) + buttons("share-result")),
        (walkthrough, buttons("next") * len(CROSS_WIN)),
        (link_to(lost_game(8)), buttons("review", "next-moment", "retry")),
        (link_to_game("wiegleb", wiegleb, undecided), buttons("hint", "back-to-win")),
        ("/solver", holes(sorted(MISCOPIED)) + buttons("solve", "copy-is-right")),
        ("/solver", holes(["c1", "a4", "d4", "g3"]) + buttons("solve", "from-start")),
        ("/learn/opening#3", holes([*known.METHOD_JUMPS[:12], "c7-c5"])),
        ("/learn/opening#3", slip + buttons("back-to-method")),
        (naive_plans.path_of("english", naive.start(), method), buttons("check")),
        ("/practice", buttons("skip", "next") * 5),
    ]


def timed(page, script):
    """The seconds to the next frame and to the answer, on the page that a script ends up on."""
    try:
        return page.evaluate(script)
    except Error as error:
        if "navigation" not in error.message:
            raise
        return timed(page, "Promise.all([opened, answered()])")


def press(page, control, times):
    name = page.evaluate(f"nameOf({control})")
    times[name].append(timed(page, f"timePress({control})"))


def press_all(boards, storage, actions):
    """The times of the presses of each control. The actions in the pages are added to `actions`."""
    random, times = Random(SEED), defaultdict(list)
    with timed_page() as (page, proxy):
        for address, first in (b for _ in range(ROUNDS) for b in beginnings(boards, random)):
            page.goto(f"{proxy.url}/guide")
            page.evaluate("localStorage.clear(), sessionStorage.clear()")
            assert fill(page, storage)
            page.goto(proxy.url + address)
            timed(page, "answered()")
            actions.update(page.evaluate(ACTIONS))
            for selector in first:
                press(page, f"onShow({selector!r})", times)
            for left in reversed(range(PRESSES)):
                names = page.evaluate(CONTROLS, not left)
                counts = [len(times[name]) + random.random() for name in names]
                press(page, f"controls[{counts.index(min(counts))}]", times)
    return {name: each for name, each in times.items() if each}


def every_press():
    actions = set()
    small = press_all(["english", "triangle"], {}, actions)
    large = press_all(["french", "wiegleb", "diamond"], storage_after(2300), actions)
    detail("Press: small inputs, then large ones", *["frame", "answer", "slowest"] * 2)
    for name in sorted(small | large):
        columns = []
        for times in (small, large):
            frames, answers = zip(*times[name], strict=True) if name in times else ((), ())
            figures = (median(frames), median(answers), max(answers)) if frames else ()
            columns += list(map(ms, figures)) or [""] * 3
        detail(name, *columns)
    detail("Not reached:", *sorted(actions - {name.partition(": ")[2] for name in small | large}))

    every = [each for times in (small, large) for presses in times.values() for each in presses]
    frames, answers = zip(*every, strict=True)
    yield row(
        f"Any of {len(every):,} presses, to the next frame, median", median(frames), FRAME, "2×"
    )
    yield row("The same, to the whole answer, p95", p95(answers), FRAME, "250 ms")
    yield row("The slowest answer to a press", max(answers), FRAME, "1 s")
