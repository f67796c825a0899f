"""A second implementation of the game, kept as plain as possible, for tests to compare against.

It imports nothing from `app`. A board is its id, a hole is its name, and a position is a
frozenset of the holes that hold a peg.
"""

import math
import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

COLUMNS = "abcdefghi"
SQUARE = ((1, 0), (-1, 0), (0, 1), (0, -1))
TRIANGULAR = (*SQUARE, (1, 1), (-1, -1))
STEPS = {"square": SQUARE, "triangular": TRIANGULAR, "diagonal": (*TRIANGULAR, (1, -1), (-1, 1))}


class Board(NamedTuple):
    has_hole: Callable[[int, int], bool]  # given a column and a row, each from 0 to 8
    steps: tuple[tuple[int, int], ...]  # from a hole to its neighbours
    empty: str  # the hole that is empty in the usual start
    holes_and_jumps: tuple[int, int]  # how many there are, from a source other than this code


# Every board of app/rules/boards.py, in the same order. This is the one place where the tests
# describe a board, so a new board needs an entry here and nowhere else.
BOARDS = {
    "english": Board(
        lambda x, y: max(x, y) < 7 and (2 <= x <= 4 or 2 <= y <= 4), SQUARE, "d4", (33, 76)
    ),
    "french": Board(
        lambda x, y: max(x, y) < 7 and abs(x - 3) + abs(y - 3) <= 4, SQUARE, "c1", (37, 92)
    ),
    "triangle": Board(lambda x, y: x <= y < 5, TRIANGULAR, "a1", (15, 36)),
    "wiegleb": Board(lambda x, y: 3 <= x <= 5 or 3 <= y <= 5, SQUARE, "e5", (45, 108)),
    "diamond": Board(lambda x, y: abs(x - 4) + abs(y - 4) <= 4, SQUARE, "e3", (41, 100)),
    "asymmetric": Board(
        lambda x, y: max(x, y) < 8 and (2 <= x <= 4 or 3 <= y <= 5), SQUARE, "d5", (39, 92)
    ),
    "square": Board(lambda x, y: max(x, y) < 6, SQUARE, "c3", (36, 96)),
    "triangle21": Board(lambda x, y: x <= y < 6, TRIANGULAR, "a1", (21, 60)),
}
# The game does not offer these two. They test the search near its limit of 64 holes.
_ALL_BOARDS = BOARDS | {
    "8x7": Board(lambda x, y: x < 8 and y < 7, SQUARE, "a1", (56, 164)),
    "8x8": Board(lambda x, y: x < 8 and y < 8, SQUARE, "a1", (64, 192)),
}


@cache
def _board(id):
    """A board of those above, or a drawn one. The tests always say how a drawn one starts."""
    if id in _ALL_BOARDS:
        return _ALL_BOARDS[id]
    lattice, columns, _, cells = re.split("[-x]", id)
    width, digits = int(columns), f"{int(cells, 16):081b}"[::-1]
    return Board(lambda x, y: x < width and digits[y * width + x] == "1", STEPS[lattice], "", ())


def random_board(lattice, random, side, share):
    """The id of a drawn board of up to `side` columns and rows, with this share of its holes."""
    columns, rows = random.randint(3, side), random.randint(3, side)
    size = min(64, round(share * columns * rows))
    cells = sum(2**n for n in random.sample(range(columns * rows), size))
    return f"{lattice}-{columns}x{rows}-{cells:x}"


def _name(x, y):
    return f"{COLUMNS[x]}{y + 1}"


@cache
def _cells(board):
    return [(x, y) for y in range(9) for x in range(9) if _board(board).has_hole(x, y)]


def holes(board):
    return [_name(*cell) for cell in _cells(board)]


@cache
def start(board="english"):
    return frozenset(holes(board)) - {_ALL_BOARDS[board].empty}


@cache
def lines(board):
    """Every three holes in a row, as [from, over, to]."""
    cells, steps = _cells(board), _board(board).steps
    triples = ([(x + n * dx, y + n * dy) for n in range(3)] for x, y in cells for dx, dy in steps)
    return [[_name(*c) for c in line] for line in triples if all(c in cells for c in line)]


@cache
def _jumps_by_origin(board):
    """For each hole, its jumps: the name, the other two holes, and the set of all three."""
    return [
        (
            a,
            [
                (f"{a}-{c}", b, c, frozenset([a, b, c]))
                for first, b, c in lines(board)
                if first == a
            ],
        )
        for a in holes(board)
    ]


def moves(board, pegs):
    """Each legal jump, and the pegs that it leaves."""
    return {
        name: pegs ^ line
        for origin, jumps in _jumps_by_origin(board)
        if origin in pegs
        for name, over, landing, line in jumps
        if over in pegs and landing not in pegs
    }


def play(board, pegs, jumps):
    """The pegs left after these jumps. An illegal jump raises KeyError."""
    pegs = frozenset(pegs)
    for jump in jumps:
        pegs = moves(board, pegs)[jump]
    return pegs


def status(board, pegs):
    return "won" if len(pegs) == 1 else "playing" if moves(board, pegs) else "blocked"


def random_game(board, pegs, random, length=99):
    jumps = []
    while len(jumps) < length and (legal := moves(board, pegs)):
        jumps.append(random.choice(sorted(legal)))
        pegs = legal[jumps[-1]]
    return jumps


@cache
def best(board, pegs):
    """The fewest pegs that can be left."""
    fewest = len(pegs)
    for after in moves(board, pegs).values():
        fewest = min(fewest, best(board, after))
        if fewest == 1:
            break
    return fewest


@cache
def can_reach(board, pegs, goal):
    if len(pegs) <= len(goal):
        return pegs == goal
    return any(can_reach(board, after, goal) for after in moves(board, pegs).values())


def played_backwards(board, goal, random, length):
    """A position that reaches the goal in `length` jumps, or in fewer if going back is blocked."""
    everything = frozenset(holes(board))
    empty = everything - goal
    return everything - play(board, empty, random_game(board, empty, random, length))


def turned(text, quarters, mirrored=False):
    """Rewrite every hole named in a text as if a 7 by 7 board had been turned or mirrored."""

    def move(hole):
        x, y = COLUMNS.index(hole[0][0]), int(hole[0][1]) - 1
        for _ in range(quarters):
            x, y = 6 - y, x
        return _name(6 - x if mirrored else x, y)

    return re.sub(r"[a-g][1-7]", move, text)


def endings(board, pegs, count=1):
    """Every position where a line stops, because it is blocked or has only `count` pegs."""
    ends, level = set(), {frozenset(pegs)}
    while level:
        following = set()
        for at in level:
            if len(at) > count and (legal := moves(board, at)):
                following.update(legal.values())
            else:
                ends.add(at)
        level = following
    return ends


def class_of(board, pegs):
    """A position's class, by the three-colour argument.

    For each way to paint the diagonals, this says whether the second and the third colour's
    numbers of pegs differ from the first colour's by an odd number.
    """
    cells = [(COLUMNS.index(hole[0]), int(hole[1])) for hole in pegs]
    slants = [1] if _ALL_BOARDS[board].steps == TRIANGULAR else [1, -1]
    counts = [[sum((x + s * y) % 3 == c for x, y in cells) for c in range(3)] for s in slants]
    return [((a - b) % 2, (a - c) % 2) for a, b, c in counts]


def fewest_moves(board, start, goal):
    """The fewest moves that win, found by trying every line."""

    @cache
    def winning_jumps(pegs):
        """The origin of each jump that can still win, and the fewest further moves after it."""
        legal = ((*jump.split("-"), then) for jump, then in moves(board, pegs).items())
        return [(a, rest) for a, b, then in legal if (rest := fewest(then, b)) < math.inf]

    def fewest(pegs, landed):
        if len(pegs) == (len(goal) or 1):
            return 0 if pegs == goal or not goal else math.inf
        return min(((a != landed) + rest for a, rest in winning_jumps(pegs)), default=math.inf)

    return fewest(start, None)
