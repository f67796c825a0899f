"""The classic table: its contents, its builder, and what happens when it is damaged."""

import lzma
import zipfile
from random import Random

import click
import numpy as np
import pytest

from app.coach import Coach, Tables
from app.coach.search.levels import Walk
from app.coach.tables import build_classic as build
from app.coach.tables.classic import BUCKETS, CLASSIC_PATH, PIECES
from app.coach.tables.pieces import read_piece
from app.rules import ENGLISH, Game, Position
from tests import known, naive

CLASSIC = Game.on(ENGLISH)


@pytest.fixture(scope="module")
def pieces():
    with zipfile.ZipFile(CLASSIC_PATH) as archive:
        return [lzma.decompress(archive.read(str(number))) for number in range(PIECES)]


def entries_in(data, number):
    starts, tails, bests = read_piece(data, BUCKETS, has_values=True)
    buckets = np.repeat(np.arange(256, dtype=np.uint64) + number * 256, np.diff(starts))
    return buckets << 24 | np.array(tails, np.uint64) << 8 | np.frombuffer(bests, np.uint8)


def random_positions(games, seed):
    random = Random(seed)
    for _ in range(games):
        yield from CLASSIC.replay(naive.random_game("english", naive.start(), random)).history


@pytest.fixture(scope="module")
def entries(pieces):
    return np.concatenate([entries_in(data, number) for number, data in enumerate(pieces)])


def test_values_are_read_back_as_stored_however_large(coach, entries):
    large = entries[entries.astype(np.uint8) >= 14]
    assert len(large) > 100
    for entry in [*large.tolist(), *entries[::9999].tolist()]:
        assert coach.tables.classic.best(entry >> 8) == entry & 255


def test_the_table_agrees_with_an_independent_solver(coach):
    solved = known.solved_positions()
    assert len(solved) == 200
    for best, jumps in solved:
        assert coach.tables.classic.best(CLASSIC.replay(jumps).position.bits) == best


def test_the_table_agrees_with_a_naive_search_on_small_positions(coach):
    small = [position for position in random_positions(100, seed=1) if len(position) <= 13]
    assert len(small) > 300
    for position in small:
        assert coach.tables.classic.best(position.bits) == naive.best(
            "english", frozenset(position.pegs)
        )


def test_a_positions_value_is_the_least_of_its_successors(coach):
    best = coach.tables.classic.best
    for position in random_positions(300, seed=2):
        following = (best(position.after(jump).bits) for jump in position.legal_jumps)
        assert best(position.bits) == min(following, default=len(position))


def test_the_whole_table_has_the_published_counts(entries):
    build.check(entries)
    by_best = np.bincount(entries.astype(np.uint8)).tolist()
    assert by_best[1:9] == known.POSITIONS_BY_BEST
    assert (sum(by_best), len(by_best) - 1) == (23_475_688, 26)
    assert CLASSIC_PATH.stat().st_size <= 12_000_000
    with pytest.raises(click.ClickException, match="not the published counts"):
        build.check(entries[1:])


def test_the_builder_walks_and_packs_as_the_table_was_made(pieces):
    levels = Walk(ENGLISH, fold=True).levels(CLASSIC.position)
    assert [len(next(levels).positions) for _ in range(9)] == known.POSITIONS_UP_TO_SYMMETRY
    assert lzma.decompress(build.pack_piece(entries_in(pieces[7], 7), 7)) == pieces[7]


def test_a_position_absent_from_the_table_is_searched_not_taken_as_lost(coach):
    start = Position.of(ENGLISH, ["c3", "d3"])
    assert coach.tables.classic.best(start.bits) is None
    assert coach.hint(Game.at(start)).outlook == (1, 1)


def flipped(data, random):
    data = bytearray(data)
    for at in random.sample(range(len(data)), 3000):
        data[at] ^= 1 << random.randrange(8)
    return data


@pytest.mark.parametrize(
    "spoil",
    [None, lambda data, _: b"", lambda data, _: data[:-5000], flipped],
    ids=["missing", "empty", "cut short", "bits flipped"],
)
def test_a_damaged_table_is_reported_and_never_gives_a_wrong_answer(spoil, tmp_path, caplog):
    path = tmp_path / "classic.table"
    if spoil:
        path.write_bytes(spoil(CLASSIC_PATH.read_bytes(), Random(3)))
    coach = Coach(Tables(classic=path), searches=1)
    for best, jumps in known.solved_positions()[:6]:
        outlook = coach.hint(CLASSIC.replay(jumps)).outlook
        assert outlook.at_least <= best <= outlook.best
    assert caplog.text.count("python -m app.coach.tables.build_classic") == 1
