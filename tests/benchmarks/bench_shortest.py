"""Measures /api/shortest, on small positions and on the largest."""

import json
import time
from random import Random
from statistics import median

from app.coach.search.beam_widths import ALWAYS_EXACT_PEGS
from app.rules import BOARDS, ONE_PEG, Game, Goal, Position
from tests.benchmarks.bench_drawn import HARD_GAMES, hard_game, played_on, slowest_french
from tests.benchmarks.bench_plans import asker
from tests.benchmarks.bench_search import TANGLE, hard_games
from tests.benchmarks.measuring import body_of, ms
from tests.serving import Server

SEED = 1912
EACH_BOARD = 60


def winnable(board, random, pegs):
    """A compact position of about this many pegs, made by playing backwards from its goal."""
    last = Position.of(board, random.sample(board.holes, random.choice([1, 1, 1, 3])))
    game = Game.at(last.negative)
    while game.legal_jumps and len(game.position.negative) < pegs:
        jumps = random.sample(game.legal_jumps, min(2, len(game.legal_jumps)))
        game = game.play(str(min(jumps, key=lambda jump: abs(board.points[jump.origin]))))
    has_goal = len(last) > 1 or random.random() < 0.3
    return Game.at(game.position.negative, Goal(last) if has_goal else ONE_PEG)


def small_games(random):
    yield Game.at(TANGLE)
    for board in BOARDS.values():
        for _ in range(EACH_BOARD):
            yield winnable(board, random, random.randint(8, ALWAYS_EXACT_PEGS))


def large_games(random):
    yield from hard_games()
    for board in (board for board in BOARDS.values() if len(board.holes) > ALWAYS_EXACT_PEGS + 1):
        for _ in range(EACH_BOARD // 2):
            yield winnable(board, random, random.randint(ALWAYS_EXACT_PEGS + 1, len(board.holes)))
            start = Position.without(board, [random.choice(board.holes)])
            yield played_on(Game.at(start), random, random.randrange(len(start) // 2))


def asked(ask, games):
    """The time and the reply for each game."""
    for game in games:
        body, started = body_of(game), time.perf_counter()
        reply = ask("/api/shortest", body)
        yield time.perf_counter() - started, json.loads(reply)


def shortest():
    random = Random(SEED)
    with Server() as server:
        time.sleep(4)  # let the tables unpack
        ask = asker(server)
        base = slowest_french(ask)
        small, large = (list(asked(ask, games(random))) for games in (small_games, large_games))
        drawn = list(asked(ask, (hard_game(random) for _ in range(HARD_GAMES))))

    def row(title, results, of, target):
        took = of(seconds for seconds, _ in results)
        return title, ms(took), ms(base), f"{took / base:.3f}×", target

    proved = sum(reply["proved"] for _, reply in small)
    yield "16 pegs or fewer, proved", f"{proved} of {len(small)}", "", "", "all"
    yield row("The same, median", small, median, "≤ 0.1×")
    yield row("The same, slowest", small, max, "≤ 1×")
    yield row(f"More pegs, the median of {len(large)}", large, median, "")
    yield row("The same, slowest", large, max, "≤ 1×")
    yield row(f"Drawn boards, the slowest of {len(drawn)}", drawn, max, "≤ 1×")
