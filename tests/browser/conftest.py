import pytest
from playwright.sync_api import sync_playwright

from tests.browser.player import DESKTOP, PHONE, Player
from tests.chromium import launch


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    return launch(playwright)


@pytest.fixture
def new_player(browser, server):
    """Opens a fresh browser profile. The test fails if its console shows any error."""
    errors = []

    def new_player(device=DESKTOP, url=server.url, **options):
        # A copy for offline play costs a second, and hides requests from `page.route`.
        usual = {"locale": "en-GB", "service_workers": "block"}
        page = browser.new_context(**(usual | device | options)).new_page()
        return Player(page, url, errors, touch="has_touch" in device)

    yield new_player
    for context in browser.contexts:
        context.close()
    assert errors == []


@pytest.fixture
def player(new_player):
    return new_player().visit()


@pytest.fixture(params=[DESKTOP, PHONE], ids=["desktop", "phone"])
def anyone(new_player, request):
    return new_player(request.param).visit()
