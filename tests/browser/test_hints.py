"""A hint is one arrow and one sentence. Its package waits behind "Why this one?"."""

from playwright.sync_api import expect

from tests import known


def ask_why(player):
    player.hint_at_once()
    player.press_at_once("why-this")
    expect(player.button("why-this")).to_have_count(0)


def test_a_hint_is_one_arrow_and_one_sentence(player):
    assert player.hint() == "b4-d4"
    expect(player.message).to_have_text("You can still win with this jump. Why this one?")
    assert player.heard()[-1].startswith("Jump from b4 to d4, over c4.")
    expect(player.page.locator("#board .arrow")).to_have_count(1)
    expect(player.page.locator("#board :is(.block, .helper, .labelled, .ruled)")).to_have_count(0)
    expect(player.button("why")).to_have_count(0)


def test_why_this_one_names_and_tints_the_package_until_that_is_finished(player):
    _, block, jumps = known.METHOD[2]
    player.play_at_once(known.METHOD_JUMPS[:6])
    ask_why(player)
    player.wait_for_message("Six: a5 to c5 helps to clear the tinted block.")
    lesson = player.message.get_by_role("link", name="See the lesson")
    assert player.page.request.get(lesson.get_attribute("href")).ok
    for jump in jumps:
        assert (player.marked("block"), player.marked("helper")) == (block, {"c6", "c4"})
        if jump != jumps[0]:
            player.wait_for_message("helper back" if jump == jumps[-1] else "clear the left arm")
        player.play_at_once([jump])
    assert player.marked("block") == set()


def test_each_package_of_the_method_has_its_words(player):
    said = []
    for _, _, jumps in known.METHOD[:-1]:
        ask_why(player)
        said.append(player.heard()[-1])
        player.play_at_once(jumps)
    assert said == [
        "Three: clear c2, c3, and c4.",
        "Three: clear c5, d5, and e5.",
        "Six: clear the left arm.",
        "Six: clear the bottom arm.",
        "Six: clear the right arm.",
        "L: clear from c1 round to e4.",
    ]


def test_coordinates_show_while_a_message_names_a_hole_or_by_choice(player):
    names = player.page.locator("#board .hole > b:visible")
    expect(names).to_have_count(0)
    ask_why(player)
    shown = names.evaluate_all("labels => labels.map((label) => label.dataset.name)")
    assert "".join(sorted(shown)) == "1234567abcdefg"
    assert player.marked("labelled") == {"b4", "d4"}
    player.play("f4-d4")
    expect(names).to_have_count(0)
    expect(player.page.locator("#board .taken > i")).to_have_count(1)
    player.press("settings")
    player.page.get_by_role("switch", name="coordinates").click()
    player.reload()
    expect(names).to_have_count(14)
    # They would lie over the letters.
    expect(player.page.locator("#board .taken > i")).to_have_count(0)


def test_with_the_coach_on_the_package_is_still_named(player):
    player.press("more", "coach")
    ask_why(player)
    player.play(player.hint_shown())
    player.wait_for_message("Three: jump the farthest peg in. You can still win.")


def test_a_hint_in_a_lost_game_gives_the_news_before_the_jump(player):
    player.play_at_once(known.SHORTEST_LOST)
    player.hint()
    news = "The win is gone, but with this jump you can finish with 2."
    expect(player.message).to_have_text(news)
    assert player.heard()[-1].startswith(f"{news} Jump from")


def test_a_goal_that_was_never_in_reach_is_not_said_to_be_lost(new_player):
    player = new_player().visit("/#2.english.1fffeffff.8000..6b07")
    player.play("d2-d4")
    player.hint()
    player.wait_for_message("The goal cannot be reached from this position.")
    expect(player.button("back-to-mistake")).to_have_count(0)
