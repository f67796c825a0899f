"""Run the benchmarks: `python -m tests.benchmarks [part ...]`.

Each measure is printed as a table row, beside a baseline that is taken in the same run.
"""

import shutil
import sys

from tests.benchmarks import (
    bench_chances,
    bench_classic,
    bench_drawn,
    bench_goals,
    bench_load,
    bench_offline,
    bench_phone,
    bench_places,
    bench_planning,
    bench_plans,
    bench_practice,
    bench_reading,
    bench_search,
    bench_sets,
    bench_shortest,
    bench_sure,
)

PARTS = {
    "latency": bench_classic.latency,
    "values": bench_classic.values,
    "startup": bench_classic.startup,
    "search": bench_search.worst_requests,
    "goals": bench_goals.finishing_holes,
    "proofs": bench_goals.proofs,
    "plans": bench_plans.plans,
    "sure": bench_sure.sure,
    "drawn": bench_drawn.drawn_boards,
    "chances": bench_chances.second_chances,
    "shortest": bench_shortest.shortest,
    "load": bench_load.throughput,
    "starvation": bench_load.starvation,
    "reading": bench_reading.tenfold,
    "visits": bench_places.first_visits,
    "moves": bench_places.moves,
    "years": bench_places.years,
    "sets": bench_sets.sets,
    "jumps": bench_phone.jumps,
    "rewinds": bench_phone.rewinds,
    "planning": bench_planning.planning,
    "practice": bench_practice.opening,
    "levels": bench_practice.levels,
    "offline": bench_offline.offline_solver,
}

if __name__ == "__main__":
    wanted = sys.argv[1:] or list(PARTS)
    if not set(wanted) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    if "load" in wanted and not shutil.which("wrk"):
        sys.exit("The load part needs wrk: apt-get install wrk.")
    print("| Measure | Result | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    for part in wanted:
        for row in PARTS[part]():
            print("| " + " | ".join([*row, "", "", ""][:5]) + " |", flush=True)
