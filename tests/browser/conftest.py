"""Fixtures for tests in Chromium. They share one browser, but never a profile."""

import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.player import DESKTOP, LIFT_DOUBLE_TAP_COVER, PHONE, Player
from tests.browser.proxy import Proxy
from tests.chromium import launch
from tests.serving import Server


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    # Otherwise each new tab starts one process for its blank page, and another for the game.
    return launch(playwright, args=["--renderer-process-limit=1"])


@pytest.fixture
def new_player(browser, server):
    """A function that opens a fresh browser profile, and returns a `Player` for it.

    The page's guard against double taps is lifted, unless `double_taps` is true. Other options go
    to Playwright's `new_context`.

    The test fails if a page throws, logs an error, or sends a request to another site.
    """
    errors = []

    def new_player(device=DESKTOP, url=server.url, double_taps=False, **options):
        # The service worker is blocked unless a test asks for it. It takes a second to store the
        # offline copy, and it hides requests from `page.route`.
        # Motion is off too, because every frame of it is painted without a graphics processor.
        defaults = {"locale": "en-GB", "service_workers": "block", "reduced_motion": "reduce"}
        context = browser.new_context(**(defaults | device | options))
        if not double_taps:
            context.add_init_script(LIFT_DOUBLE_TAP_COVER)
        return Player(context.new_page(), url, errors, touch="has_touch" in device)

    yield new_player
    for context in browser.contexts:
        context.close()
    assert errors == []


@pytest.fixture(scope="session")
def online_only_server():
    """A server whose host has switched offline play off."""
    with Server(env=os.environ | {"PEG_OFFLINE": "false"}) as server:
        yield server


@pytest.fixture
def proxy(server):
    """A proxy in front of the shared server, which a test can stop or make misbehave."""
    with Proxy(server.port) as proxy:
        yield proxy


@pytest.fixture
def player(new_player):
    """A player at a desktop, with the game open."""
    return new_player().visit()


@pytest.fixture(params=[DESKTOP, PHONE], ids=["desktop", "phone"])
def anyone(new_player, request):
    """Runs the test twice: with a mouse at a desktop, and with a finger on a phone."""
    return new_player(request.param).visit()
