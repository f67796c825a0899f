"""The page waits for a server that is thinking, but not for one that hangs, nor for a Review."""

from random import Random
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests import known, naive
from tests.example_games import CROSS_PICTURE, after

# Without its time limit, only the health check can end a request.
NO_TIME_LIMIT = "AbortSignal.timeout = () => new AbortController().signal"
NOTE_REPLIES = """const realFetch = fetch;
fetch = (address, request) =>
    realFetch(address, request).finally(() => window.lastReply = address);"""
PLAYED_OUT = known.SHORTEST_LOST + naive.random_game(
    "english", after(known.SHORTEST_LOST), Random(3)
)


def test_a_server_that_hangs_is_given_up_and_is_asked_again_once_it_is_back(new_player, proxy):
    player = new_player(url=proxy.url)
    player.page.add_init_script(NO_TIME_LIMIT)
    player.visit_solver()
    player.expects_failed_requests = proxy.hangs = True
    player.paste(CROSS_PICTURE)
    expect(player.page.locator("#paste-status")).to_contain_text("cannot be reached")
    proxy.hangs = False
    player.page.fill("#pasted", "d2-d4")
    expect(player.page.locator(".reading").first).to_be_visible()


def test_a_file_from_the_offline_copy_is_not_taken_for_the_server_coming_back(new_player, proxy):
    player, asked = new_player(url=proxy.url, service_workers="allow"), []
    player.page.add_init_script(NO_TIME_LIMIT)
    player.visit().store_copy()
    player.page.on("request", lambda sent: asked.append(urlsplit(sent.url).path))
    player.expects_failed_requests = proxy.hangs = True
    player.play_at_once(PLAYED_OUT)
    player.review()
    assert "/api/explain" in asked
    assert asked.count("/healthz") == 2  # one check, which asks twice


def test_a_slow_answer_is_waited_for_while_any_server_answers_a_health_check(new_player):
    player = new_player()
    page = player.page
    page.add_init_script(NOTE_REPLIES)
    page.clock.install(time=0)
    player.visit_solver()
    imports, checks = player.hold_back("**/api/import*"), player.hold_back("**/healthz")
    player.paste("")
    page.clock.pause_at(3600)
    page.fill("#pasted", CROSS_PICTURE)
    while not imports:
        page.clock.run_for(10)
    page.clock.run_for(1000)
    player.until(lambda: len(checks) == 2)
    checks[1].continue_()
    player.until(lambda: page.evaluate("String(window.lastReply).endsWith('/healthz')"))
    page.clock.run_for(8000)
    page.clock.resume()
    for route in imports:
        route.continue_()
    expect(page.locator(".reading").first).to_be_visible()


@pytest.mark.parametrize(
    ("jumps", "actions"), [(PLAYED_OUT, ["review"]), (known.SHORTEST_LOST, ["hint", "why"])]
)
def test_a_review_is_asked_for_while_the_player_reads_of_the_loss(player, jumps, actions):
    def is_whole_review(sent):
        return "/api/review" in sent.url and sent.post_data_json["jumps"] == jumps

    asked = []
    player.page.on("request", lambda sent: is_whole_review(sent) and asked.append(sent.url))
    with player.page.expect_response(lambda reply: urlsplit(reply.url).path == "/api/explain"):
        player.play_at_once(jumps)
        player.press(*actions[:-1])
    assert player.pegs == after(jumps)
    assert "Jump 4" not in player.page.inner_text("main")
    player.press(actions[-1])
    expect(player.heading).to_have_text("Jump 4 lost the win")
    assert len(asked) == 1
