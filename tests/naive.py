"""The game again, as plainly as possible: sets of hole names, and nothing from `app`."""

import re
from functools import cache

_GRID = [(x, y) for y in range(7) for x in range(7)]
_NINE = [(x, y) for y in range(9) for x in range(9)]
_STRAIGHT = [(1, 0), (-1, 0), (0, 1), (0, -1)]
_SHAPES = {
    "english": ([(x, y) for x, y in _GRID if 2 <= x <= 4 or 2 <= y <= 4], _STRAIGHT),
    "french": ([(x, y) for x, y in _GRID if abs(x - 3) + abs(y - 3) <= 4], _STRAIGHT),
    "triangle": ([(x, y) for x, y in _GRID if x <= y < 5], [*_STRAIGHT, (1, 1), (-1, -1)]),
    "wiegleb": ([(x, y) for x, y in _NINE if 3 <= x <= 5 or 3 <= y <= 5], _STRAIGHT),
    "diamond": ([(x, y) for x, y in _NINE if abs(x - 4) + abs(y - 4) <= 4], _STRAIGHT),
    "asymmetric": (
        [(x, y) for x, y in _NINE if max(x, y) < 8 and (2 <= x <= 4 or 3 <= y <= 5)],
        _STRAIGHT,
    ),
    "square": ([(x, y) for x, y in _GRID if max(x, y) < 6], _STRAIGHT),
    "triangle21": ([(x, y) for x, y in _GRID if x <= y < 6], [*_STRAIGHT, (1, 1), (-1, -1)]),
    # No one plays on these; they try the limit of 64 holes.
    "8x7": ([(x, y) for y in range(7) for x in range(8)], _STRAIGHT),
    "8x8": ([(x, y) for y in range(8) for x in range(8)], _STRAIGHT),
}
_EMPTY = {
    "english": "d4",
    "french": "c1",
    "triangle": "a1",
    "wiegleb": "e5",
    "diamond": "e3",
    "asymmetric": "d5",
    "square": "c3",
    "triangle21": "a1",
}


def _name(x, y):
    return f"{'abcdefghi'[x]}{y + 1}"


def holes(board):
    return [_name(*cell) for cell in _SHAPES[board][0]]


def start(board="english"):
    return frozenset(holes(board)) - {_EMPTY[board]}


@cache
def lines(board):
    cells, steps = _SHAPES[board]
    triples = ([(x + n * dx, y + n * dy) for n in range(3)] for x, y in cells for dx, dy in steps)
    return [[_name(*c) for c in line] for line in triples if all(c in cells for c in line)]


def moves(board, pegs):
    """Each legal jump, and the pegs that it leaves."""
    return {
        f"{a}-{c}": pegs - {a, b} | {c}
        for a, b, c in lines(board)
        if a in pegs and b in pegs and c not in pegs
    }


def play(board, pegs, jumps):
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
    return min((best(board, after) for after in moves(board, pegs).values()), default=len(pegs))


@cache
def can_reach(board, pegs, goal):
    if len(pegs) <= len(goal):
        return pegs == goal
    return any(can_reach(board, after, goal) for after in moves(board, pegs).values())


def played_backwards(board, goal, random, length):
    """A position that can reach the goal: so many jumps before it, or as many as there are."""
    everything = frozenset(holes(board))
    empty = everything - goal
    return everything - play(board, empty, random_game(board, empty, random, length))


def turned(text, quarters, mirrored=False):
    """Any text, with the holes that it names turned on a board of 7 by 7."""

    def move(hole):
        x, y = "abcdefg".index(hole[0][0]), int(hole[0][1]) - 1
        for _ in range(quarters):
            x, y = 6 - y, x
        return _name(6 - x if mirrored else x, y)

    return re.sub(r"[a-g][1-7]", move, text)


def endings(board, pegs, count=1):
    """Where every line stops: blocked, or down to so many pegs."""
    ends, level = set(), {frozenset(pegs)}
    while level:
        following = {at: moves(board, at) if len(at) > count else {} for at in level}
        ends |= {at for at, legal in following.items() if not legal}
        level = {then for legal in following.values() for then in legal.values()}
    return ends


def class_of(board, pegs):
    """On each set of diagonals, which colours' counts differ from the first's by an odd number."""
    cells = [("abcdefghi".index(hole[0]), int(hole[1])) for hole in pegs]
    slants = [1] if board.startswith("triangle") else [1, -1]
    counts = [[sum((x + s * y) % 3 == c for x, y in cells) for c in range(3)] for s in slants]
    return [((a - b) % 2, (a - c) % 2) for a, b, c in counts]
