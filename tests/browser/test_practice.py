"""Practice: its rounds, and the mistakes, refreshers and endings that they are made of."""

import json
from itertools import count
from random import Random

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.browser.player import (
    BLOCK_STORAGE,
    CLASSIC_SAVE,
    COURSE,
    PHONE,
    PRACTICE,
    SMALLEST,
    stored_sample,
)
from tests.learn.examples import (
    LOST,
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
    player.page.clock.set_fixed_time(noon_of(n))
    return player


def title(player):
    return player.page.inner_text("#exercise")


def results(player):
    return player.page.locator("#results li").evaluate_all("all => all.map((li) => li.className)")


def solve(player):
    player.play_at_once(best_line(player.pegs))
    assert player.status == "won"


def give_up(player):
    """Give up the open exercise, and go on from its answer."""
    player.press_at_once("skip")
    player.press_at_once("next")


def lose_a_game(player, jumps=LOST):
    player.play_at_once(jumps)
    player.until(lambda: PRACTICE in player.storage and player.stored(PRACTICE)["games"])


def practice_status(player):
    player.page.goto(f"{player.url}/learn")
    return player.page.locator("#practice small")


def test_a_newcomer_goes_from_learn_through_five_endings_to_a_summary(new_player):
    player = new_player(PHONE)
    player.page.goto(f"{player.url}/learn")
    player.page.get_by_role("link", name="Practice Five short exercises").click()
    player.wait_for_message("Jump a peg over another")
    levels = []
    for _ in range(5):
        levels.append(int(title(player).removeprefix("Ending, level ")))
        assert naive.best("english", frozenset(player.pegs)) == 1
        solve(player)
        player.press("next")
    assert levels == sorted(set(levels))
    player.wait_for_message("You solved 5 exercises of 5 at the first try. Your level rose from 1")
    player.wait_for_message("Come back tomorrow")
    expect(player.page.locator("#summary")).to_be_focused()
    player.reload()
    player.wait_for_message("You solved 5 exercises")
    player.press("again")
    assert results(player) == ["open", *["later"] * 4]
    assert int(title(player).split()[-1]) > levels[-1]
    assert player.solved == []


def test_a_miss_lowers_the_level_once_and_a_reload_neither_hides_it_nor_loses_the_place(player):
    player.visit("/practice")
    for _ in range(3):
        solve(player)
        player.press("next")
    level, start = player.stored(PRACTICE)["level"], player.pegs
    player.play(losing_jump(start))
    player.wait_for_message("dead end")
    player.until(lambda: results(player)[3] == "missed")
    lowered, pegs = player.stored(PRACTICE)["level"], player.pegs
    assert lowered < level
    player.switch_language("fr")
    player.wait_for_message("impasse")
    assert player.pegs == pegs
    player.press("undo")
    assert player.pegs == start
    solve(player)
    player.wait_for_message("un second essai")
    assert results(player) == ["solved"] * 3 + ["missed", "later"]
    assert player.stored(PRACTICE)["level"] == lowered


@pytest.mark.parametrize("action", ["hint", "skip"])
def test_help_and_giving_up_count_as_one_miss_even_if_the_key_is_held(player, action):
    player.visit("/practice").button(action).focus()
    for _ in range(3):
        player.page.keyboard.down("Enter")
    player.until(lambda: results(player)[0] == "missed")
    assert results(player).count("missed") == 1


def test_gathering_finds_every_mistake_and_is_no_help_and_changes_no_save(new_player):
    player = new_player().visit()
    held = player.hold_back("**/api/review*")
    player.play_at_once(LOST)
    player.until(lambda: held)
    before, markup = player.storage, player.page.inner_html("#game")
    held[0].continue_()
    player.until(lambda: PRACTICE in player.storage)
    assert {key: text for key, text in player.storage.items() if key != PRACTICE} == before
    assert player.page.inner_html("#game") == markup
    assert player.stored()["unaided"] is True
    found = [(card["jump"], card["target"]) for card in player.stored(PRACTICE)["mistakes"]]
    assert found == [(jump, naive.best("english", pegs)) for pegs, jump in mistakes_in(LOST)] != []
    player.visit("/practice")
    solve(player)
    assert player.storage[CLASSIC_SAVE] == before[CLASSIC_SAVE]


def test_a_mistake_comes_first_as_it_stood_with_its_reason_and_next_day_turned(new_player):
    player = on_day(new_player(PHONE), 0).visit()
    lose_a_game(player)
    player.press("more")
    player.page.get_by_role("link", name="Practise my mistakes").tap()
    pegs, jump = mistakes_in(LOST)[-1]
    player.wait_for_pegs(pegs)
    player.wait_for_message(f"you played {jump.replace('-', ' to ')} here")
    player.wait_for_message(f"Finish with {naive.best('english', pegs)} pegs")
    player.play(jump)
    player.wait_for_message("you can no longer finish with")
    player.wait_for_message("Whatever you do now")
    ends = naive.endings("english", frozenset(player.pegs))
    assert all(end & player.marked("stranded") for end in ends)
    assert "Whatever you do now" in " ".join(player.heard())
    player.check_accessibility()
    player.press("undo")
    first, *rest = best_line(pegs, last=True)
    player.play(first)
    expect(player.message).not_to_contain_text("you played")
    player.play_at_once(rest)
    player.wait_for_message("It comes back tomorrow.")
    player.press("next")
    player.wait_for_pegs(mistakes_in(LOST)[-2][0])
    solve(player)

    on_day(player, 1).visit("/practice")
    assert player.pegs in images_of(pegs)
    assert player.pegs != pegs
    solve(player)
    player.wait_for_message("It comes back in 3 days.")


def test_a_game_that_is_restarted_before_its_end_gives_its_mistakes_but_not_until_then(player):
    pegs, _ = mistakes_in(LOST)[0]
    player.play_at_once(LOST[: 33 - len(pegs)])
    assert title(player.visit("/practice")).startswith("Ending")
    player.visit().press("restart")
    player.until(lambda: player.stored(PRACTICE)["mistakes"])
    assert player.visit("/practice").pegs == pegs


def test_two_games_that_end_alike_each_give_their_mistakes(player):
    end, random = naive.play("english", naive.start(), LOST), Random(0)
    middle = naive.play("english", naive.start(), LOST[:16])
    games = (LOST[:16] + naive.random_game("english", middle, random) for _ in count())
    other = next(
        jumps
        for jumps in games
        if naive.play("english", naive.start(), jumps) == end
        and mistakes_in(jumps) != mistakes_in(LOST)
    )
    lose_a_game(player)
    player.press("restart")
    player.play_at_once(other)
    positions = {pegs for pegs, _ in mistakes_in(LOST) + mistakes_in(other)}
    assert len(positions) > len(mistakes_in(LOST))
    player.until(lambda: len(player.stored(PRACTICE)["mistakes"]) == len(positions))


def test_a_game_that_was_lost_before_there_was_practice_gives_its_mistakes(new_player):
    jumps = naive.random_game("triangle", naive.start("triangle"), Random(1))
    game = {"board": "triangle", "start": None, "jumps": jumps}
    save = {"version": 1, "game": game, "played": len(jumps), "replaced": None}
    player = new_player().arrive_with({"peg-solitaire:game:start:triangle:a1": json.dumps(save)})
    pegs, _ = mistakes_in(jumps, "triangle")[-1]
    assert player.visit("/practice").pegs == pegs
    player.play_at_once(best_line(pegs, "triangle"))
    assert results(player)[0] == "solved"


def test_a_package_that_is_learnt_comes_back_after_a_day(new_player):
    player = on_day(new_player(), 0).visit("/learn/six#4")
    player.play_at_once(known.jumps_of("e1-e3 c1-e1 c2-e2 f3-d3 e1-e3 d3-f3"))
    expect(practice_status(player)).not_to_contain_text("due")
    assert title(player.visit("/practice")).startswith("Ending")

    expect(practice_status(on_day(player, 1))).to_have_text("Exercises are waiting")
    player.visit("/practice").wait_for_message("Play this Six")
    block = player.marked("block")
    goal = frozenset(player.pegs - block)
    assert len(block) == 6
    while player.status != "won":
        legal = naive.moves("english", frozenset(player.pegs))
        player.play(next(j for j in legal if naive.can_reach("english", legal[j], goal)))
    assert results(player)[0] == "solved"


def test_a_slip_in_a_lost_game_brings_its_refreshers_back_by_tomorrow(new_player):
    player = with_course(on_day(new_player(), 0), "memory-2", "three-4").visit("/practice")
    player.page.evaluate(
        """(key) => localStorage[key] = localStorage[key]
            .replaceAll('"time":1,"wait":1', `"time":${Date.now()},"wait":35`)""",
        PRACTICE,
    )
    slipped = [*known.METHOD_JUMPS[:12], "c7-c5", "e7-c7"]
    rest = naive.random_game("english", naive.play("english", naive.start(), slipped), Random(0))
    lose_a_game(player.visit(), slipped + rest)

    def waits():
        return {card["id"]: card["wait"] for card in player.stored(PRACTICE)["refreshers"]}

    player.until(lambda: waits() == {"english:d4": 1, "three": 35})


@pytest.mark.parametrize("days", [-400, 400])
def test_with_the_clock_far_off_the_round_is_normal_and_nothing_is_lost(new_player, days):
    sample = stored_sample("practice-1.json")
    player = on_day(new_player(), days).arrive_with(sample).visit("/practice")
    titles = []
    for _ in range(5):
        titles.append(title(player).split(",")[0])
        give_up(player)
    assert titles == ["From your game", "Refresher", "Ending", "From your game", "Refresher"]
    player.wait_for_message("Come back tomorrow")
    expect(practice_status(player)).to_have_text("Level 1")
    for name in ("mistakes", "refreshers"):
        before, after = json.loads(sample[PRACTICE])[name], player.stored(PRACTICE)[name]
        assert {card["id"] for card in after} == {card["id"] for card in before}
    assert title(on_day(player, 1).visit("/practice")) == "From your game"


def test_a_backup_takes_practice_to_another_browser(new_player):
    first = new_player().arrive_with(stored_sample("practice-1.json"))
    first.open_view("progress")
    first.click_button("Copy as text")
    second = new_player().visit()
    lose_a_game(second, naive.random_game("english", naive.start(), Random(4)))
    own = second.stored(PRACTICE)["mistakes"]
    second.open_view("progress")
    second.page.fill("#restore-text", first.page.input_value("#backup-text"))
    preview = second.page.locator("#restore-status")
    expect(preview).to_contain_text("4 exercises of Practice")
    expect(preview).to_contain_text("level 2 in Practice")
    second.press("restore")
    assert own
    assert len(second.stored(PRACTICE)["mistakes"]) == len(own) + 2


def test_practice_is_reset_only_after_a_question(new_player):
    player = with_course(new_player(), "six-4")
    lose_a_game(player)
    save = player.storage[CLASSIC_SAVE]
    player.visit("/practice").press("more", "ask-to-reset")
    player.check_accessibility()
    player.page.keyboard.press("Enter")
    assert player.stored(PRACTICE)["mistakes"]
    assert title(player) == "From your game"
    player.press("more", "ask-to-reset", "reset")
    assert title(player) == "Ending, level 1"
    player.visit().visit("/practice")
    assert player.stored(PRACTICE)["mistakes"] == []
    assert player.stored(COURSE)["done"] == ["six-4"]
    assert player.storage[CLASSIC_SAVE] == save


def test_offline_a_mistake_is_gathered_and_explained_and_a_round_is_played(new_player, proxy):
    player = new_player(url=proxy.url, service_workers="allow").visit().store_copy()
    player.expects_failed_requests = True
    proxy.stop()
    lose_a_game(player.visit())
    pegs, jump = mistakes_in(LOST)[-1]
    assert player.visit("/practice").pegs == pegs
    player.play(jump)
    player.wait_for_message("Whatever you do now")
    player.press("undo")
    for _ in range(5):
        solve(player)
        player.press("next")
    player.wait_for_message("You solved 4 exercises of 5")
    player.until(lambda: player.stored(PRACTICE)["spares"])


def test_with_storage_blocked_a_round_can_be_played_and_the_page_says_so(new_player):
    player = new_player()
    player.page.add_init_script(BLOCK_STORAGE)
    solve(player.visit("/practice"))
    player.press("next")
    assert title(player) == "Ending, level 2"
    expect(player.page.locator("#saved")).to_contain_text("not being saved")


def test_a_round_is_played_and_heard_with_the_keyboard_alone(player):
    keys = player.visit("/practice").page.keyboard
    for n in range(1, 6):
        assert f"Exercise {n} of 5" in " ".join(player.heard())
        keys.press("t")
        for jump in best_line(player.pegs):
            keys.type(f"{jump}\n")
        expect(player.button("next")).to_be_focused()
        assert "Well done" in " ".join(player.heard())
        keys.press("Enter")
    summary = player.page.locator("#summary")
    expect(summary).to_be_focused()
    expect(summary).to_have_accessible_description(player.message.inner_text())
    player.button("again").focus()
    keys.press("Enter")
    assert player.page.evaluate("document.activeElement.dataset.hole")


def check_fit(player):
    assert player.page.evaluate("document.documentElement.scrollWidth") <= 320
    expect(player.page.locator(".stage")).to_be_in_viewport(ratio=1)
    expect(player.page.locator("#row-buttons")).to_be_in_viewport(ratio=1)


def test_every_kind_of_exercise_and_the_summary_fit_the_smallest_screen(new_player):
    player = on_day(new_player(SMALLEST, locale="fr"), 9)
    player.arrive_with(stored_sample("practice-1.json")).visit("/practice")
    for _ in range(5):
        check_fit(player)
        player.press_at_once("skip")
        expect(player.button("next")).to_be_in_viewport(ratio=1)
        check_fit(player)
        player.press_at_once("next")
    check_fit(player)
    expect(player.button("try-missed")).to_be_in_viewport(ratio=1)
    expect(player.page.locator("#level-chart")).to_be_in_viewport(ratio=1)
    player.press("try-missed")
    assert results(player) == ["open", *["later"] * 4]


def test_a_plan_to_finish_and_its_answer_fit_the_smallest_screen(new_player):
    player = with_course(new_player(SMALLEST), "your-start-2").visit("/practice")
    check_fit(player)
    player.press("skip")
    player.wait_for_message("Here is one answer.")
    check_fit(player)


def test_after_a_reset_no_earlier_game_gives_its_mistakes_again_but_a_later_one_does(player):
    def lose(jumps):
        known_games = player.stored(PRACTICE)["games"] if PRACTICE in player.storage else []
        player.play_at_once(jumps)
        player.until(
            lambda: PRACTICE in player.storage and player.stored(PRACTICE)["games"] != known_games
        )

    player.pick("start:triangle:")
    lose(naive.random_game("triangle", naive.start("triangle"), Random(1)))
    player.pick("classic")
    # After twenty more lost games, Practice no longer lists the first as one that it has looked at.
    later = player.stored(PRACTICE) | {"games": [f"game {n}" for n in range(20)]}
    player.page.evaluate("([key, text]) => localStorage[key] = text", [PRACTICE, json.dumps(later)])
    player.visit("/practice").press("more", "ask-to-reset", "reset")
    player.reload()
    player.visit().pick("start:triangle:")
    player.visit("/practice")
    assert player.stored(PRACTICE)["mistakes"] == []

    player.visit().pick("classic")
    lose(LOST)
    assert len(player.stored(PRACTICE)["mistakes"]) == len(mistakes_in(LOST))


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


def test_a_win_from_ones_own_start_earns_a_plan_to_finish_which_lasts_through_a_reload(new_player):
    *jumps, last = known.METHOD_JUMPS
    player = on_day(new_player(), 0)
    player.visit(f"/learn/your-start#2.{''.join(jumps).replace('-', '')}").play(last)
    assert title(player.visit("/practice")).startswith("Ending")

    assert title(on_day(player, 1).visit("/practice")) == "Finish this plan"
    given, pegs = drawn_holes(player), left_over(player)
    assert pegs in ends_of(given)
    first, *rest = stretches_to_win(pegs)
    player.draw(first)
    player.reload()
    assert (drawn_holes(player), results(player)[0]) == ([*given, first], "open")
    player.draw(*rest)
    assert (player.check_plan(), results(player)[0]) == ("won", "solved")
    player.wait_for_message("It comes back in 3 days.")
    player.press("next")
    assert (title(player), drawn_holes(player)) == ("Ending, level 1", [])
    solve(player)
