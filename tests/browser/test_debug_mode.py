"""`peg-solitaire --debug` shows each edit at once. These tests edit a copy of the sources."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests import known
from tests.releases import copy_of_sources
from tests.serving import COMMAND, call

# Python's webbrowser module runs this in place of a browser. It notes each address.
FAKE_BROWSER = """import sys
with open("opened.log", "a", encoding="utf-8") as log:
    print(sys.argv[1], file=log)
"""


class DebugServer:
    def __init__(self, folder, url):
        self.folder, self.url, self.port = folder, url, urlsplit(url).port

    def get(self, path):
        return call(self.port, path).body.decode()

    @contextmanager
    def edited(self, name, change):
        """Change a source file for the length of a `with` block, which gets its number of lines."""
        path = self.folder / name
        original = path.read_text("utf-8")
        edited = change(original)
        assert edited != original
        path.write_text(edited, "utf-8")
        try:
            yield len(edited.splitlines())
        finally:
            path.write_text(original, "utf-8")


@contextmanager
def debugging(folder):
    (folder / "fake_browser.py").write_text(FAKE_BROWSER, "utf-8")
    browser = f'"{sys.executable}" fake_browser.py %s'
    with subprocess.Popen(
        [COMMAND, "--debug", "--port", "0"],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder), "BROWSER": browser},
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            yield DebugServer(folder, re.search(r"(http://\S+)/", process.stdout.readline())[1])
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def debug(tmp_path_factory):
    with debugging(copy_of_sources(tmp_path_factory.mktemp("sources"))) as server:
        yield server


def adding(text):
    return lambda source: f"{source}{text}\n"


def replacing(old, new):
    return lambda source: source.replace(old, new)


def test_files_are_served_as_they_are_and_never_cached(debug):
    page = call(debug.port, "/")
    assert page.headers["Cache-Control"] == "no-store"
    addresses = re.findall(r'"(/static/debug/([^"]+))"', page.body.decode())
    assert len(addresses) > 4
    for address, name in addresses:
        response = call(debug.port, address)
        assert response.body == (known.ROOT / "static" / name).read_bytes()
        assert response.headers["Cache-Control"] == "no-store"


def test_the_game_works_and_a_reload_shows_an_edited_script_style_and_template(new_player, debug):
    player = new_player(url=debug.url).visit()
    player.pick("figure:cross")
    player.play(player.hint())
    with (
        debug.edited("static/js/core/game.js", adding('document.body.dataset.script = "new";')),
        debug.edited("static/css/base.css", adding("body { order: 2 }")),
        debug.edited("templates/base.html", replacing("<body", '<body data-template="new"')),
    ):
        player.reload()
        edits = "({dataset}) => [dataset.script, dataset.template]"
        assert player.page.eval_on_selector("body", edits) == ["new", "new"]
        expect(player.page.locator("body")).to_have_css("order", "2")


def test_an_error_in_a_script_names_its_file_and_line(new_player, debug):
    player = new_player(url=debug.url)
    with debug.edited("static/js/core/game.js", adding("missing();")) as line:
        with player.page.expect_event("pageerror"):
            player.page.goto(debug.url)
        assert f"/js/core/game.js:{line}:1" in player.errors.pop()


def test_the_next_request_shows_an_edited_catalogue_content_file_or_module(new_player, debug):
    for name, change, path in [
        ("app/translations/fr.po", replacing('"Rétablir"', '"Edited"'), "/?lang=fr"),
        ("app/content/figures.toml", replacing("cross", "Edited"), "/api/puzzles"),
        ("app/web/api/routes.py", replacing('"ok"', '"Edited"'), "/healthz"),
    ]:
        assert "Edited" not in debug.get(path)
        with debug.edited(name, change):
            assert "Edited" in debug.get(path)
    # The server has loaded the sources several times by now, and has opened the browser only once.
    opened = debug.folder / "opened.log"
    new_player().until(lambda: opened.exists() and opened.stat().st_size)
    assert opened.read_text("utf-8") == f"{debug.url}/\n"


@pytest.mark.parametrize(
    ("name", "mistake"),
    [
        ("templates/guide.html", "{% endfor %}"),
        ("app/web/pages.py", "routes.before_request(lambda: 1 / 0)"),
        ("app/rules/game.py", "def broken(:"),
    ],
    ids=["template", "request", "import"],
)
def test_an_error_in_python_names_its_file_and_line_until_it_is_corrected(debug, name, mistake):
    with debug.edited(name, adding(mistake)) as line:
        response = call(debug.port, "/guide")
        assert response.status == 500
        assert f'{debug.folder / name}", line {line}' in response.body.decode()
    assert call(debug.port, "/guide").status == 200


def test_a_worker_from_an_ordinary_run_serves_nothing_stale_and_is_removed(
    new_player, proxy, debug
):
    player = new_player(url=proxy.url, service_workers="allow").visit().store_copy()
    player.expects_failed_requests = True
    # The old worker is kept in place at first, to see what it does.
    proxy.intercept("service-worker.js", status=503)
    proxy.upstream_port = debug.port
    assert call(debug.port, "/").status == 200
    with debug.edited("templates/guide.html", adding("{% endfor %}")):
        assert player.page.goto(f"{proxy.url}/guide").status == 500
    with debug.edited("static/js/core/game.js", adding("window.isEdited = true;")):
        assert player.visit().page.evaluate("isEdited && !!navigator.serviceWorker.controller")

    proxy.stop_intercepting()
    player.reload()
    player.wait_until_service_worker_is_gone()
    assert player.page.evaluate("caches.keys()") == []


def test_it_starts_even_if_the_sources_do_not_load(tmp_path):
    broken = copy_of_sources(tmp_path) / "app/rules/game.py"
    original = broken.read_text("utf-8")
    broken.write_text("def broken(:", "utf-8")
    with debugging(tmp_path) as debug:
        response = call(debug.port, "/")
        assert (response.status, response.headers["Peg-Release"]) == (500, "debug")
        assert f'{broken}", line 1' in response.body.decode()
        broken.write_text(original, "utf-8")
        assert call(debug.port, "/").status == 200
