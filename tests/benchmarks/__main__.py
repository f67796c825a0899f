"""python -m tests.benchmarks [part ...]: each measure, beside its baseline in the same run."""

import shutil
import sys

from tests.benchmarks import classic, goals, load, offline, reading, search, years

PARTS = {
    "latency": classic.latency,
    "values": classic.values,
    "startup": classic.startup,
    "search": search.worst_requests,
    "goals": goals.finishing_holes,
    "proofs": goals.proofs,
    "load": load.throughput,
    "starvation": load.starvation,
    "reading": reading.tenfold,
    "years": years.years,
    "offline": offline.stand_in,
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
