"""The pages, their language, their headers and their static files."""

import gzip
import re
import shutil
from collections import Counter

import pytest
from flask import Flask

from app.web import assets
from tests import known, naive
from tests.releases import append


def language_of(response):
    return re.search(r'<html lang="(\w+)"', response.text)[1]


@pytest.mark.parametrize(
    ("header", "expected"),
    [("", "en"), ("fr", "fr"), ("fr-CA, en;q=0.8", "fr"), ("it, en;q=0.5, fr;q=0.7", "fr"),
     ("fr;q=0, en", "en"), ("fry, en", "en"), ("it", "en"), ("de-AT", "de"),
     ("es-419, en;q=0.8", "es"), ("pt-BR", "pt"), ("pt-PT", "pt")],
)  # fmt: skip
def test_the_language_follows_the_browser(client, header, expected):
    response = client.get("/", headers={"Accept-Language": header})
    assert language_of(response) == expected
    assert "Set-Cookie" not in response.headers


def test_a_chosen_language_is_remembered_in_the_only_cookie(client):
    assert client.get("/?lang=fr").headers["Set-Cookie"].startswith("lang=fr;")
    assert language_of(client.get("/guide", headers={"Accept-Language": "en"})) == "fr"
    assert language_of(client.get("/guide?lang=en")) == "en"


def test_fetching_the_manifest_chooses_no_language(client):
    response = client.get("/manifest.webmanifest?lang=fr")
    assert (response.json["name"], response.headers.get("Set-Cookie")) == ("Le Solitaire", None)
    for icon in response.json["icons"]:
        with client.get(icon["src"]) as image:
            assert image.mimetype == icon["type"]


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/puzzles",
        "/solver",
        "/guide",
        "/learn",
        "/learn/six",
        "/learn/card",
        "/learn/planning",
        "/practice",
        "/<script>",
        "/?lang=<script>",
    ],
)
def test_every_page_is_served_under_the_strict_policy(client, path):
    response = client.get(path)
    assert response.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in response.headers["Content-Security-Policy"]
    assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert not re.search(r"<script(?![^>]* src=)|<style| style=| on\w+=|//\w+\.", response.text)


def test_static_files_are_compressed_and_cached_for_ever(client):
    script = re.search(r'src="([^"]+)"', client.get("/").text)[1]
    with client.get(script, headers={"Accept-Encoding": "gzip"}) as response:
        assert gzip.decompress(response.data) == client.get(script).data != b""
        assert response.cache_control.immutable
    assert client.get("/").cache_control.no_cache
    assert client.get("/static/0123456789/js/pages/game-page.js").status_code == 404


def test_changing_a_file_changes_every_name_and_an_old_name_keeps_its_bytes(tmp_path):
    def release():
        app = Flask("release", static_folder=None)
        assets.init_app(app, folder)
        return app.test_client(), app.url_map.bind("").build(
            "static", {"filename": "js/pages/game-page.js"}
        )

    folder = shutil.copytree(known.ROOT / "static", tmp_path / "static")
    old, name = release()
    assert release()[1] == name
    append(folder / "js/core/link.js", "changed();")
    assert release()[1] != name
    assert b"changed()" not in old.get(name).data


def test_the_guides_seven_pictures_are_the_method_and_each_opens_as_a_step(client):
    lessons = client.get("/api/lessons").json["lessons"]
    steps = {step["id"]: step for lesson in lessons for step in lesson["steps"]}
    pictures = (
        client.get("/guide").text.partition('class="method-pictures"')[2].partition("</ol>")[0]
    )
    pegs = naive.start()
    for picture, (_, block, jumps) in zip(pictures.split("<li>")[1:], known.METHOD, strict=True):
        drawn = {hole: marks for marks, hole in re.findall(r'"(hole.*?)" data-at="(\w+)"', picture)}
        assert {hole for hole, marks in drawn.items() if "full" in marks} == pegs
        assert {hole for hole, marks in drawn.items() if "block" in marks} == block
        assert re.findall(r"<span>(\w\d-\w\d)</span>", picture) == jumps
        lesson, number = re.search(r'href="/learn/([\w-]+)#(\d)"', picture).groups()
        assert set(steps[f"{lesson}-{number}"]["game"]["start"] or naive.start()) == pegs
        pegs = naive.play("english", pegs, jumps)


def test_an_unknown_lesson_is_not_found(client):
    assert client.get("/learn/nothing").status_code == 404


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_every_translated_reply_tells_caches_that_it_varies(app, client, method):
    paths = [rule.rule for rule in app.url_map.iter_rules() if not rule.arguments]
    translated = 0
    for path in [*paths, "/nowhere", "/api/nowhere"]:
        english, french = (
            client.open(path, method=method, headers={"Accept-Language": code})
            for code in ("en", "fr")
        )
        if english.data != french.data:
            translated += 1
            assert {"Accept-Language", "Cookie"} <= set(french.vary), path
            assert french.headers["Content-Language"] == "fr"
    assert translated > 10


PLACES = {
    "/": "play",
    "/puzzles": "puzzles",
    "/solver": "solver",
    **dict.fromkeys(["/learn", "/learn/six", "/learn/card", "/learn/planning"], "learn"),
    **dict.fromkeys(["/practice", "/guide"], "learn"),
    "/nowhere": None,
}


@pytest.mark.parametrize("path", PLACES)
def test_every_page_has_the_same_header_one_module_and_no_id_twice(client, path):
    page = client.get(path).text
    header = page.partition("</header>")[0]
    assert re.findall(r'<a href="([^"]+)" data-place="(\w+)"', header) == [
        ("/", "play"),
        ("/puzzles", "puzzles"),
        ("/learn", "learn"),
        ("/solver", "solver"),
    ]
    current = re.findall(r'data-place="(\w+)"[^>]* aria-current', header)
    assert current == list(filter(None, [PLACES[path]]))
    assert 'data-action="settings"' in header
    assert page.count('<script type="module"') == 1
    ids = Counter(re.findall(r' id="([^"]+)"', page))
    assert [name for name, count in ids.items() if count > 1] == []


def test_no_view_of_puzzles_has_the_address_of_an_element(client):
    # The browser would scroll to that element, and hide the header.
    page = client.get("/puzzles").text
    views, ids = (set(re.findall(rf' {name}="([^"]+)"', page)) for name in ("data-view", "id"))
    assert "ladder" in views
    assert views.isdisjoint(ids)
