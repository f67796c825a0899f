"""Timing and formatting that the parts of the benchmark share."""

import json
import sys
import time
from statistics import quantiles

from msgspec import to_builtins

from app.web.api import schemas

MB = 1_000_000
FRAME = 1 / 60
UNPACKING_SECONDS = 4  # a server that has just started unpacks its tables


def timed(action, *arguments):
    started = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - started


def p95(seconds):
    return quantiles(seconds, n=20, method="inclusive")[-1]


def ms(seconds):
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.2f} s"


def row(measure, seconds, baseline, limit):
    ratio = seconds / baseline
    return measure, ms(seconds), ms(baseline), f"{ratio:,.{1 if ratio < 20 else 0}f}×", limit


def detail(name, *columns):
    """Print one line of a list that is too long for the table."""
    print(f"{name:48}", *(f"{column:>10}" for column in columns), file=sys.stderr)


def body_of(game, **more):
    return json.dumps(to_builtins(schemas.Game.of(game)) | more).encode()
