"""The reply at the game's address is not one that the page can use.

Either something else answers, such as a maintenance page, a portal or a login form, or the reply
is cut short.
"""

import json

import pytest
from playwright.sync_api import expect

from tests import naive
from tests.browser.proxy import CACHEABLE, FOREIGN_PAGE, FOREIGN_TEXT
from tests.example_games import after

# These two run in the page, and go through every entry of every cache.
COUNT_FOREIGN_ENTRIES = """async (text) => {
    let count = 0;
    for (const name of await caches.keys()) {
        for (const entry of await (await caches.open(name)).matchAll()) {
            count += (await entry.text()).includes(text);
        }
    }
    return count;
}"""
SPOIL_THE_COPY = """async (html) => {
    const name = (await caches.keys()).find((name) => !name.endsWith("choices"));
    const [copy, older] = [await caches.open(name), await caches.open(`${name}0`)];
    for (const request of await copy.keys()) {
        for (const cache of [copy, older]) {
            await cache.put(request, new Response(html, {headers: {"Content-Type": "text/html"}}));
        }
    }
    return (await copy.keys()).length;
}"""


@pytest.fixture
def visitor(new_player, proxy):
    """A player behind the proxy, who has not opened the game yet."""
    player = new_player(url=proxy.url, service_workers="allow")
    player.expects_failed_requests = True
    return player


def foreign_entries(player):
    return player.page.evaluate(COUNT_FOREIGN_ENTRIES, FOREIGN_TEXT)


def check_that_everything_opens(player):
    player.visit("/learn/stranded#3").visit().pick("figure:cross")
    assert player.hint() in naive.moves("english", player.pegs)
    player.open_solver()
    player.open_view("progress")
    with player.page.expect_download():
        player.press("back-up")


def test_a_foreign_reply_is_not_stored_even_if_the_http_cache_keeps_it(visitor, proxy):
    proxy.intercept("/data/|copy=", headers=CACHEABLE)
    # A file is asked for twice before the download gives up, so the third time is a new download.
    visitor.visit().until(lambda: len(proxy.intercepted) >= 3)
    assert len(set(proxy.intercepted)) == 1
    assert visitor.page.get_attribute("html", "data-offline") is None

    proxy.stop_intercepting()
    visitor.reload()
    assert foreign_entries(visitor.wait_for_copy()) == 0
    proxy.intercept()
    check_that_everything_opens(visitor)


def test_a_foreign_entry_of_the_copy_is_not_used_and_is_replaced(visitor, proxy):
    spoiled = visitor.visit().wait_for_copy().page.evaluate(SPOIL_THE_COPY, FOREIGN_PAGE)
    # The worker may have deleted the older copy already, so its entries may not be counted.
    assert foreign_entries(visitor) >= spoiled > 0
    visitor.reload()
    visitor.wait_for_copy().until(lambda: foreign_entries(visitor) == 0)
    proxy.intercept()
    check_that_everything_opens(visitor)


def test_with_a_complete_copy_a_foreign_page_opens_the_copy(visitor, proxy):
    visitor.visit().store_copy().play("d2-d4")
    for status in (200, 403, 404, 429, 503):
        proxy.intercept(status=status, headers=CACHEABLE)
        proxy.intercepted.clear()
        visitor.visit().wait_for_pegs(after(["d2-d4"]))
        assert "/" in proxy.intercepted


def test_a_login_is_shown_and_a_language_chosen_offline_outlasts_it(visitor, proxy):
    visitor.visit("/?lang=fr").store_copy().switch_language("en")
    proxy.intercept()
    visitor.visit("/?lang=fr")
    # Any address that is not one of the game's pages will do for the login page.
    proxy.intercept(r"^/(\?|$)", status=302, headers={"Location": "/healthz"})
    assert visitor.page.goto(proxy.url).url == f"{proxy.url}/healthz"
    proxy.intercept(r"^/(\?|$)", status=401)
    assert visitor.page.goto(proxy.url).status == 401

    proxy.stop_intercepting()
    assert visitor.visit().page.get_attribute("html", "lang") == "fr"


@pytest.mark.parametrize("status", [200, 404])
def test_without_a_copy_a_foreign_book_stays_out_of_the_page(new_player, proxy, status):
    player = new_player(url=proxy.url).visit()
    player.expects_failed_requests = True
    proxy.intercept(status=status, headers=CACHEABLE)
    player.play("d2-d4")
    player.press("undo", "hint")
    player.wait_for_message("cannot be reached")
    expect(player.page.get_by_text(FOREIGN_TEXT)).to_have_count(0)
    proxy.stop_intercepting()
    assert player.hint() in naive.moves("english", player.pegs)
    player.pick("figure:cross")
    assert len(player.pegs) == 6


@pytest.mark.parametrize(
    ("status", "reply"),
    [
        (200, {"status": FOREIGN_TEXT}),
        (429, {"error": FOREIGN_TEXT}),
        (403, {"error": {"code": "forbidden", "message": FOREIGN_TEXT}}),
    ],
)
def test_foreign_json_is_not_taken_for_the_apis(new_player, proxy, status, reply):
    player = new_player(url=proxy.url).visit()
    player.expects_failed_requests = True
    proxy.intercept("/api/", status, json.dumps(reply), {"Content-Type": "application/json"})
    player.play("d2-d4")
    assert player.hint() in naive.moves("english", after(["d2-d4"]))


def test_a_reply_that_is_cut_short_counts_as_no_reply(new_player, proxy):
    player = new_player(url=proxy.url).visit()
    player.expects_failed_requests = True
    # This is what a browser gets when the server dies halfway through its reply.
    headers = {"Content-Type": "application/json", "Content-Length": "1000"}
    proxy.intercept("/api/", body='{"game": {"jumps": [', headers=headers)
    with player.page.expect_event("requestfailed") as failed:
        player.play("d2-d4")
    assert failed.value.failure == "net::ERR_CONTENT_LENGTH_MISMATCH"
    assert player.hint() in naive.moves("english", after(["d2-d4"]))
    assert player.stored()["game"]["jumps"] == ["d2-d4"]
