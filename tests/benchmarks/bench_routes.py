"""Times every route of the server, beside a request that does nothing."""

import json
import re
import time
from contextlib import contextmanager
from datetime import date, timedelta
from http.client import HTTPConnection
from random import Random
from statistics import median

import psutil

from app import create_app
from app.web.api.routes import api
from app.web.limits import MAX_LINK, MAX_TEXT
from tests.benchmarks.games import SEED, classic_games, large_games, played_on, small_games
from tests.benchmarks.measuring import MB, UNPACKING_SECONDS, body_of, detail, ms, p95, row, timed
from tests.serving import Server

# Each piece is repeated to make a long text. They are the beginnings of every notation and kind
# of picture, and characters that are slow to normalise.
AWKWARD = [
    *("\u0f73", "\ufdfa", "a", "0", " ", "-", "[", "| ", "→", "1\n", "1-", "1 ", "1. ", "(1,"),
    *("d2 ", "d2 over ", "d2 down\nb3 riht\n", "Ex\n", "Board: ", "Goal\n", "X = peg "),
    *("X.X\n", "xxxxxxx\n", "a b c d e\n", "7x7:P", "> ", "2. 1. ", "d2 from ", '"d2",', "d2, "),
]


@contextmanager
def timer():
    """Yield a function that times a request over one kept connection, and the server's process."""
    with Server() as server:
        time.sleep(UNPACKING_SECONDS)
        connection = HTTPConnection("127.0.0.1", server.port)

        def ask(path, body):
            connection.request("POST" if body else "GET", path, body, {"Accept-Encoding": "br"})
            response = connection.getresponse()
            assert response.read()
            is_text_refused = path == "/api/import" and response.status == 422
            assert response.status == 200 or is_text_refused, (path, body, response.status)

        yield lambda path, body=None: timed(ask, path, body), psutil.Process(server.process.pid)


def classic():
    measures = {
        "/api/move": ("The server's check of a jump", "2×"),
        "/api/hint": ("`/api/hint` in the classic game", "2×"),
        "/api/analysis": ("The Coach switch's verdicts there", "2×"),
        "/api/solution": ("The page's Hint there, with its whole plan", "100 ms"),
    }
    bodies = [body_of(game, jump=str(game.legal_jumps[0])) for game in classic_games()[:1000]]
    with timer() as (seconds, _):
        rounds = [[seconds("/healthz"), *(seconds(p, body) for p in measures)] for body in bodies]
    baseline, *times = map(p95, zip(*rounds, strict=True))
    for (measure, limit), took in zip(measures.values(), times, strict=True):
        yield row(f"{measure}, p95", took, baseline, limit)


def requests_for(rule, games, is_large, release):
    """The paths and bodies with which to time one route."""
    random = Random(SEED)
    match rule.rule:
        case "/api/import":
            texts = [" ".join(map(str, played_on(game, random).jumps)) for game in games]
            bodies = [body_of(game, text=text) for game, text in zip(games, texts, strict=True)]
            awkward = [{"text": (piece * MAX_TEXT)[:MAX_TEXT]} for piece in AWKWARD if is_large]
            bodies += [json.dumps(body, ensure_ascii=False).encode() for body in awkward]
        case "/api/qr-code":
            links = [random.randbytes(MAX_LINK // 2 if is_large else 75).hex() for _ in range(10)]
            bodies = [json.dumps({"link": link}).encode() for link in links]
        case "/api/move":
            bodies = [body_of(g, jump=str(g.legal_jumps[0])) for g in games if g.legal_jumps]
        case "/api/review" | "/api/second-chance":
            bodies = [body_of(played_on(game, random)) for game in games]
        case _ if "POST" in rule.methods:
            bodies = [body_of(game, date="2029-05-17") for game in games]
        case _:
            return [(path_for(rule, game, release, random), None) for game in games[-20:]]
    return [(rule.rule, body) for body in bodies]


def path_for(rule, game, release, random):
    values = {
        "id": game.board.id if rule.rule.startswith("/api") else random.choice(["three", "six"]),
        "release": release,
        "filename": random.choice(["js/pages/game-page.js", "css/game-page.css"]),
        "code": "de",
        "script": "game-page.js",
    }
    path = re.sub(r"<(?:\w+:)?(\w+)>", lambda found: values[found[1]], rule.rule)
    return f"{path}?date={date(2027, 1, 4) + timedelta(random.randrange(1800))}"


def every_route():
    app = create_app()
    release = app.test_client().get("/").headers["Peg-Release"]
    searches = {operation.path for operation in api.operations if operation.may_search}
    sizes = {False: small_games(Random(SEED)), True: large_games(Random(SEED))}
    times, idle = {}, []
    detail("Route: small inputs, then large ones", *["median", "slowest"] * 2)
    with timer() as (seconds, process):
        for rule in app.url_map.iter_rules():
            for is_large, games in sizes.items():
                requests = requests_for(rule, games, is_large, release)
                times[rule.rule, is_large] = [seconds(*request) for request in requests]
                idle += [seconds("/healthz") for _ in range(5)]
            both = (times[rule.rule, is_large] for is_large in sizes)
            detail(rule.rule, *(ms(of(each)) for each in both for of in (median, max)))
        memory = process.memory_info().rss

    def of_searches(is_large):
        return [took for path in searches for took in times[path, is_large]]

    baseline = median(idle)
    plain = [median(each) for (path, _), each in times.items() if path not in searches]
    yield row("A route that does not search, median", median(plain), baseline, "2×")
    yield row("A search of up to 10 pegs, p95", p95(of_searches(False)), baseline, "100 ms")
    yield row("A search on a large board, median", median(of_searches(True)), baseline, "100 ms")
    yield row("The slowest search", max(of_searches(True)), baseline, "1 s")
    yield row("The slowest text to read", max(times["/api/import", True]), baseline, "1 s")
    yield "The server's memory after all of these", f"{memory / MB:.0f} MB", "", "", "200 MB"
