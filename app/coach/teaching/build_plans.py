"""Builds plans.tsv: `python -m app.coach.teaching.build_plans`.

Lessons describe three of these plans in words, so a test fails if a rebuild changes their steps.
"""

from concurrent.futures import ProcessPoolExecutor

from app.coach import lost_starts
from app.coach.teaching.planner import Effort, find_plan
from app.coach.teaching.stored_plans import PLANS_PATH, write_plan
from app.rules import BOARDS, ONE_PEG, Position

# The course teaches this plan for the classic game, so it is given and not searched for.
METHOD = (
    "three: b4-d4 c2-c4 d4-b4; three: c6-c4 e5-c5 c4-c6;"
    " six: a5-c5 a3-a5 b3-b5 c6-c4 a5-c5 c4-c6; six: e7-e5 c7-e7 c6-e6 f5-d5 e7-e5 d5-f5;"
    " six: g5-e5 g3-g5 f3-f5 e4-e6 g5-e5 e6-e4; ell: d3-f3 e1-e3 c1-e1 e4-e2 e1-e3 f3-d3;"
    " home: d2-d4"
)
# A search is repeated with the next effort only if it finds no win.
EFFORTS = (Effort(width=3000, choices=3000), Effort(width=30_000, choices=3000))


def starts() -> list[tuple[str, str]]:
    """The board and the empty hole of each start that needs a plan."""
    return [
        (board.id, hole)
        for board in BOARDS.values()
        for hole in board.distinct_holes
        if hole not in (*lost_starts(board), *board.unwinnable_starts)
    ]


def row_for(start: tuple[str, str]) -> str:
    id, empty = start
    position = Position.without(BOARDS[id], [empty])
    plans = (find_plan(position, ONE_PEG, effort) for effort in EFFORTS)
    if not (plan := next(filter(None, plans), None)):
        raise SystemExit(f"No plan was found for {id} with {empty} empty.")
    print(f"{id}, {empty} empty: {len(plan.stretches)} steps", flush=True)
    return f"{id}\t{empty}\t{write_plan(plan)}"


def build() -> str:
    # The method comes first, because a position that lies on several plans follows the first.
    searched = [start for start in starts() if start != ("english", "d4")]
    with ProcessPoolExecutor() as processes:
        rows = ["board\tempty\tplan", f"english\td4\t{METHOD}", *processes.map(row_for, searched)]
    return "".join(f"{row}\n" for row in rows)


if __name__ == "__main__":
    PLANS_PATH.write_text(build(), "ascii")
