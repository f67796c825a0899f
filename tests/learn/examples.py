"""Plans, games and answers for the tests of Learn, with a browser or without."""

import json
from datetime import date, timedelta
from random import Random

from tests import known, naive, naive_packages, naive_plans
from tests.browser.player import COURSE

METHOD = [frozenset(block) for _, block, _ in known.METHOD[:-1]]
LOSING_THREE = frozenset(["e2", "e3", "e4"])


# A plan for the start with c2 empty, which no lesson shows. Two holes stand for a single jump.
OWN_START = frozenset(naive.holes("english")) - {"c2"}
OWN_PLAN = [
    holes.split()
    for holes in (
        *("a3 b3 c3", "a4 b4 c4 d2 d3 d4", "c1 d1 e1 e2 e3 e4", "d5 e5 f5 g3 g4 g5"),
        *("a5 b5 c5", "f3 f5", "c6 c7 d6 d7 e6 e7"),
    )
]


# The first jumps of a game from the start with d1 empty.
OLD_START = [hole for hole in naive.holes("english") if hole != "d1"]
OLD_JUMPS = ["d3-d1", "b3-d3", "c1-c3", "e1-c1", "e3-e1", "g3-e3"]


LOST = naive.random_game("english", naive.start(), Random(3))
TURNS = [(quarters, mirrored) for quarters in range(4) for mirrored in (False, True)]


def jumps_of_plan(pegs, plan):
    """The jumps with which the naive engine plays a plan."""
    jumps = []
    for holes in plan:
        ways = naive_packages.playable("english", naive.play("english", pegs, jumps))
        by_block = {way.block: way.jumps for way in ways}
        jumps += ["-".join(holes)] if len(holes) == 2 else by_block[frozenset(holes)]
    return jumps


def address_of(id):
    return "/learn/{}#{}".format(*id.rsplit("-", 1))


def stretches(player):
    """The holes that each item of the plan's list names."""
    return list(map(set, player.stretches))


def done(player):
    return player.stored(COURSE)["done"]


def draw(player, *plan):
    player.draw(*(naive_plans.holes_of("english", step) for step in plan))


def drawn(player):
    """Each step of the plan, as its button tells it to a screen reader."""
    return ["-".join(each) if len(each) == 2 else frozenset(each) for each in player.stretches]


def mistakes_in(jumps, board="english"):
    """The pegs before each jump that cost a peg with 16 or fewer left, and that jump."""
    positions = [naive.play(board, naive.start(board), jumps[:n]) for n in range(len(jumps) + 1)]
    return [
        (before, jump)
        for before, jump, after in zip(positions, jumps, positions[1:], strict=False)
        if len(before) <= 16 and naive.best(board, after) > naive.best(board, before)
    ]


def best_line(pegs, board="english", last=False):
    """A line that leaves the fewest pegs. With `last`, another one if there is any."""
    pegs = frozenset(pegs)
    for jump, after in sorted(naive.moves(board, pegs).items(), reverse=last):
        if naive.best(board, after) == naive.best(board, pegs):
            return [jump, *best_line(after, board, last)]
    return []


def losing_jump(pegs):
    following = naive.moves("english", frozenset(pegs))
    return max(following, key=lambda jump: naive.best("english", following[jump]))


def images_of(pegs):
    return [set(naive.turned(" ".join(pegs), *turn).split()) for turn in TURNS]


def with_course(player, *done):
    return player.arrive_with({COURSE: json.dumps({"version": 1, "done": done})})


def stretches_from(pegs):
    """The holes of each block or single jump that can be played, and the pegs that it leaves."""
    return {
        tuple(step.split("-") if isinstance(step, str) else sorted(step)): after
        for step, after in naive_plans.steps_from("english", pegs).items()
    }


def stretches_to_win(pegs):
    for holes, after in stretches_from(pegs).items():
        if naive.best("english", after) == 1:
            return [holes, *stretches_to_win(after)]
    return []


def left_over(player):
    return frozenset(player.pegs - player.marked("faded"))


def drawn_holes(player):
    """The holes of each stretch in the list under the board, as `stretches_from` gives them."""
    return [tuple(holes if len(holes) == 2 else sorted(holes)) for holes in player.stretches]


def ends_of(stretches):
    """The pegs that these stretches leave, from each start that they can be played from."""
    ends = [frozenset(naive.holes("english")) - {hole} for hole in naive.holes("english")]
    for holes in stretches:
        ends = [after for pegs in ends if (after := stretches_from(pegs).get(holes))]
    return ends


def noon_of(day):
    """The time on this day, counted from a fixed one."""
    return f"{date(2027, 1, 5) + timedelta(day)}T12:00Z"
