"""Measures second chances: how often one is found, how near it is, and how long it takes."""

import json
import time
from itertools import chain
from random import Random
from statistics import median

import numpy as np
import psutil

from app.coach.search.beam import Beam
from app.coach.search.levels import Walk
from app.coach.search.pagodas import PagodaFilter
from app.content.builders.build_library import CARE
from app.rules import BOARDS, ENGLISH, FRENCH, ONE_PEG, Game, Goal, Position, Status
from tests import known
from tests.benchmarks.bench_drawn import HARD_GAMES, hard_game, played_on, slowest_french
from tests.benchmarks.bench_plans import asker
from tests.benchmarks.bench_sure import played_at_random
from tests.benchmarks.measuring import MB, body_of, ms, timed
from tests.deno import ask_offline_solver
from tests.serving import Server

SEED = 2027  # the search was tuned on other seeds
GAMES_A_BOARD, CLASSIC_GAMES, HARD_A_BOARD = 200, 1000, 30
OFFLINE_SHARE = 5  # the offline solver is asked about one game in this many


def lost_game(game, care, random):
    """A game played until it is blocked, by a player whose `care` is as in `win_chance`."""
    score, played = Beam(game.board, ONE_PEG, 0).score, game
    while legal := played.legal_jumps:
        after = np.array([played.position.bits ^ jump.flips for jump in legal], np.uint64)
        played = played.play(str(random.choices(legal, np.exp(-care * score(after)))[0]))
    return lost_game(game, care, random) if played.status is Status.WON else played


def lost_games(board, random):
    """The random player and the careful one take turns."""
    count = CLASSIC_GAMES if board is ENGLISH else GAMES_A_BOARD
    return [lost_game(Game.on(board), n % 2 * CARE, random) for n in range(count)]


def hard_games(random):
    """Games from the usual starts that stop early, or that have a pattern as their goal."""
    yield Game.on(ENGLISH).replay(known.SHORTEST_BLOCKED)
    for usual in map(Game.on, BOARDS.values()):
        pegs = len(usual.start)
        for _ in range(HARD_A_BOARD):
            yield played_on(usual, random, random.randrange(pegs))
            pattern = played_at_random(usual, random.randint(pegs // 4, pegs // 2), random).position
            yield played_on(Game.at(usual.start, Goal(pattern)), random, pegs)


def drawn_games(random):
    """Each game as it is in the part `drawn`, and then played to its end."""
    for game in (hard_game(random) for _ in range(HARD_GAMES)):
        yield from (game, played_on(game, random, len(game.start)))


def fewest_put_back(position):
    """The true fewest, from searches that drop only what a pagoda function proves lost."""
    forward, prune = Walk(position.board), PagodaFilter(position, ONE_PEG).prune
    for back, level in enumerate(Walk(position.board, backwards=True).levels(position)):
        while len(positions := prune(level).positions):
            if level.pegs == 1:
                return back
            level = forward.below(positions, lambda work: None)
    return None


def asked(ask, games):
    """Each game's reply and time, and the time of a request for /healthz that comes before it."""
    replies, times, idle = [], [], []
    for body in map(body_of, games):
        idle.append(timed(ask, "/healthz"))
        times.append(timed(lambda body: replies.append(ask("/api/second-chance", body)), body))
    return list(map(json.loads, replies)), times, idle


def found_row(title, games, replies, target=""):
    for game, reply in zip(games, replies, strict=True):
        if reply["start"]:
            again = Game.at(Position.of(game.board, reply["start"]), game.goal)
            assert again.replay(reply["jumps"]).position == game.position
            assert again.replay(reply["solution"]).status is Status.WON
    found = sum(reply["start"] is not None for reply in replies)
    return title, f"{found:,} of {len(games):,}", "", "", target


def fewest_row(title, fewest, replies, target=""):
    equal = sum(len(reply["jumps"]) == n for n, reply in zip(fewest, replies, strict=False))
    return title, f"{equal:,} of {len(replies):,}", "", "", target


def resident(server):
    return psutil.Process(server.process.pid).memory_info().rss / MB


def memory_after_hints(*batches):
    """The baseline for memory: a server's size after a hint in each game of each batch."""
    with Server() as server:
        time.sleep(4)
        ask = asker(server)
        for games in batches:
            for game in games:
                ask("/api/hint", body_of(game))
            yield resident(server)


def second_chances():
    random = Random(SEED)
    games = {board: lost_games(board, random) for board in BOARDS.values()}
    every_game = list(chain(*games.values()))
    hard, drawn = list(hard_games(random)), list(drawn_games(random))
    with Server() as server:
        time.sleep(4)  # let the tables unpack
        ask = asker(server)
        results = {board: asked(ask, lost) for board, lost in games.items()}
        hard_replies, hard_times, _ = asked(ask, hard)
        sizes = [resident(server)]
        _, drawn_times, _ = asked(ask, drawn)
        sizes.append(resident(server))
        base = slowest_french(ask)

    replies = [reply for each, _, _ in results.values() for reply in each]
    yield found_row("Found, on the named boards", every_game, replies, "all")
    yield found_row("The same, stopped early or toward a pattern", hard, hard_replies, "all")
    fewest = [fewest_put_back(game.position) for game in games[ENGLISH]]
    yield fewest_row(
        "Classic games with the fewest pegs put back", fewest, results[ENGLISH][0], "≥ 98%"
    )
    for board in (ENGLISH, FRENCH):
        took, idle = map(median, results[board][1:])
        yield f"{board.name}, median", ms(took), ms(idle), f"{took / idle:.1f}×", "≤ 20×"
    times = (
        hard_times + drawn_times + [seconds for _, each, _ in results.values() for seconds in each]
    )
    title = f"The slowest of {len(times):,}, drawn boards included"
    yield title, ms(max(times)), ms(base), f"{max(times) / base:.2f}×", "≤ 1×"
    titles = ["The server at rest, after the named boards", "The same, after the drawn ones too"]
    usual_sizes = list(memory_after_hints(every_game + hard, drawn))
    for title, size, usual in zip(titles, sizes, usual_sizes, strict=True):
        yield title, f"{size:.0f} MB", f"{usual:.0f} MB", f"{size / usual:.2f}×", "≤ 200 MB"
    yield from offline(games, fewest)


def offline(games, fewest):
    some = {board: lost[: len(lost) // OFFLINE_SHARE] for board, lost in games.items()}
    replies = {
        board: ask_offline_solver(("second-chance", json.loads(body_of(game))) for game in lost)
        for board, lost in some.items()
    }
    every_game, every_reply = (list(chain(*each.values())) for each in (some, replies))
    yield found_row("Offline: found, on the named boards", every_game, every_reply)
    yield fewest_row("Offline: classic games with the fewest put back", fewest, replies[ENGLISH])
    for board, each in replies.items():
        times = [reply["seconds"] for reply in each]
        yield f"Offline: {board.name}, median", f"{ms(median(times))} (slowest {ms(max(times))})"
