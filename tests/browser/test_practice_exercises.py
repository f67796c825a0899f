"""Practice's answers and second tries, the choice of its endings, and its plans to finish."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests import known, naive, naive_plans
from tests.browser.player import PRACTICE, SMALLEST
from tests.browser.test_practice import (
    LOST,
    best_line,
    check_fit,
    give_up,
    images_of,
    lose_a_game,
    losing_jump,
    mistakes_in,
    on_day,
    results,
    solve,
    title,
    with_course,
)
from tests.example_games import link_to

HOLES = frozenset(naive.holes("english"))
SEED_RANDOM = """let seed = 19;
Math.random = () => (seed = seed * 48271 % 2147483647) / 2147483647;"""


def recorded(player):
    """All that Practice has stored, except the endings that it makes in the background."""
    return player.stored(PRACTICE) | {"spares": None}


def watch_answer(player):
    """Step through the answer by Redo. Each jump must be legal, and have its arrow first."""
    pegs = player.pegs
    while player.status == "playing":
        pegs = naive.play("english", pegs, [player.hint_shown()])
        player.press_at_once("redo")
        assert player.pegs == pegs
    player.wait_for_message("That was the answer.")
    return pegs


def an_ending(player):
    assert title(player.visit("/practice")).startswith("Ending")
    player.play(losing_jump(start := player.pegs))
    return start, lambda end: len(end) == 1


def a_mistake(player):
    lose_a_game(player.visit())
    start, jump = mistakes_in(LOST)[-1]
    player.visit("/practice").play(jump)
    return start, lambda end: len(end) == naive.best("english", start)


def a_package(player):
    with_course(player, "six-4").visit("/practice").wait_for_message("Play this Six")
    start, block = player.pegs, player.marked("block")
    return start, lambda end: end == start - block


def a_plan(player):
    with_course(player, "memory-2").visit("/practice").wait_for_message("Play the plan")
    return naive.start(), lambda end: end == {"d4"}


@pytest.mark.parametrize("begin", [an_ending, a_mistake, a_package, a_plan])
def test_give_up_shows_a_right_answer_from_the_start_and_again_after_a_reload(new_player, begin):
    player = on_day(new_player(), 0)
    start, is_right = begin(player)
    player.press("skip")
    player.wait_for_message("Here is the answer.")
    assert (player.pegs, results(player)) == (start, ["missed", *["later"] * 4])
    before, first = recorded(player), player.hint_shown()
    player.press("redo")
    assert player.pegs == naive.play("english", start, [first])
    player.reload()
    player.wait_for_message("Here is the answer.")
    assert (player.pegs, player.hint_shown()) == (start, first)
    assert is_right(watch_answer(player))
    player.press("next")
    assert (results(player)[:2], recorded(player)) == (["missed", "open"], before)


def test_the_missed_exercises_can_be_tried_again_and_that_records_nothing(new_player):
    player = with_course(on_day(new_player(), 0), "six-4")
    lose_a_game(player)
    player.visit("/practice")
    missed = []
    for is_missed in (True, True, True, False, False):
        if is_missed:
            missed.append(player.pegs)
            give_up(player)
        else:
            solve(player)
            player.press_at_once("next")
    before = recorded(player)
    # With the clock moved on, any try that was recorded would change its card's time.
    player.page.clock.set_fixed_time("2027-01-05T13:00Z")
    player.click_button("Try the missed ones again")
    assert (player.pegs, results(player)) == (missed[0], ["open", "later", "later"])
    expect(player.page.locator("[data-hint]")).to_have_count(0)
    solve(player)
    player.press("next")
    player.reload()
    assert (player.pegs, title(player)) == (missed[1], "Refresher")
    give_up(player)
    assert player.pegs == missed[2]
    solve(player)
    assert results(player) == ["solved", "missed", "solved"]
    player.press("next")
    player.wait_for_message("This time you solved 2 of 3.")
    player.click_button("Try the missed one again")
    assert (player.pegs, results(player)) == (missed[1], ["open"])
    assert recorded(player) == before


def test_a_lost_game_with_no_late_mistake_gives_its_second_chance(player):
    jumps = naive.random_game("english", naive.start(), Random(53))
    assert mistakes_in(jumps) == []
    lose_a_game(player, jumps)
    player.take_second_chance()
    chance = player.pegs
    player.visit("/practice").wait_for_message("the second chance of a game that you lost.")
    assert (player.pegs, len(player.stored(PRACTICE)["mistakes"])) == (chance, 1)
    solve(player)
    assert (len(player.pegs), results(player)[0]) == (1, "solved")


def pattern_of(pegs):
    """This is the same for two positions if one is the other turned, mirrored or shifted."""
    images = [sorted((ord(x), int(y)) for x, y in image) for image in images_of(pegs)]
    return min(tuple((x - cells[0][0], y - cells[0][1]) for x, y in cells) for cells in images)


def test_a_round_at_the_first_level_has_no_ending_twice(new_player):
    player, patterns = new_player().visit("/practice"), set()
    for _ in range(5):
        assert title(player) == "Ending, level 1"
        assert naive.best("english", frozenset(player.pegs)) == 1
        patterns.add(pattern_of(player.pegs))
        give_up(player)
    assert len(patterns) == 5


def test_a_refresher_takes_either_of_two_plans_that_were_learnt_for_its_start(new_player):
    player = with_course(on_day(new_player(), 0), "memory-2")
    link = link_to(known.BERGHOLT).removeprefix("/#")
    player.visit(f"/learn/plan#5/{link}").play_at_once(known.BERGHOLT)
    # The method is the more overdue, so each of the two is answered with the other.
    for day, jumps, waits in [(1, known.BERGHOLT, [3, 1]), (2, known.METHOD_JUMPS, [3, 3])]:
        on_day(player, day).visit("/practice").wait_for_message("Play any plan that you learnt")
        player.play_at_once(jumps)
        player.wait_for_message("It comes back in 3 days.")
        expect(player.message).not_to_contain_text("a way of your own")
        cards = {card["id"]: card["wait"] for card in player.stored(PRACTICE)["refreshers"]}
        assert [cards.pop("english:d4"), *cards.values()] == waits


def boards_of_endings(player, count):
    """Yield the board of each ending, and give it up when the next one is asked for."""
    player.visit("/practice")
    for n in range(1, count + 1):
        holes = player.marked("hole")
        yield next(board for board in naive.BOARDS if set(naive.holes(board)) == holes)
        give_up(player)
        if n % 5 == 0:
            player.press_at_once("again")


@pytest.mark.parametrize(("board", "jump"), [("french", "e1-c1"), ("triangle", "a3-a1")])
def test_a_player_of_another_board_gets_endings_on_it_too(player, board, jump):
    player.pick(f"start:{board}")
    player.play(jump)
    assert next(each for each in boards_of_endings(player, 30) if each != "english") == board
    player.reload()
    player.play_at_once(best_line(player.pegs, board))
    assert (player.status, len(player.pegs), results(player).count("solved")) == ("won", 1, 1)


def test_no_ending_is_on_a_board_that_was_only_opened_or_is_too_easy_for_the_level(new_player):
    lists = {name: [] for name in ("mistakes", "refreshers", "days", "games", "spares")}
    # Nine misses leave this player above the triangle's top level, which is 8.
    practice = {"version": 2, "level": 16, "misses": 9, **lists}
    player = new_player().arrive_with({PRACTICE: json.dumps(practice)})
    player.pick("start:french")
    player.pick("start:triangle")
    player.play("a3-a1")
    assert set(boards_of_endings(player, 10)) == {"english"}


def stretches_from(pegs):
    """The holes of each block or single jump that can be played, and the pegs that it leaves."""
    return {
        tuple(step.split("-") if isinstance(step, str) else sorted(step)): after
        for step, after in naive_plans.steps_from("english", pegs).items()
    }


def stretches_to_win(pegs):
    for holes, after in stretches_from(pegs).items():
        if naive.best("english", after) == 1:
            return [holes, *stretches_to_win(after)]
    return []


def drawn(player):
    """The holes of each stretch in the list under the board, as `stretches_from` gives them."""
    return [tuple(holes if len(holes) == 2 else sorted(holes)) for holes in player.stretches]


def ends_of(stretches):
    """The pegs that these stretches leave, from each start that they can be played from."""
    ends = [HOLES - {hole} for hole in HOLES]
    for holes in stretches:
        ends = [after for pegs in ends if (after := stretches_from(pegs).get(holes))]
    return ends


def left_over(player):
    return frozenset(player.pegs - player.marked("faded"))


def with_plan_to_finish(player):
    player.page.add_init_script(SEED_RANDOM)
    with_course(on_day(player, 0), "your-start-2").visit("/practice")
    return player


def test_a_win_from_ones_own_start_earns_a_plan_to_finish_which_lasts_through_a_reload(new_player):
    *jumps, last = known.METHOD_JUMPS
    player = on_day(new_player(), 0)
    player.visit(f"/learn/your-start#2.{''.join(jumps).replace('-', '')}").play(last)
    assert title(player.visit("/practice")).startswith("Ending")

    assert title(on_day(player, 1).visit("/practice")) == "Finish this plan"
    given, pegs = drawn(player), left_over(player)
    assert pegs in ends_of(given)
    first, *rest = stretches_to_win(pegs)
    player.draw(first)
    player.reload()
    assert (drawn(player), results(player)[0]) == ([*given, first], "open")
    player.check_accessibility()
    player.draw(*rest)
    assert (player.check_plan(), results(player)[0]) == ("won", "solved")
    player.wait_for_message("It comes back in 3 days.")
    player.press("next")
    assert (title(player), drawn(player)) == ("Ending, level 1", [])
    solve(player)


def by_a_hint(player):
    player.press("hint")


def by_a_failed_check(player):
    pegs = left_over(player)
    jump = losing_jump(pegs)
    assert naive.best("english", naive.play("english", pegs, [jump])) > 1
    player.draw(jump.split("-"))
    assert (player.check_plan(), results(player)[0]) == ("lost", "missed")
    player.press("undo")


@pytest.mark.parametrize("miss", [by_a_hint, by_a_failed_check])
def test_a_plan_to_finish_is_missed_but_not_by_a_check_that_finds_no_fault(new_player, miss):
    player = with_plan_to_finish(new_player())
    assert (player.check_plan(), results(player)[0]) == ("fits", "open")
    miss(player)
    player.until(lambda: results(player)[0] == "missed")
    player.reload()
    player.draw(*stretches_to_win(left_over(player)))
    assert (player.check_plan(), results(player)[0]) == ("won", "missed")
    player.wait_for_message("a second try. It comes back tomorrow.")


def test_give_up_shows_the_rest_of_a_plan_to_finish_and_again_after_a_reload(new_player):
    player = with_plan_to_finish(new_player(SMALLEST))
    check_fit(player)
    given = drawn(player)
    player.draw(losing_jump(left_over(player)).split("-"))
    player.press("skip")
    player.wait_for_message("Here is one answer.")
    check_fit(player)
    answer, pegs = drawn(player), left_over(player)
    assert answer[: len(given)] == given
    assert pegs in ends_of(answer)
    # A plan may leave out its last jump.
    assert len(pegs) <= 2
    assert naive.best("english", pegs) == 1
    player.reload()
    player.wait_for_message("Here is one answer.")
    assert (drawn(player), player.check_plan()) == (answer, "won")
    player.press("next")
    assert results(player)[:2] == ["missed", "open"]
