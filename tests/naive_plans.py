"""Drawn plans for the naive engine. A block is a set of holes, and a single jump is its name."""

from functools import cache

from tests import naive, naive_packages
from tests.example_games import with_checksum


def steps_from(board, pegs):
    """Each block and each single jump that can be played, and the pegs that it leaves."""
    blocks = {package.block for package in naive_packages.playable(board, pegs)}
    return {block: pegs - block for block in sorted(blocks, key=sorted)} | naive.moves(board, pegs)


@cache
def wins_in_blocks(board, pegs):
    """Whether blocks leave one peg, with no more single jumps than the number of pegs forces."""
    may_jump = len(pegs) % 3 != 1
    return len(pegs) == 1 or any(
        wins_in_blocks(board, after)
        for step, after in steps_from(board, pegs).items()
        if may_jump or not isinstance(step, str)
    )


def verdict(board, pegs, plan):
    """A check's result, the number of the step that it blames, and if a win in blocks is left."""
    history = [pegs]
    for step in plan:
        if step not in (steps := steps_from(board, history[-1])):
            break
        history.append(steps[step])
    lost = [n for n, at in enumerate(history) if naive.best(board, at) > 1]
    if lost:
        return "lost", lost[0], False
    if len(history) <= len(plan):
        return "no-helper", len(history), False
    if len(history[-1]) <= 2:
        return "won", 0, True
    in_blocks = [n for n, at in enumerate(history) if wins_in_blocks(board, at)]
    if len(plan) in in_blocks:
        return "fits", 0, True
    return "fits", in_blocks[-1] + 1 if in_blocks else 0, False


def random_win(board, random, pegs):
    """A position of at least this many pegs and its win in blocks, made by putting blocks back."""
    while True:
        at, plan = frozenset([random.choice(naive.holes(board))]), []
        while len(at) < pegs:
            free = [
                p.block for p in naive_packages.placed(board) if p.helper in at and not p.block & at
            ]
            random.shuffle(free)
            if not (block := next((b for b in free if b in steps_from(board, at | b)), None)):
                break
            at, plan = at | block, [block, *plan]
        else:
            return at, plan


def random_steps(board, pegs, random, count):
    """Up to this many steps that can be played, mostly blocks."""
    plan = []
    while len(plan) < count and (steps := steps_from(board, pegs)):
        blocks = [step for step in steps if not isinstance(step, str)]
        plan.append(random.choice(blocks if blocks and random.random() < 0.8 else list(steps)))
        pegs = steps[plan[-1]]
    return plan


def holes_of(board, step):
    """The holes to press for a step."""
    return (
        step.split("-") if isinstance(step, str) else [h for h in naive.holes(board) if h in step]
    )


def path_of(board, pegs, plan):
    """The address of a plan on the planning board."""
    code = sum(1 << n for n, hole in enumerate(naive.holes(board)) if hole in pegs)
    steps = "-".join("".join(holes_of(board, step)) for step in plan)
    return with_checksum(f"plan1.{board}.{code:x}.{steps}").replace("/#", "/learn/planning#/")
