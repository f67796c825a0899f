"""What the server gives to the service worker."""

import json
import re
import shutil

import pytest
from flask import Flask

from app import create_app
from app.web import assets
from app.web.language import LANGUAGES
from tests import known
from tests.releases import append


def contents_of_copy(client, **options):
    script = client.get("/service-worker.js", **options).text
    return json.loads(json.loads(re.search(r'JSON\.parse\((".*?[^\\]")\)', script)[1]))


def addresses_in_copy(client, languages=LANGUAGES, **options):
    copy = contents_of_copy(client, **options)
    return [
        *copy["files"],
        *(path.replace("LANGUAGE", code) for code in languages for path in copy["catalogues"]),
        *(
            f"{path}?copy={copy['release']}&lang={code}"
            for code in languages
            for path in copy["pages"]
        ),
    ]


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_whole_copy_is_800_kb_at_most_and_chooses_no_language(client, code):
    addresses = [*addresses_in_copy(client, {"en", code}), "/service-worker.js"]
    replies = [client.get(address, headers={"Accept-Encoding": "gzip"}) for address in addresses]
    assert {reply.status_code for reply in replies} == {200}
    assert not any("Set-Cookie" in reply.headers for reply in replies)
    size = sum(len(str(reply.headers)) + len(reply.data) for reply in replies)
    print(f"\nthe copy, {code}: {size:,} bytes in {len(replies)} replies")
    assert size <= 800_000


def test_the_copy_has_every_page_and_all_that_they_name(app, client):
    addresses = addresses_in_copy(client)
    paths = {address.partition("?")[0] for address in addresses}
    paths |= {
        page for page, stored in contents_of_copy(client)["standIns"].items() if stored in paths
    }
    for address in addresses:
        if (reply := client.get(address)).mimetype == "text/html":
            assert set(re.findall(r'(?:href|src)="(/[^"#?]*)', reply.text)) <= paths


def test_everything_in_the_copy_names_its_release_and_so_does_an_error_page(app, client):
    addresses = [*addresses_in_copy(client), "/static/0123456789/js/pages/game-page.js"]
    releases = {client.get(address).headers["Peg-Release"] for address in addresses}
    assert releases == {app.config["RELEASE"]}


def test_under_a_prefix_every_address_has_it(client):
    addresses = addresses_in_copy(client, base_url="http://localhost/peg")
    assert addresses == [f"/peg{address}" for address in addresses_in_copy(client)]


def test_a_page_is_refused_to_the_copy_of_another_release(client):
    assert client.get("/guide?copy=0123456789&lang=en").status_code == 404
    assert client.get("/data/0123456789/book").status_code == 404


def test_workers_are_under_the_policy_and_the_service_worker_is_never_stale(app, client):
    for path in (
        "/service-worker.js",
        f"/static/{app.config['RELEASE']}/js/pages/solver-worker.js",
    ):
        assert client.get(path).headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert client.get("/service-worker.js").cache_control.no_cache


@pytest.mark.parametrize("changed", ["translations/fr.po", "content/lessons.toml", "web/pages.py"])
def test_a_change_to_texts_or_content_makes_a_new_release(tmp_path, changed):
    def release():
        app = Flask("release", static_folder=None)
        assets.init_app(app, known.ROOT / "static", also_from=[folder])
        return app.config["RELEASE"]

    folder = shutil.copytree(
        known.ROOT / "app",
        tmp_path / "app",
        ignore=shutil.ignore_patterns("*.table", "__pycache__"),
    )
    before = release()
    append(folder / changed, "\n")
    assert release() != before


def test_a_setting_that_is_neither_true_nor_false_is_refused(monkeypatch):
    monkeypatch.setenv("PEG_OFFLINE", "off")
    with pytest.raises(SystemExit, match="true or false, not 'off'"):
        create_app()
