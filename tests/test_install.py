"""The game runs from an installed copy, away from the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.known import ROOT
from tests.serving import Server, call


def pip(command, *arguments):
    offline = [
        "--quiet",
        "--disable-pip-version-check",
        "--no-deps",
        "--no-index",
        "--no-build-isolation",
    ]
    subprocess.run([sys.executable, "-m", "pip", command, *offline, *arguments], check=True)


def wheel(folder):
    pip("wheel", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    # A new repository, so that changes which are not yet committed are tested too.
    shutil.copytree(
        ROOT, folder, ignore=shutil.ignore_patterns(".git", ".venv", ".browsers", ".*_cache")
    )
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    # The tables are compressed already, and git would spend seconds trying again.
    uncompressed = ["config", "core.compression", "0"]
    for step in (["init", "-q"], uncompressed, ["add", "."], [*author, "commit", "-qm", "Copy"]):
        subprocess.run(["git", *step], cwd=folder, check=True)
    return f"git+{folder.as_uri()}"


@pytest.mark.slow
@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_has_its_pages_styles_translations_and_tables(source, tmp_path):
    site = tmp_path / "site"
    pip("install", "--no-compile", "--target", site, source(tmp_path / "source"))
    with (site / "app/static/css/base.css").open("a", encoding="utf-8") as styles:
        styles.write(".the-installed-copy { order: 1 }")

    environment = os.environ | {"PYTHONPATH": str(site)}
    with Server(site / "bin/peg-solitaire", cwd=tmp_path, env=environment) as server:
        page = call(server.port, "/?lang=fr").body.decode()
        assert "Rétablir" in page
        sheet = re.search(r'"([^"]+game-page\.css)"', page)[1]
        assert b"the-installed-copy" in call(server.port, sheet).body
        assert "notice" not in json.loads(call(server.port, "/api/hint", b"{}").body)
        assert call(server.port, "/api/daily?date=2027-01-31").status == 200
