"""Hints, solutions, analyses and reviews of games that one peg anywhere wins."""

from random import Random

import pytest

from app.coach.search import budget
from app.rules import BOARDS, ENGLISH, FRENCH, TRIANGLE, Game, Position
from tests import known, naive
from tests.example_games import solution_of

CLASSIC = Game.on(ENGLISH)


def follow_hints(coach, game):
    while line := coach.hint(game).line:
        game = game.play(str(line[0]))
    return game.position.pegs


def pegs_after(game, line):
    end = naive.play(game.board.id, game.position.pegs, map(str, line))
    assert not naive.moves(game.board.id, end)
    return len(end)


def test_hints_keep_the_best_and_win_in_the_centre(coach):
    for best, jumps in known.solved_positions():
        game = CLASSIC.replay(jumps)
        assert coach.hint(game).outlook == (best, best)
        end = follow_hints(coach, game)
        assert len(end) == best
        assert best > 1 or end == ["d4"] or not game.legal_jumps


def test_the_last_hint_prefers_the_centre_to_the_same_peg(coach):
    assert str(coach.hint(CLASSIC.replay(known.BERGHOLT[:-1])).line[0]) == "d2-d4"


def test_a_hint_prefers_the_same_peg_then_the_most_room_for_error(coach):
    def keeping(pegs, best):
        legal = naive.moves("english", pegs)
        return {jump: then for jump, then in legal.items() if naive.best("english", then) == best}

    def room(pegs, best):
        return len(keeping(pegs, best)) / max(1, len(naive.moves("english", pegs)))

    random, chains, choices = Random(4), 0, 0
    for _ in range(150):
        jumps = naive.random_game("english", naive.start(), random, length=21)
        pegs = naive.play("english", naive.start(), jumps)
        best = naive.best("english", pegs)
        if good := keeping(pegs, best):
            same_peg = [jump for jump in good if jump[:2] == jumps[-1][3:]]
            rooms = {jump: room(good[jump], best) for jump in same_peg or good}
            assert rooms.get(str(coach.hint(CLASSIC.replay(jumps)).line[0])) == max(rooms.values())
            chains += 0 < len(same_peg) < len(good)
            choices += len(set(rooms.values())) > 1
    assert min(chains, choices) > 10


@pytest.mark.parametrize(("board", "empty"), [(FRENCH, ["d4"]), (ENGLISH, ["d1", "d2", "d3"])])
def test_a_start_of_the_wrong_class_is_proved_to_leave_two(coach, board, empty):
    game = Game.at(Position.without(board, empty))
    outlook, line = solution_of(coach, game)
    assert (outlook, pegs_after(game, line)) == ((2, 2), 2)


@pytest.mark.parametrize("id", BOARDS)
def test_small_positions_agree_with_a_naive_search(coach, id):
    random, board = Random(id), BOARDS[id]
    middle = sorted(board.holes, key=lambda hole: abs(board.points[hole]))[:21]
    for _ in range(12):
        pegs = frozenset(random.sample(middle, random.randint(1, 10)))
        game = Game.at(Position.of(board, pegs))
        (outlook, line), after = coach.analysis(game)
        assert outlook == (naive.best(id, pegs),) * 2
        assert (
            pegs_after(game, line)
            == pegs_after(game, solution_of(coach, game).line)
            == outlook.best
        )
        expected = {jump: (naive.best(id, p),) * 2 for jump, p in naive.moves(id, pegs).items()}
        assert {str(jump): then for jump, then in after.items()} == expected


def test_sixteen_pegs_are_exact_even_with_no_budget(coach, monkeypatch):
    monkeypatch.setattr(budget, "BUDGET", 0)
    tangle = Position.from_picture(FRENCH, "... .XX.. ..XXXX. .XX.XX. .XXXX.. ..XX. ...")
    assert all(outlook.exact for outlook in coach.analysis(Game.at(tangle)).after.values())


@pytest.mark.slow
def test_searches_never_contradict_the_independent_solver(coach, monkeypatch):
    without_budget, with_budget = [
        proved_with(allowed, coach, monkeypatch) for allowed in (0, budget.BUDGET)
    ]
    assert without_budget < with_budget


def proved_with(allowed, coach, monkeypatch):
    """Check every bound that the search gives without tables, and return the positions proved."""
    monkeypatch.setattr(budget, "BUDGET", allowed)
    true_best = coach.tables.classic.best
    for table in (coach.tables.classic, coach.tables.finishes):
        monkeypatch.setattr(table.archive, "damaged", True)
    proved = set()
    for best, jumps in known.solved_positions()[:8]:
        game = CLASSIC.replay(jumps)
        (outlook, line), after = coach.analysis(game)
        assert outlook.at_least <= best <= outlook.best == pegs_after(game, line)
        assert outlook.best == min((then.best for then in after.values()), default=best)
        for jump, then in after.items():
            assert then.at_least <= true_best(game.position.after(jump).bits) <= then.best
        review = coach.review(game)
        truth = [true_best(position.bits) for position in game.history]
        assert all(o.at_least <= b <= o.best for o, b in zip(review.outlooks, truth, strict=True))
        assert review.mistake is None or truth[review.mistake] < truth[review.mistake + 1]
        if outlook.exact:
            proved.add(game.position)
    return proved


def test_a_review_on_the_triangle_agrees_with_a_naive_search(coach):
    random = Random(5)
    for _ in range(20):
        jumps = naive.random_game("triangle", naive.start("triangle"), random)
        game = Game.on(TRIANGLE).replay(jumps)
        truth = [naive.best("triangle", frozenset(position.pegs)) for position in game.history]
        review = coach.review(game)
        assert review.outlooks == [(best, best) for best in truth]
        assert review.mistake == (truth.count(1) - 1 if truth[-1] > 1 else None)


def test_a_start_is_called_winnable_only_if_a_win_is_known(client):
    (diamond,) = (
        board for board in client.get("/api/boards").json["boards"] if board["id"] == "diamond"
    )
    assert diamond["winnable_starts"] == ["d2", "e3"]
    assert not {"e1", "e4"} & set(diamond["lost_starts"])


@pytest.mark.slow
def test_every_lost_start_can_be_played_down_to_two_pegs(client):
    # The page relies on this when it says that two pegs is perfect.
    boards = client.get("/api/boards").json["boards"]
    starts = [(board["id"], hole) for board in boards for hole in board["lost_starts"]]
    assert ("french", "d4") in starts
    for board, hole in starts:
        start = set(naive.holes(board)) - {hole}
        reply = client.post("/api/solution", json={"board": board, "start": list(start)}).json
        assert len(naive.play(board, start, reply["jumps"])) == 2, (board, hole)
