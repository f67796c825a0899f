"""The French table, its builder, and the games that it makes exact."""

import lzma
from itertools import islice
from random import Random

import click
import numpy as np
import pytest

from app import create_app
from app.coach import Coach, Tables
from app.coach.classes import class_of
from app.coach.search import budget
from app.coach.search.searcher import Searcher
from app.coach.tables import build_french, french
from app.coach.tables.archive_writer import pack_keys
from app.coach.tables.classic import CLASSIC_PATH
from app.rules import FRENCH, ONE_PEG, Game, Position
from tests import known, naive

HOLES = frozenset(naive.holes("french"))
LARGE_GAMES = [game for game in known.french_games() if len(game[1]) <= 11]


@pytest.fixture
def no_budget(monkeypatch):
    """Leave only the table and the proofs that may not give up."""
    monkeypatch.setattr(budget, "BUDGET", 0)


def game_of(empty, jumps):
    return {"board": "french", "start": sorted(HOLES - {empty}), "jumps": jumps}


def pasted(pegs):
    return {"board": "french", "start": sorted(pegs)}


def verdicts_in(analysis):
    return {after["jump"]: after["winnable"] for after in analysis["jumps"]}


def keys_in(coach, number):
    starts, tails, _ = coach.tables.french.archive.unpack(number)
    heads = np.arange(french.BUCKETS, dtype=np.uint64) + np.uint64(number * french.BUCKETS)
    return np.repeat(heads, np.diff(starts)) << np.uint64(16) | np.array(tails, np.uint64)


def test_the_table_has_the_known_number_of_positions_for_each_number_of_pegs(coach):
    keys = np.concatenate([keys_in(coach, number) for number in range(french.PIECES)])
    # A key leaves out four holes. They hold whichever pegs put the position in the starts' class.
    lacking = np.full(len(keys), class_of(FRENCH, FRENCH.usual_start), np.uint64)
    for n, hole in enumerate(french.KEY_HOLES):
        lacking ^= (keys >> np.uint64(n) & np.uint64(1)) * np.uint64(
            class_of(FRENCH, FRENCH.bit[hole])
        )
    pegs, fillings = np.bitwise_count(keys), [0]
    for hole in HOLES - set(french.KEY_HOLES):
        fillings += [bits | FRENCH.bit[hole] for bits in fillings]
    for bits in fillings:
        pegs[lacking == class_of(FRENCH, bits)] += bits.bit_count()
    counts = np.bincount(pegs)
    assert list(np.flatnonzero(counts)) == list(range(24, 37, 2))
    assert {n: counts[n] for n in known.FRENCH_REACHED} == known.FRENCH_REACHED


@pytest.mark.parametrize("part", range(4))
def test_every_jump_and_review_agrees_with_an_independent_solver(post, no_budget, part):
    games = known.french_games()[part::4]
    assert len(games) == 15
    for empty, jumps, keeps, mistake in games:
        pegs = naive.play("french", HOLES - {empty}, jumps)
        analysis = post("analysis", **game_of(empty, jumps))
        assert analysis["winnable"] is True
        assert verdicts_in(analysis) == {
            jump: jump in keeps for jump in naive.moves("french", pegs)
        }
        assert post("hint", **game_of(empty, jumps))["jump"] in keeps

        rest = naive.random_game("french", naive.play("french", pegs, [mistake]), Random(part))
        review = post("review", **game_of(empty, [*jumps, mistake, *rest]))
        assert review["winnable"] == [True] * (len(jumps) + 1) + [False] * (len(rest) + 1)
        assert review["mistake"] == len(jumps)


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("quarters", range(4))
def test_the_table_answers_however_the_board_is_turned(coach, quarters, mirrored):
    never_searching = Coach(coach.tables, searches=0)
    for empty, jumps, keeps, _ in LARGE_GAMES:
        empty, jumps, keeps = (
            naive.turned(" ".join(names), quarters, mirrored).split()
            for names in ([empty], jumps, keeps)
        )
        game = Game.at(Position.without(FRENCH, empty)).replay(jumps)
        after = never_searching.analysis(game).after
        assert {str(jump) for jump, outlook in after.items() if outlook == (1, 1)} == set(keeps)
        assert all(
            outlook.best >= outlook.at_least == 2
            for j, outlook in after.items()
            if str(j) not in keeps
        )


def test_random_games_from_every_hole_are_never_undecided(post, no_budget):
    for empty in FRENCH.distinct_holes:
        jumps = naive.random_game("french", HOLES - {empty}, Random(empty))
        winnable = post("review", **game_of(empty, jumps))["winnable"]
        assert None not in winnable
        assert winnable[0] == (empty in known.FRENCH_WINNABLE)
        for played in (11, 12, 13, 15):
            analysis = post("analysis", **game_of(empty, jumps[:played]))
            assert analysis["winnable"] == winnable[played] == any(verdicts_in(analysis).values())
            assert None not in verdicts_in(analysis).values()


def test_hints_alone_win_from_any_position_that_keeps_the_win(coach, no_budget):
    for empty, jumps, _, _ in LARGE_GAMES[:6]:
        game = Game.at(Position.without(FRENCH, [empty])).replay(jumps)
        while line := coach.hint(game).line:
            game = game.play(str(line[0]))
        assert len(naive.play("french", HOLES - {empty}, map(str, game.jumps))) == 1


def test_a_pasted_position_from_a_real_game_gets_the_tables_verdicts(post, no_budget):
    for empty, jumps, keeps, mistake in LARGE_GAMES:
        pegs = naive.play("french", HOLES - {empty}, jumps)
        expected = {jump: jump in keeps for jump in naive.moves("french", pegs)}
        assert verdicts_in(post("analysis", **pasted(pegs))) == expected
        lost = pasted(naive.play("french", pegs, [mistake]))
        assert post("hint", **lost)["winnable"] is False
        finishes = post("finishes", **lost)["finishes"]
        assert [finish["winnable"] for finish in finishes] == [False] * 4


def test_the_line_from_a_pasted_position_goes_on_where_the_table_ends(post):
    empty, jumps, _, _ = next(game for game in LARGE_GAMES if len(game[1]) == 11)
    pegs = naive.play("french", HOLES - {empty}, jumps)
    for route, field in [("second-chance", "solution"), ("shortest", "jumps")]:
        assert len(naive.play("french", pegs, post(route, **pasted(pegs))[field])) == 1
    first = post("hint", **pasted(pegs))["jump"]
    line = post("hint", **pasted(pegs), jumps=[first])["line"]
    assert len(naive.play("french", pegs, [first, *line])) == 1


def test_a_winnable_position_that_no_start_reaches_is_never_called_lost(post, coach, no_budget):
    random, absent = Random(0), 0
    for _ in range(30):
        last = random.choice(["e1", "b4", "e4", "a3", "d3"])
        pegs = naive.played_backwards("french", frozenset([last]), random, random.randint(22, 27))
        position = Position.of(FRENCH, pegs)
        wins = coach.tables.french.wins(position)
        absent += bool(wins) and wins(position.bits) is False
        assert post("hint", **pasted(pegs))["winnable"] is not False
        assert post("hint", **pasted(pegs), goal=[last])["winnable"] is not False
    assert absent > 10


def test_what_the_table_calls_lost_just_below_its_last_level_is_lost(coach):
    called_lost = 0
    for empty, jumps, keeps, _ in (game for game in LARGE_GAMES if len(game[1]) == 11):
        position = Game.at(Position.without(FRENCH, [empty])).replay([*jumps, min(keeps)]).position
        wins = coach.tables.french.wins(position)
        lost = [jump for jump in position.legal_jumps if wins(position.bits ^ jump.flips) is False]
        if lost:
            proof = Searcher(ONE_PEG, proved_pegs=24).prove(position, lost)
            assert not any(proof(position.bits ^ jump.flips) for jump in lost)
        called_lost += len(lost)
    assert called_lost > 10


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-2000:2] + data[-2000:],
        lambda _: CLASSIC_PATH.read_bytes(),
    ],
    ids=["empty", "garbled", "another table"],
)
def test_a_damaged_table_gives_a_notice_and_honest_bounds(damage, tmp_path, caplog, no_budget):
    path, app = tmp_path / "french.table", create_app()
    path.write_bytes(damage(french.FRENCH_PATH.read_bytes()))
    app.extensions["coach"] = Coach(Tables(french=path), searches=1)
    for empty, jumps, keeps, _ in LARGE_GAMES[:2]:
        analysis = app.test_client().post("/api/analysis", json=game_of(empty, jumps)).json
        assert "missing or damaged" in analysis["notice"]
        assert all(said in (jump in keeps, None) for jump, said in verdicts_in(analysis).items())
    assert caplog.text.count("python -m app.coach.tables.build_french") == 1


def test_the_builder_finds_the_known_counts_and_packs_as_shipped(coach):
    """The table stands in for the array of all winnable positions, which takes minutes to fill."""
    wins = coach.tables.french.wins(Position.usual(FRENCH))
    levels = build_french.levels(lambda some: np.array(list(map(wins, some.tolist())), np.bool_))
    sizes = dict(zip(range(36, 29, -1), map(len, islice(levels, 7)), strict=True))
    assert [sizes[32], sizes[30]] == [known.FRENCH_REACHED[32], known.FRENCH_REACHED[30]]
    starts, tails, _ = coach.tables.french.archive.unpack(0)
    packed = pack_keys(keys_in(coach, 0), 0, french.BUCKETS)
    assert lzma.decompress(packed) == starts.tobytes() + tails.tobytes()


def test_the_builder_refuses_other_counts():
    with pytest.raises(click.ClickException, match="not the known counts"):
        build_french.keys_of_table(lambda positions: np.arange(len(positions)) < 1)
