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
from tests.browser.years_of_saves import fill, storage_after
from tests.example_games import link_to, link_to_game

ROUNDS, PRESSES = 3, 16
# Names each control that can be pressed now. All that do the same job, such as holes, share a name.
CONTROLS = """() => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const pressable = "button, summary, a[href], [data-at], label input";
    window.controls = [...scope.querySelectorAll(pressable)]
        .filter((each) => each.checkVisibility() && !each.disabled && each.ariaDisabled !== "true")
        .filter((each) => !each.matches("[hreflang], [target], [type=file], [href^='#main']"));
    return controls.map(({ dataset, id, localName, parentElement }) =>
        dataset.action ?? (dataset.place && `to ${dataset.place}`) ??
        (dataset.hole || dataset.at ? "a hole" : id ||
            `${localName} in ${parentElement.closest("[id]")?.id ?? "the page"}`));
}"""
ACTIONS = "[...document.querySelectorAll('[data-action]')].map((each) => each.dataset.action)"


def addresses(boards, random):
    """Where the rounds begin. Each call gives other games."""

    def under_way(jumps):
        board = random.choice(boards)
        start = naive.start(board)
        return board, start, naive.random_game(board, start, random, jumps)

    def in_solver(board, start, jumps):
        return link_to_game(board, naive.play(board, start, jumps)).replace("/#", "/solver#")

    def planned(board):
        steps = naive_plans.random_steps(board, naive.start(board), random, random.randint(1, 4))
        return naive_plans.path_of(board, naive.start(board), steps)

    return [
        link_to_game(*under_way(2)),
        link_to_game(*under_way(9)),
        lost_link(random.choice(boards), random),
        link_to(known.BERGHOLT),
        "/puzzles",
        f"/puzzles#board/{random.choice(boards)}",
        f"/puzzles#{random.choice(['ladder', 'shapes', 'days', 'games', 'sets', 'progress'])}",
        set_link(),
        in_solver(*under_way(4)),
        in_solver(*under_way(20)),
        "/learn",
        f"/learn/{random.choice(['three', 'corner', 'memory', 'your-start#2'])}",
        planned("french" if "french" in boards else "english"),
        "/practice",
    ]


def timed(page, script):
    """The seconds to the next frame and to the answer, on the page that a script ends up on."""
    try:
        return page.evaluate(script)
    except Error as error:
        if "navigation" not in error.message:
            raise
        return timed(page, "Promise.all([opened, answered()])")


def press_all(boards, storage, actions):
    """The times of the presses of each control. The actions in the pages are added to `actions`."""
    random, times = Random(SEED), defaultdict(list)
    with timed_page() as (page, proxy):
        for address in (each for _ in range(ROUNDS) for each in addresses(boards, random)):
            page.goto(f"{proxy.url}/guide")
            page.evaluate("localStorage.clear(), sessionStorage.clear()")
            assert fill(page, storage)
            page.goto(proxy.url + address)
            timed(page, "answered()")
            actions.update(page.evaluate(ACTIONS))
            for _ in range(PRESSES):
                place = page.evaluate("document.querySelector('[data-place][aria-current]')?.text")
                names = [(str(place).strip(), name) for name in page.evaluate(CONTROLS)]
                index = min(
                    range(len(names)), key=lambda n: (len(times[names[n]]), random.random())
                )
                times[names[index]].append(timed(page, f"timePress(controls[{index}])"))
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
        detail(": ".join(name), *columns)
    detail("Not reached:", *sorted(actions - {name for _, name in small | large}))

    every = [each for times in (small, large) for presses in times.values() for each in presses]
    frames, answers = zip(*every, strict=True)
    yield row(
        f"Any of {len(every):,} presses, to the next frame, median", median(frames), FRAME, "2×"
    )
    yield row("The same, to the whole answer, p95", p95(answers), FRAME, "250 ms")
    yield row("The slowest answer to a press", max(answers), FRAME, "1 s")
