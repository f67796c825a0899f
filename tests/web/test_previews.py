"""What a search engine, or an app that previews a link, reads in the head of each page."""

import html
import re

import pytest

from app.web.language import LANGUAGES

PAGES = [
    *("/", "/guide", "/practice"),
    *("/learn", "/learn/six", "/learn/ell", "/learn/card", "/learn/planning"),
]
SITE = "https://example.org/peg"


def head_of(response):
    """The page's title, and the content of each of its `meta` tags, by name."""
    tags = re.findall(r'<meta (?:name|property)="([^"]+)" content="([^"]*)">', response.text)
    title = re.search("<title>(.*)</title>", response.text)[1]
    return {name: html.unescape(content) for name, content in [("title", title), *tags]}


def alternates_of(response):
    return dict(re.findall(r'<link rel="alternate" hreflang="(.+?)" href="(.+?)">', response.text))


def test_each_page_has_its_own_title_and_description_in_each_language(client):
    heads = [head_of(client.get(f"{path}?lang={code}")) for path in PAGES for code in LANGUAGES]
    for name in ("title", "description"):
        assert len({head[name] for head in heads}) == len(heads)
        assert all(head[name] == head[f"og:{name}"] for head in heads)


@pytest.mark.parametrize(("code", "name"), [("de", "Solitär"), ("es", "Senku"), ("pt", "Resta Um")])
def test_the_game_has_the_name_that_its_players_know(client, code, name):
    assert head_of(client.get(f"/?lang={code}"))["title"] == name
    assert head_of(client.get(f"/guide?lang={code}"))["title"].endswith(f" · {name}")


@pytest.mark.parametrize("path", PAGES)
def test_each_page_gives_the_full_address_of_all_its_languages(client, path):
    page = client.get(f"{path}?lang=de&from=mail", base_url=SITE)
    expected = {code: f"{SITE}{path}?lang={code}" for code in ("en", "de", "es", "fr", "pt")}
    assert alternates_of(page) == {"x-default": SITE + path, **expected}


def canonical_of(response):
    return re.findall(r'<link rel="canonical" href="(.+?)">', response.text)


@pytest.mark.parametrize("path", PAGES)
def test_each_languages_page_has_the_address_of_its_alternate_as_its_canonical_one(client, path):
    for code in LANGUAGES:
        page = client.get(f"{path}?lang={code}&from=mail", base_url=SITE)
        assert canonical_of(page) == [f"{SITE}{path}?lang={code}"]


def test_in_no_named_language_only_a_page_that_needs_no_fragment_is_canonical(client):
    assert canonical_of(client.get("/guide?lang=xx", base_url=SITE)) == [f"{SITE}/guide"]
    for path in ("/", "/learn/card", "/learn/plan", "/learn/planning"):
        assert canonical_of(client.get(path, base_url=SITE)) == []


def test_the_preview_has_a_picture_at_a_full_address(client):
    head = head_of(client.get("/", base_url=SITE))
    assert head["og:image"].startswith(f"{SITE}/static/")
    assert client.get(head["og:image"].removeprefix(SITE)).mimetype == "image/png"


def test_an_error_page_has_a_title_but_no_preview(client):
    page = client.get("/nowhere?lang=en")
    assert head_of(page)["title"] == "There is nothing at this address · Peg Solitaire"
    assert "og:title" not in head_of(page)
    assert alternates_of(page) == {}
