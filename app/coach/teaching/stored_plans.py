"""The stored plans: one for each start with one empty hole that is known to be winnable.

build_plans.py writes them, as rows of a board, its empty hole and the plan. A plan also serves
turned or mirrored, so the file has only one of each set of mirror images.
"""

from itertools import accumulate
from operator import xor
from pathlib import Path

from app.coach.teaching.packages import Kind
from app.coach.teaching.plan import Place, Plan, Stretch, stretch_from
from app.rules import Board, Game, Goal, Position, cached_by_board

PLANS_PATH = Path(__file__).with_name("plans.tsv")
SINGLE_JUMP = "jump"

# Many endings pass by chance through the middle of some package. So with this many pegs or fewer,
# such a position counts as being on a plan only if the player really began that package.
AMBIGUOUS_PEGS = 7


@cached_by_board
def stored_plans(board: Board) -> dict[str, Plan]:
    """A board's plans as they are stored, by the hole that is empty at the start."""
    rows = (row.split("\t") for row in PLANS_PATH.read_text("ascii").splitlines()[1:])
    return {
        empty: read_plan(Position.without(board, [empty]), text)
        for id, empty, text in rows
        if id == board.id
    }


def read_plan(start: Position, text: str) -> Plan:
    """Read stretches that are written like `jump: d4-d2; three: f3-d3 e5-e3 d3-f3`."""
    written = (stretch.split(": ") for stretch in text.split("; "))
    return Plan(
        start,
        [
            stretch_from(start.board, None if kind == SINGLE_JUMP else Kind(kind), jumps.split())
            for kind, jumps in written
        ],
    )


def write_plan(plan: Plan) -> str:
    return "; ".join(
        f"{package.kind if package else SINGLE_JUMP}: {' '.join(map(str, jumps))}"
        for jumps, package in plan.stretches
    )


def is_on_stored_plan(board: Board, bits: int, goal: Goal) -> bool:
    return any(goal.is_met_by(place.plan.end) for place in _places(board).get(bits, ()))


def rest_of_stored_plan(game: Game) -> list[Stretch]:
    """What is left of the stored plan that a game is on. It is empty if the game is on none.

    A game from one empty hole keeps to the plan for that start. Any other game, such as one that
    was copied from a wooden board, may be on any plan.
    """
    board, bits = game.board, game.position.bits
    has_own_plan = len(game.start) == len(board.holes) - 1
    places = [
        place
        for place in _places(board).get(bits, ())
        if game.goal.is_met_by(place.plan.end)
        and (place.plan.start == game.start or not has_own_plan)
    ]
    if not places:
        return []
    passed = set(accumulate((jump.flips for jump in game.jumps), xor, initial=game.start.bits))
    begun = [place for place in places if place.began_at in passed]
    chosen = begun or (places if bits.bit_count() > AMBIGUOUS_PEGS else [])
    return chosen[0].rest(bits) if chosen else []


@cached_by_board
def _places(board: Board) -> dict[int, list[Place]]:
    """Where each position lies on the board's plans and their images, in the order of the file."""
    found: dict[int, list[Place]] = {}
    for plan in stored_plans(board).values():
        for turn in board.symmetries:
            for bits, place in plan.image(turn).places.items():
                found.setdefault(bits, []).append(place)
    return found
