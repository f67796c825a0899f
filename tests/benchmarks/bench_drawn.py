"""Measures requests on drawn boards: the slowest, and the memory that many boards leave behind."""

import json
import time
from random import Random
from statistics import median

import psutil

from app.rules import ONE_PEG, Game, Goal, Position
from app.rules.board import MAX_HOLES
from app.rules.drawn_boards import LATTICES, MAX_SIDE, board_with
from tests.benchmarks.bench_plans import asker
from tests.benchmarks.bench_sure import SLOWEST, french_game
from tests.benchmarks.measuring import MB, body_of, ms, timed
from tests.serving import Server

QUESTIONS = ["hint", "solution", "analysis", "review", "explain", "finishes"]
HARD_GAMES = 240
BOARDS = 10_000


def random_board(random, size):
    """A board of `size` holes round a random point. It is compact or ragged, by chance."""
    lattice, raggedness = random.choice(list(LATTICES.values())), random.choice([0.1, 1, 4])
    middle = random.uniform(3, 5) + random.uniform(3, 5) * lattice.row_step

    def remoteness(cell):
        return abs(cell[0] + cell[1] * lattice.row_step - middle) + raggedness * random.random()

    cells = [(x, y) for x in range(MAX_SIDE) for y in range(MAX_SIDE)]
    return board_with(lattice, sorted(cells, key=remoteness)[:size])


def played_on(game, random, jumps):
    while game.legal_jumps and len(game.jumps) < jumps:
        game = game.play(str(random.choice(game.legal_jumps)))
    return game


def hard_game(random):
    """A one-hole start or a compact position, perhaps with a goal, after any number of jumps."""
    board = random_board(random, random.choice([25, 32, 40, 44, 52, MAX_HOLES, MAX_HOLES]))
    inward = sorted(board.holes, key=lambda hole: abs(board.points[hole]))
    most = len(inward) - 1
    pegs = random.choice([8, 12, 16, 20, 24, random.randint(9, most), most, most])
    start = Position.of(board, random.sample(inward[: pegs + 6], pegs))
    holes = random.sample(board.holes, random.choice([0, 0, 0, 1, 4]))
    game = Game.at(start, Goal.of(board, holes) if holes else ONE_PEG)
    return played_on(game, random, random.choice([0, 2, random.randrange(pegs)]))


def body_for(question, game, random):
    """A review is of the whole game, and an explanation is told how the game went on."""
    whole = played_on(game, random, MAX_HOLES)
    then = [str(jump) for jump in whole.jumps[len(game.jumps) :]]
    return body_of(whole) if question == "review" else body_of(game, then=then)


def slowest_french(ask):
    """The time of the slowest French analysis that is known."""
    french = [body_of(french_game(empty, jumps.split())) for empty, jumps in SLOWEST["analysis"]]
    return max(median(timed(ask, "/api/analysis", body) for _ in range(3)) for body in french)


def slowest():
    with Server() as server:
        time.sleep(4)  # let the tables unpack
        ask = asker(server)
        base = slowest_french(ask)
        # Each request is the first for its board, so it includes all that is worked out only once.
        for question in QUESTIONS:
            random = Random(0)
            bodies = [body_for(question, hard_game(random), random) for _ in range(HARD_GAMES)]
            times = [timed(ask, f"/api/{question}", body) for body in bodies]
            result = f"{ms(max(times))} (median {ms(median(times))})"
            title = f"`/api/{question}`, the slowest of {HARD_GAMES}"
            yield title, result, ms(base), f"{max(times) / base:.2f}×", "≤ 1×"


def memory():
    random, seen, sizes = Random(0), set(), {}
    with Server() as server:
        time.sleep(4)
        ask, process = asker(server), psutil.Process(server.process.pid)
        while len(seen) < BOARDS:
            board = random_board(random, random.randint(12, MAX_HOLES))
            if board.id in seen:
                continue
            seen.add(board.id)
            game = Game.at(Position.of(board, board.holes[:7]))
            ask(f"/api/boards/{board.id}")
            ask("/api/import", json.dumps({"text": f"Board: {board.id}"}).encode())
            ask(f"/api/{QUESTIONS[len(seen) % len(QUESTIONS)]}", body_of(game))
            sizes[len(seen)] = process.memory_info().rss
    first, last = sizes[BOARDS // 10], sizes[BOARDS]
    yield (
        f"Memory after {BOARDS:,} different boards",
        f"{last / MB:.0f} MB",
        f"{first / MB:.0f} MB after {BOARDS // 10:,}",
        f"{last / first:.2f}×",
        "flat",
    )


def drawn_boards():
    yield from slowest()
    yield from memory()
