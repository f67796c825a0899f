"""Run the benchmarks: `python -m tests.benchmarks [part ...]`.

Each measure is printed as a row of the table in docs/benchmarks.md. The parts `routes` and
`presses` also list every route and every press, on standard error.
"""

import shutil
import sys

from tests.benchmarks import bench_page, bench_presses, bench_routes, bench_server

PARTS = {
    "classic": bench_routes.classic,
    "routes": bench_routes.every_route,
    "startup": bench_server.startup,
    "load": bench_server.load,
    "visits": bench_page.visits,
    "jumps": bench_page.jumps,
    "presses": bench_presses.every_press,
    "mistakes": bench_page.mistakes,
    "silence": bench_page.silence,
}

if __name__ == "__main__":
    wanted = sys.argv[1:] or list(PARTS)
    if not set(wanted) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    if "load" in wanted and not shutil.which("wrk"):
        sys.exit("The load part needs wrk: apt-get install wrk.")
    print("| Measure | Result | Baseline | Ratio | Limit | Part |\n|---|---|---|---|---|---|")
    for part in wanted:
        for row in PARTS[part]():
            print(f"| {' | '.join(row)} | `{part}` |", flush=True)
