import gzip
import re
import shutil

import pytest
from flask import Flask

from app.web import assets
from app.web.diagrams import DIAGRAMS
from tests import known, naive


def language_of(response):
    return re.search(r'<html lang="(\w+)"', response.text)[1]


@pytest.mark.parametrize(
    ("header", "expected"),
    [("", "en"), ("fr", "fr"), ("fr-CA, en;q=0.8", "fr"), ("de, en;q=0.5, fr;q=0.7", "fr"),
     ("fr;q=0, en", "en"), ("fry, en", "en"), ("de", "en")],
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


@pytest.mark.parametrize("path", ["/", "/guide", "/<script>", "/?lang=<script>"])
def test_every_page_is_served_under_the_strict_policy(client, path):
    response = client.get(path)
    assert response.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in response.headers["Content-Security-Policy"]
    assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert not re.search(r"<script(?![^>]* src=)|<style| style=| on\w+=|//\w+\.", response.text)


def test_static_files_are_compressed_and_cached_for_good(client):
    script = re.search(r'src="([^"]+)"', client.get("/").text)[1]
    with client.get(script, headers={"Accept-Encoding": "gzip"}) as response:
        assert gzip.decompress(response.data) == client.get(script).data != b""
        assert response.cache_control.immutable
    assert client.get("/").cache_control.no_cache
    assert client.get("/static/0123456789/js/main.js").status_code == 404


def test_changing_a_file_changes_every_name_and_an_old_name_keeps_its_bytes(tmp_path):
    def release():
        app = Flask("release", static_folder=None)
        assets.init_app(app, folder)
        return app.test_client(), app.url_map.bind("").build("static", {"filename": "js/main.js"})

    folder = shutil.copytree(known.ROOT / "static", tmp_path / "static")
    old, name = release()
    assert release()[1] == name
    (folder / "js/core/link.js").write_text("changed()")
    assert release()[1] != name
    assert b"changed()" not in old.get(name).data


@pytest.mark.parametrize(("name", "size"), [("three", 3), ("six", 6), ("ell", 6)])
def test_each_package_in_the_guide_clears_its_pegs_and_returns_its_helper(client, name, size):
    figure = client.get("/guide").text.partition(f'id="figure-{name}"')[2].partition("</figure>")[0]
    jumps = re.findall(r"<p>(\w\d-\w\d)</p>", figure)
    steps = figure.split('role="img"')[1:]
    drawn = [set(re.findall(r'full[^>]*data-at="(\w+)"', step)) for step in steps]
    helper = set(re.findall(r'helper" data-at="(\w+)"', steps[0]))
    assert [naive.play("english", drawn[0], jumps[:n]) for n in range(size + 1)] == drawn
    assert (len(drawn[0]), drawn[-1]) == (size + 1, helper)


def test_the_guides_warning_about_the_lanes_is_the_shortest_lost_game():
    lost = naive.play("english", naive.start(), known.SHORTEST_LOST)
    assert set(DIAGRAMS["lanes"][-1].position.pegs) == lost


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_whatever_comes_in_a_language_tells_caches_so(app, client, method):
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


def test_a_part_is_served_only_to_its_own_release_and_chooses_no_language(app, client):
    parts = f"/parts/{app.config['RELEASE']}"
    response = client.get(f"{parts}/fr/editor", headers={"Accept-Language": "en"})
    assert "Composer une position" in response.text
    assert "Set-Cookie" not in response.headers
    for path in (f"{parts}/de/editor", f"{parts}/fr/part", "/parts/0123456789/fr/editor"):
        assert client.get(path).status_code == 404
