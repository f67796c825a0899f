"""Facts to test against. They are published, or were computed by independent programs."""

from itertools import pairwise
from pathlib import Path

from tests import naive

FIXTURES = Path(__file__).with_name("fixtures")
ROOT = Path(__file__).parents[1]


def jumps_of(moves):
    """Split moves such as "e7-c7-c5" into single jumps."""
    return [f"{a}-{b}" for move in moves.split() for a, b in pairwise(move.strip(",").split("-"))]


# The number of positions after 0, 1, 2… jumps (OEIS A335656), and the same up to symmetry
# (A112737).
POSITIONS = [1, 4, 12, 60, 296, 1338, 5648, 21842, 77559]
POSITIONS_UP_TO_SYMMETRY = [1, 1, 2, 8, 39, 171, 719, 2757, 9751]

# How many classic positions can end with 1, 2, … 8 pegs at best, by an independent solver.
POSITIONS_BY_BEST = [1679073, 8384966, 4963818, 5251357, 1611281, 906357, 397813, 164459]

# Ernest Bergholt's solution of the classic game in 18 moves, from 1912.
BERGHOLT_MOVES = (
    "f4-d4, e6-e4, g5-e5, d5-f5, b5-d5, c7-c5, c4-c6, e7-c7-c5, e3-e5, e1-e3, c2-c4-c6-e6-e4-e2,"
    " g3-g5-e5-c5, a3-c3, d3-b3, a5-a3-c3, c1-e1-e3, f3-d3-b3-b5-d5-d3, d2-d4"
)
BERGHOLT = jumps_of(BERGHOLT_MOVES)
EDGE_WIN = [*BERGHOLT[:-1], "d3-d1"]
SHORTEST_LOST = jumps_of("d2-d4 d5-d3 b4-d4 d3-d5")
SHORTEST_BLOCKED = jumps_of("d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5")

FRENCH_MOVES = (
    "e1-c1, d3-d1, b3-d3, c5-c3, c7-c5, e4-c4-c6, f2-d2-d4, g4-e4-e2, b2-d2, a5-c5, f6-f4, g3-e3,"
    " d5-f5-f3-d3-b3, a3-c3, c1-e1-e3, e7-e5, d7-d5-f5, b6-d6, a4-c4-e4-e2-c2-c4-c6-e6, g5-e5-e7"
)
# The holes that can start empty in a winnable French game: c1, d2, d3 and their mirror images.
FRENCH_WINNABLE = "c1 e1 a3 g3 a5 g5 c7 e7 d2 b4 f4 d6 d3 c4 e4 d5".split()  # noqa: SIM905

TRIANGLE_NUMBERS = "4-1 6-4 15-6 3-10 13-6 11-13 14-12 12-5 10-3 7-2 1-4 4-6 6-1"
TRIANGLE_WIN = jumps_of("a3-a1 c3-a3 e5-c3 b2-d4 c5-c3 a5-c5 d5-b5 b5-b3 d4-b2 a4-a2 a1-a3-c3-a1")
# The number of ways to win on the triangle, for each kind of empty hole.
TRIANGLE_WAYS = {"a1": 29760, "a2": 14880, "a3": 85258, "b3": 1550}

# Each figure's number of pegs, and its number of ways to finish in the centre, if known here.
FIGURES = {
    "cross": (6, 2),
    "plus": (9, 16),
    "fireplace": (11, 4),
    "pyramid": (16, 5071224),
    "arrow": (17, 1942100),
    "diamond": (24, None),
}


def solved_positions():
    """Classic positions from an independent solver: each one's best, and the jumps to it."""
    return [(int(best), jumps.split()) for best, jumps in _rows("positions.tsv")]


def _rows(name):
    return [row.split("\t") for row in (FIXTURES / name).read_text("utf-8").splitlines()[2:]]


def finishes():
    """English positions with an independent solver's verdicts.

    Each has its pegs, its finishing hole or None, whether it can be won, and the jumps that keep
    the win.
    """
    return [
        (pegs.split(), None if goal == "anywhere" else goal, winnable == "yes", set(keep.split()))
        for pegs, goal, winnable, keep in _rows("finishes.tsv")
    ]


def french_games():
    """Winnable French games with an independent solver's verdicts.

    Each has its empty hole, its jumps, all the next jumps that keep the win, and one that loses it.
    """
    return [(a, b.split(), set(keep.split()), lose) for a, b, keep, lose in _rows("french.tsv")]


def drawn_games():
    """Published games on other boards, all of which can be won: a board, and its empty holes."""
    return [(board, set(empty.split())) for board, empty in _rows("drawn-games.tsv")]


def english_problems():
    """Each problem's empty hole, last peg, fewest moves, and a solution with that many moves."""
    return [(a, b, int(moves), jumps_of(line)) for a, b, moves, line in _rows("problems.tsv")]


# For each empty hole, the holes where the last peg can finish.
FRENCH_PROBLEMS = {"c1": "e1 b4 e4 e7", "d2": "a3 d3 d6", "d3": "d2 a5 d5"}
# For some numbers of pegs, how many winnable French positions the starts with one empty hole reach,
# counting mirror images once. They are from an independent solver.
FRENCH_REACHED = {32: 354, 30: 7_882, 28: 117_450, 26: 1_080_203, 24: 6_036_001}
# The last pegs for the triangle: its twelve problems, and the mirror images of a4 and b2.
TRIANGLE_PROBLEMS = {"a1": "a1 a4 d4 c5", "a2": "a2 c3 a5 d5", "a3": "b2 a3 c4 b5 e5", "b3": "c5"}
# How many positions of 22 pegs can finish on each kind of hole, by an independent solver.
FINISHING_WITH_22 = {
    "d4": 9_274_496, "d1": 6_663_269, "c1": 9_936_310, "d2": 7_745_937,
    "d3": 9_151_588, "c2": 9_145_500, "c3": 10_624_895,
}  # fmt: skip


# The method, computed independently of this project: each package's kind, block and jumps.
METHOD = [
    (kind, set(block.split()), jumps.split())
    for kind, block, jumps in [
        ("three", "c2 c3 c4", "b4-d4 c2-c4 d4-b4"),
        ("three", "c5 d5 e5", "c6-c4 e5-c5 c4-c6"),
        ("six", "a3 a4 a5 b3 b4 b5", "a5-c5 a3-a5 b3-b5 c6-c4 a5-c5 c4-c6"),
        ("six", "c6 d6 e6 c7 d7 e7", "e7-e5 c7-e7 c6-e6 f5-d5 e7-e5 d5-f5"),
        ("six", "f3 f4 f5 g3 g4 g5", "g5-e5 g3-g5 f3-f5 e4-e6 g5-e5 e6-e4"),
        ("ell", "c1 d1 e1 e2 e3 e4", "d3-f3 e1-e3 c1-e1 e4-e2 e1-e3 f3-d3"),
        ("home", "d2 d3", "d2-d4"),
    ]
]
METHOD_JUMPS = [jump for _, _, jumps in METHOD for jump in jumps]

# The fewest moves that others have found, for a board, its empty hole and its last peg if that is
# given. docs/puzzles.md says how far each has been checked.
PUBLISHED_PARS = {
    ("french", "c1", None): 20,
    **{("french", "c1", last): 20 for last in ("e1", "b4", "e4", "e7")},
    ("diamond", "e3", None): 26,
    ("wiegleb", "e5", None): 22,
}

HOLES_AND_JUMPS = {id: board.holes_and_jumps for id, board in naive.BOARDS.items()}

# The fewest moves for each problem on the triangle, given as its empty hole and its last peg.
TRIANGLE_PARS = {
    "a1 a1": 10, "a1 c5": 10, "a1 a4": 11, "a2 a5": 10, "a2 c3": 10, "a2 a2": 11, "a2 d5": 11,
    "a3 a3": 9, "a3 e5": 9, "a3 b2": 10, "a3 c4": 10, "b3 c5": 11,
}  # fmt: skip
# Each pattern's goal as it was released, in hexadecimal. An id must always keep its pattern.
PATTERNS = {
    "four": "1400500", "compass": "80092002", "ring": "1c28700",
    "star": "81482502", "corners": "144111045", "snowflake": "144939245",
    "walls": "1c4193047", "crossroads": "16e3118ed", "crutches": "1c49bb247",
    "stones": "aa000", "honeycomb": "1454500", "aitch": "1438500",
    "eye": "1c44700", "dumbbell": "417d040", "top": "1c92700",
    "brackets": "63838c0", "bridge": "41ff040", "chequers": "5555540",
    "audience": "1e3064c18f",
}  # fmt: skip

# The fewest steps that a planner apart from this project found, by board and empty hole. A step is
# a package, or a jump outside any. These are not proved to be the fewest. That planner found no win
# on Wiegleb's board, so its figure is one less than the 35 steps of release 1.1.0.
PLAN_STEPS = {
    "english": dict.fromkeys(["d4", "d1", "c1", "d2", "c2", "d3", "c3"], 7),
    "french": dict.fromkeys(["c1", "d2", "d3"], 10),
    "asymmetric": {"d5": 14},
    "square": {"c3": 7},
    "triangle21": {"a1": 7},
    "triangle": {"a1": 9, "a2": 7, "a3": 6, "b3": 9},
    "diamond": {"e3": 23},
    "wiegleb": {"e5": 34},
}

# The wins in blocks from each start of the English board, with each order counted: six blocks,
# and one single jump at any point. They were counted independently of this project.
WINS_IN_BLOCKS = {"d4": 24, "c1": 53, "d3": 300, "c2": 163, "c3": 870, "d1": 2, "d2": 26}
