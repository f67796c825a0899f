"""Practice: its refreshers, its answers and second tries, and the choice of its endings."""

import json

import pytest

from tests import known, naive
from tests.browser.player import CLASSIC_SAVE, PRACTICE
from tests.example_games import link_to
from tests.learn.examples import (
    LOST,
    TURNS,
    best_line,
    drawn_holes,
    ends_of,
    images_of,
    left_over,
    losing_jump,
    mistakes_in,
    noon_of,
    stretches_to_win,
    with_course,
)


def on_day(player, n):
    return player.set_time(noon_of(n))


def solve(player):
    assert player.play(*best_line(player.pegs, player.board)).status == "won"


def give_up(player):
    player.press("skip", "next")


def saved(board, jumps):
    game = {"board": board, "start": None, "jumps": jumps}
    return json.dumps({"version": 1, "game": game, "played": len(jumps), "replaced": None})


def test_a_round_goes_on_past_midnight_but_a_finished_one_gives_way_to_a_new_one(player):
    give_up(player.set_time("2027-01-05T23:59Z").visit("/practice"))
    assert player.set_time("2027-01-06T00:01Z").reload().results == ["missed", "open"]
    for _ in range(4):
        give_up(player)
    assert "Come back tomorrow" in player.reload().message
    assert player.visit("/practice").results == ["open"]


def method_from(pegs):
    """The rest of the method, turned so that it passes through these pegs."""
    for turn in TURNS:
        jumps = naive.turned(" ".join(known.METHOD_JUMPS), *turn).split()
        if naive.play("english", naive.start(), jumps[: 32 - len(pegs)]) == pegs:
            return jumps[32 - len(pegs) :]
    raise AssertionError(f"{pegs} is not on the method")


def test_a_plan_is_asked_from_the_start_then_from_the_middle_and_a_slip_brings_it_back(player):
    player = with_course(on_day(player, 0), "memory-2").visit("/practice")
    player.play(*method_from(naive.start()))
    assert "It comes back in 3 days." in player.message
    assert on_day(player, 2).visit("/practice").title.startswith("Ending")

    assert "Remember: 3, 3, 6, 6, 6, L, home." in on_day(player, 3).visit("/practice").message
    pegs = frozenset(player.pegs)
    assert 1 < len(pegs) < 32
    line = method_from(pegs)
    of_next_six = " ".join(line[:6])
    slip = next(jump for jump in naive.moves("english", pegs) if jump[:2] not in of_next_six)
    # The slip is taken back before the coach can say whether it lost.
    player.do(["pressHole", slip[:2]], ["pressHole", slip[3:]], ["press", "undo"])
    player.play(*line)
    assert "it comes back tomorrow." in player.message


def test_a_plan_from_any_lesson_comes_back(player):
    player = on_day(player, 0)
    link = link_to(known.BERGHOLT).removeprefix("/#")
    player.visit(f"/learn/plan#5/{link}").play(*known.BERGHOLT)
    assert "Play the plan that you learnt" in on_day(player, 1).visit("/practice").message
    player.play(*known.BERGHOLT)
    assert "It comes back in 3 days." in player.message


def watch_answer(player):
    """Step through the answer by Redo. Each jump must be legal, and have its arrow first."""
    pegs = player.pegs
    while player.status == "playing":
        pegs = naive.play("english", pegs, [player.hint_shown()])
        player.press("redo")
        assert player.pegs == pegs
    assert "That was the answer." in player.message
    return pegs


def an_ending(player):
    assert player.visit("/practice").title.startswith("Ending")
    player.play(losing_jump(start := player.pegs))
    return start, lambda end: len(end) == 1


def a_mistake(player):
    start, jump = mistakes_in(LOST)[-1]
    player.arrive_with({CLASSIC_SAVE: saved("english", LOST)}).visit("/practice").play(jump)
    return start, lambda end: len(end) == naive.best("english", start)


def a_package(player):
    assert "Play this Six" in with_course(player, "six-4").visit("/practice").message
    start, block = player.pegs, player.marked("block")
    return start, lambda end: end == start - block


def a_plan(player):
    assert "Play the plan" in with_course(player, "memory-2").visit("/practice").message
    return naive.start(), lambda end: end == {"d4"}


@pytest.mark.parametrize("begin", [an_ending, a_mistake, a_package, a_plan])
def test_give_up_shows_a_right_answer_from_the_start_and_again_after_a_reload(player, begin):
    player = on_day(player, 0)
    start, is_right = begin(player)
    player.press("skip")
    assert "Here is the answer." in player.message
    assert (player.pegs, player.results) == (start, ["missed"])
    before, first = player.stored(PRACTICE), player.hint_shown()
    player.press("redo")
    assert player.pegs == naive.play("english", start, [first])
    player.reload()
    assert "Here is the answer." in player.message
    assert (player.pegs, player.hint_shown()) == (start, first)
    assert is_right(watch_answer(player))
    player.press("next")
    assert (player.results[:2], player.stored(PRACTICE)) == (["missed", "open"], before)


def test_the_missed_exercises_can_be_tried_again_and_that_records_nothing(player):
    player = with_course(on_day(player, 0), "six-4")
    player.arrive_with({CLASSIC_SAVE: saved("english", LOST)}).visit("/practice")
    missed = []
    for is_missed in (True, True, True, False, False):
        if is_missed:
            missed.append(player.pegs)
            give_up(player)
        else:
            solve(player)
            player.press("next")
    before = player.stored(PRACTICE)
    # With the clock moved on, any try that was recorded would change its card's time.
    player.set_time("2027-01-05T13:00Z")
    player.press("try-missed")
    assert (player.pegs, player.results) == (missed[0], ["open"])
    assert not player.hint_shown()
    solve(player)
    player.press("next")
    player.reload()
    assert (player.pegs, player.title) == (missed[1], "Refresher")
    give_up(player)
    assert player.pegs == missed[2]
    solve(player)
    assert player.results == ["solved", "missed", "solved"]
    player.press("next")
    assert "This time you solved 2 of 3." in player.message
    player.press("try-missed")
    assert (player.pegs, player.results) == (missed[1], ["open"])
    assert player.stored(PRACTICE) == before


def pattern_of(pegs):
    """This is the same for two positions if one is the other turned, mirrored or shifted."""
    images = [sorted((ord(x), int(y)) for x, y in image) for image in images_of(pegs)]
    return min(tuple((x - cells[0][0], y - cells[0][1]) for x, y in cells) for cells in images)


def test_a_round_at_the_first_level_has_no_ending_twice(player):
    patterns = set()
    player.visit("/practice")
    for _ in range(5):
        assert player.title == "Ending, level 1"
        assert naive.best("english", frozenset(player.pegs)) == 1
        patterns.add(pattern_of(player.pegs))
        give_up(player)
    assert len(patterns) == 5


def test_a_refresher_takes_either_of_two_plans_that_were_learnt_for_its_start(player):
    player = with_course(on_day(player, 0), "memory-2")
    link = link_to(known.BERGHOLT).removeprefix("/#")
    player.visit(f"/learn/plan#5/{link}").play(*known.BERGHOLT)
    # The method is the more overdue, so each of the two is answered with the other.
    for day, jumps, waits in [(1, known.BERGHOLT, [3, 1]), (2, known.METHOD_JUMPS, [3, 3])]:
        assert "Play any plan that you learnt" in on_day(player, day).visit("/practice").message
        player.play(*jumps)
        assert "It comes back in 3 days." in player.message
        assert "a way of your own" not in player.message
        cards = {card["id"]: card["wait"] for card in player.stored(PRACTICE)["refreshers"]}
        assert [cards.pop("english:d4"), *cards.values()] == waits


def boards_of_endings(player, count):
    """Yield the board of each ending, and give it up when the next one is asked for."""
    player.visit("/practice")
    for n in range(1, count + 1):
        yield player.board
        give_up(player)
        if n % 5 == 0:
            player.press("again")


@pytest.mark.parametrize(("board", "jump"), [("french", "e1-c1"), ("triangle", "a3-a1")])
def test_a_player_of_another_board_gets_endings_on_it_too(player, board, jump):
    player.arrive_with({f"peg-solitaire:game:start:{board}:{jump[3:]}": saved(board, [jump])})
    assert next(each for each in boards_of_endings(player, 30) if each != "english") == board
    solve(player.reload())
    assert (len(player.pegs), player.results.count("solved")) == (1, 1)


def test_no_ending_is_on_a_board_that_was_only_opened_or_is_too_easy_for_the_level(player):
    lists = {name: [] for name in ("mistakes", "refreshers", "days", "games", "spares")}
    # Nine misses leave this player above the triangle's top level, which is 8.
    practice = {"version": 2, "level": 16, "misses": 9, **lists}
    player.arrive_with(
        {
            PRACTICE: json.dumps(practice),
            "peg-solitaire:game:start:french:c1": saved("french", []),
            "peg-solitaire:game:start:triangle:a1": saved("triangle", ["a3-a1"]),
        }
    )
    assert set(boards_of_endings(player, 10)) == {"english"}


def with_plan_to_finish(player):
    return with_course(on_day(player, 0), "your-start-2").visit("/practice")


def by_a_hint(player):
    player.press("hint")


def by_a_failed_check(player):
    pegs = left_over(player)
    jump = losing_jump(pegs)
    assert naive.best("english", naive.play("english", pegs, [jump])) > 1
    player.draw(jump.split("-"))
    assert (player.check_plan(), player.results[0]) == ("lost", "missed")
    player.press("undo")


@pytest.mark.parametrize("miss", [by_a_hint, by_a_failed_check])
def test_a_plan_to_finish_is_missed_but_not_by_a_check_that_finds_no_fault(player, miss):
    player = with_plan_to_finish(player)
    assert (player.check_plan(), player.results[0]) == ("fits", "open")
    miss(player)
    assert player.results == ["missed"]
    player.reload()
    player.draw(*stretches_to_win(left_over(player)))
    assert (player.check_plan(), player.results[0]) == ("won", "missed")
    assert "a second try. It comes back tomorrow." in player.message


def test_give_up_shows_the_rest_of_a_plan_to_finish_and_again_after_a_reload(player):
    player = with_plan_to_finish(player)
    given = drawn_holes(player)
    player.draw(losing_jump(left_over(player)).split("-"))
    player.press("skip")
    assert "Here is one answer." in player.message
    answer, pegs = drawn_holes(player), left_over(player)
    assert answer[: len(given)] == given
    assert pegs in ends_of(answer)
    # A plan may leave out its last jump.
    assert len(pegs) <= 2
    assert naive.best("english", pegs) == 1
    player.reload()
    assert "Here is one answer." in player.message
    assert (drawn_holes(player), player.check_plan()) == (answer, "won")
    player.press("next")
    assert player.results[:2] == ["missed", "open"]
