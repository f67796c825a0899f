"""Measures what a host sees: the time to start, and many players at once on gunicorn."""

import re
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import NamedTemporaryFile

from tests.benchmarks.games import classic_games, slowest_french
from tests.benchmarks.measuring import body_of, p95, row, timed
from tests.known import ROOT
from tests.serving import COMMAND, SCRIPTS, call, free_port, running

BARE_ON_WAITRESS = (
    "import sys, waitress; from tests.benchmarks.bare_app import app;"
    " waitress.serve(app, listen='127.0.0.1:' + sys.argv[1], _quiet=True)"
)
LOAD_SECONDS = 4


def startup():
    def until_answered(*command):
        port, started = free_port(), time.perf_counter()
        with running([*command, str(port)], port, "/", cwd=ROOT):
            return time.perf_counter() - started

    commands = [(COMMAND, "--no-browser", "--port"), (sys.executable, "-c", BARE_ON_WAITRESS)]
    rounds = [[until_answered(*command) for command in commands] for _ in range(9)]
    ours, bare = map(median, zip(*rounds, strict=True))
    yield row("From the command to the first page", ours, bare, "2.5×")


@contextmanager
def gunicorn(application):
    """Serve an application as docs/hosting.md describes, and yield its port."""
    port = free_port()
    options = ["--preload", "--workers=2", "--threads=6", "--log-level=warning"]
    command = [SCRIPTS / "gunicorn", application, *options, f"--bind=127.0.0.1:{port}"]
    with running(command, port, "/", cwd=ROOT):
        time.sleep(1)  # let the second worker start
        yield port


def mid_game_bodies():
    games = (game for game in classic_games() if 10 <= len(game.jumps) <= 20)
    return [body_of(game, jump=str(game.legal_jumps[0])) for game in games]


def requests_a_second(port, path):
    with NamedTemporaryFile() as bodies:
        bodies.write(b"\n".join(mid_game_bodies()))
        bodies.flush()
        command = ["wrk", "-t1", "-c64", f"-d{LOAD_SECONDS}s", f"http://127.0.0.1:{port}{path}"]
        if path != "/":
            command += ["-s", Path(__file__).with_name("requests.lua"), "--", bodies.name]
        report = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    assert not re.search("Non-2xx|Socket errors", report), report
    return int(re.search(r"(\d+) requests in", report)[1]) / LOAD_SECONDS


def p95_of_jumps(port):
    def check(body):
        assert call(port, "/api/move", body).status == 200

    return p95([timed(check, body) for body in mid_game_bodies()[:300]])


@contextmanager
def searches_full(port):
    """Eight clients keep asking for a costly analysis, so that some of them are refused."""
    costly, statuses, done = body_of(slowest_french()[0]), Counter(), threading.Event()

    def keep_searching():
        while not done.wait(0.05):
            statuses[call(port, "/api/analysis", costly).status] += 1

    clients = [threading.Thread(target=keep_searching) for _ in range(8)]
    for client in clients:
        client.start()
    try:
        time.sleep(1)
        yield
    finally:
        done.set()
        for client in clients:
            client.join()
    assert set(statuses) == {200, 503}, statuses


def load():
    with (
        gunicorn("tests.benchmarks.bare_app:app") as bare,
        gunicorn("app:create_app(preload=True)") as port,
    ):
        targets = [(port, "/api/move"), (bare, "/")]
        rounds = [[requests_a_second(*target) for target in targets] for _ in range(5)]
        # The best run counts, because gunicorn sometimes gives one worker every connection.
        ours, base = map(max, zip(*rounds, strict=True))
        rates = f"{ours:,.0f}/s", f"{base:,.0f}/s", f"{ours / base:.2f}×"
        yield "Jumps checked, on 64 connections", *rates, "at least 0.5×"
        idle = p95_of_jumps(port)
        with searches_full(port):
            yield row("One check while searches are full, p95", p95_of_jumps(port), idle, "100 ms")
