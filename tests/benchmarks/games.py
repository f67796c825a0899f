"""Seeded games for the benchmarks, and the slowest ones that are known."""

from functools import cache
from random import Random

from app.coach import Coach, Tables
from app.rules import BOARDS, ENGLISH, FRENCH, ONE_PEG, Game, Goal, Position
from app.rules.board import MAX_HOLES
from app.rules.drawn_boards import LATTICES, MAX_SIDE, board_with

SEED = 20270104  # no search was tuned on this seed

# Hill climbing found these French games, each with its empty hole. The first is the slowest to
# analyse, and the second to review.
SLOWEST_FRENCH = [
    ("c4", "c6-c4 a5-c5 e6-c6 b6-d6 e4-e6 e7-e5 g4-e4 b3-b5 d3-b3 b2-b4 e4-e6 e6-c6"),
    (
        "f4",
        "f6-f4 d5-f5 d3-d5 f3-d3 e1-e3 e4-e2 c1-e1 d2-d4 e1-e3 d5-d3 b2-d2 d2-d4 c4-e4 b5-d5"
        " e7-e5 f5-f3 d5-f5 e3-e5 g3-e3 b3-d3 d7-d5 d3-f3 g5-g3 f2-f4 f5-f3 b6-d6 a4-c4 d6-d4"
        " c4-e4 g3-e3 e4-e2",
    ),
]


def slowest_french():
    return [
        Game.at(Position.without(FRENCH, [empty])).replay(jumps.split())
        for empty, jumps in SLOWEST_FRENCH
    ]


def played_on(game, random, jumps=MAX_HOLES):
    """The game after random jumps, until it has this many or is over."""
    while game.legal_jumps and len(game.jumps) < jumps:
        game = game.play(str(random.choice(game.legal_jumps)))
    return game


@cache
def classic_games():
    """Every stage of 60 games. Half are won, and half turn to random jumps at some point."""
    random, coach, games = Random(SEED), Coach(Tables(), searches=1), []
    for number in range(60):
        game, careful_for = Game.on(ENGLISH), 31 if number % 2 else random.randrange(25)
        while after := coach.analysis(game).after:
            games.append(game)
            careful = len(game.jumps) < careful_for
            choices = [jump for jump, then in after.items() if then.best == 1 or not careful]
            game = game.play(str(random.choice(choices)))
    random.shuffle(games)
    return games


def compact_game(board, pegs, random):
    """A start whose pegs stand near the middle. Two in five have a goal."""
    inward = sorted(board.holes, key=lambda hole: abs(board.points[hole]))
    start = Position.of(board, random.sample(inward[: pegs + 6], pegs))
    holes = random.sample(board.holes, random.choice([0, 0, 0, 1, 4]))
    return Game.at(start, Goal.of(board, holes) if holes else ONE_PEG)


def random_board(random):
    """A drawn board round a random point. It is compact or ragged, by chance."""
    lattice, raggedness = random.choice(list(LATTICES.values())), random.choice([0.1, 1, 4])
    middle = random.uniform(3, 5) + random.uniform(3, 5) * lattice.row_step

    def remoteness(cell):
        return abs(cell[0] + cell[1] * lattice.row_step - middle) + raggedness * random.random()

    cells = [(x, y) for x in range(MAX_SIDE) for y in range(MAX_SIDE)]
    return board_with(lattice, sorted(cells, key=remoteness)[: random.randint(25, MAX_HOLES)])


def small_games(random):
    """Five to ten pegs on each named board."""
    return [compact_game(board, random.randint(5, 10), random) for board in [*BOARDS.values()] * 5]


def large_games(random):
    """Full boards at any stage and large compact positions, on named and drawn boards."""
    games = slowest_french()
    for board in [*BOARDS.values()] * 4 + [random_board(random) for _ in range(20)]:
        most = len(board.holes) - 1
        games.append(played_on(Game.on(board), random, random.randrange(most - 10)))
        games.append(compact_game(board, random.randint(12, most), random))
    return games
